/** Unicode's look-alikes, superscripts and fractions, in the characters of a keyboard. */

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
const PIECE = new RegExp(`([${RAISED}]+)|([₀-₎ₐ-ₜᵢ-ᵥⱼ]+)|([¼-¾⅐-⅞])|\\P{ASCII}`, "gu");

/** Letters of other alphabets that look like ours, and the sign for times that cannot be seen. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  С: "C",
  с: "c",
  Р: "P",
  Ρ: "P",
  х: "x",
  Х: "X",
  "\u2062": "*",
};

/** Unicode's own normal form would lower a superscript to the line, and so turn 2² into 22. */
export function inPlainCharacters(text: string): string {
  return text.replace(PIECE, (piece, raised, lowered, fraction) => {
    const plain = piece.normalize("NFKC");
    if (raised || lowered) return `${raised ? "^" : "_"}{${plain}}`;
    if (fraction) return `\\frac{${plain.split("⁄").join("}{")}}`;
    return LOOK_ALIKES[piece] ?? (/\p{Default_Ignorable_Code_Point}/u.test(piece) ? "" : plain);
  });
}
