/** The TeX commands that each stand for one sign. */

function table(text: string): ReadonlyMap<string, string> {
  const words = text.trim().split(/\s+/);
  return new Map(words.flatMap((word, i) => (i % 2 === 0 ? [[`\\${word}`, words[i + 1]]] : [])));
}

export const LETTERS = table(`
  alpha α beta β gamma γ delta δ varepsilon ε theta θ lambda λ mu μ pi π rho ρ sigma σ tau τ phi ϕ varphi φ
  chi χ omega ω Delta Δ Sigma Σ Omega Ω ell ℓ infty ∞ emptyset ∅ varnothing ∅
  dots … ldots … cdots ⋯ forall ∀ exists ∃ neg ¬ lnot ¬ % % # #`);

export const OPERATORS = table(`
  cdot ⋅ times × div ÷ pm ± circ ∘ cup ∪ cap ∩ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ oplus ⊕
  le ≤ leq ≤ ge ≥ geq ≥ lt < gt > ne ≠ neq ≠ equiv ≡ approx ≈ sim ∼ mid ∣ nmid ∤
  in ∈ notin ∉ subset ⊂ subseteq ⊆ supseteq ⊇ vdash ⊢
  to → rightarrow → mapsto ↦ leftrightarrow ↔ Rightarrow ⇒ Leftrightarrow ⇔ sum ∑ prod ∏`);

export const FENCES = new Map([
  ...table("{ { } } lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lvert | rvert | langle ⟨ rangle ⟩"),
  ...[..."()[]|"].map((sign) => [sign, sign] as const),
]);

export const FUNCTIONS = "sin cos tan cot arctan ln log exp gcd min max deg Pr".split(" ");

/** In ems. */
export const SPACES: ReadonlyMap<string, number> = new Map([
  ["\\,", 0.17],
  ["\\;", 0.28],
  ["\\ ", 0.33],
  ["\\quad", 1],
]);

export const NUMBER_SETS: Readonly<Record<string, string>> = {
  N: "ℕ",
  Z: "ℤ",
  Q: "ℚ",
  R: "ℝ",
  C: "ℂ",
};
