/** A program must be a rule: it may be slow, or new, but it may not list or number a family. */
import { describe, expect, it } from "vitest";
import { bijection } from "../../../../src/activities/bijection/index.ts";
import { catalan } from "../../../../src/activities/catalan/index.ts";
import { stepBudget } from "../../../../src/math/budget.ts";
import { begin, fixture } from "../../../support/playing.ts";

const program = (source) => ({ type: "program", source });

async function checked(options, source, files = {}) {
  const start = await begin("from" in options ? catalan : bijection, options, files);
  return start.after(program(source)).state.program.check;
}

/** Pairs by place, with the level's own listings. */
function byPlace({ from, to }) {
  const body = (code) => (code.includes("return") ? code : `return ${code}`);
  const HELPER = /^function[\s\S]*^endfunction/m;
  const helpers = [from, to].map(({ elements }) => elements.match(HELPER)?.[0] ?? "").join("\n");
  const [first, second] = [from, to].map(({ elements }) => body(elements.replace(HELPER, "")));
  return `${helpers}\nfunction a()\n${first}\nendfunction\nfunction b()\n${second}\nendfunction\nreturn b()[position(a(), x)]`;
}

/** The place of a Dyck path among all, and the path at a place, from the ballot numbers. */
const BY_BALLOT_NUMBERS = `
function ways(left, height)
  if height < 0 or height > left then return 0 endif
  return C(left, (left - height) / 2) - C(left, (left - height) / 2 - 1)
endfunction
place, height <- 0, 0
for i in 1..2 * n do
  if x[i] == ")" then place <- place + ways(2 * n - i, height + 1) endif
  height <- height + [1, -1][position("()", x[i])]
endfor
place, path <- ways(2 * n, 0) - 1 - place, ""
for i in 1..2 * n do
  above <- ways(2 * n - i, height + 1)
  if place < above then path, height <- path + "U", height + 1
  else path, height, place <- path + "D", height - 1, place - above endif
endfor
return path`;

describe("turns down", () => {
  it.each(Object.keys(bijection.examples))("the listings of %s", async (level) => {
    const start = await begin(bijection, { level });
    const { file } = start.state.puzzle.level;
    const { check } = start.after(program(byPlace(file))).state.program;
    expect(file.large).toBeDefined();
    expect(check.kind).toBe("indirect");
  });

  it("a listing in an author's level, which has no large elements", async () => {
    const source = "return subsets(1..n, n - k)[position(subsets(1..n, k), x)]";
    const files = { "level.yaml": fixture("formats/bijection-level.yaml") };
    expect(await checked({ src: "level.yaml" }, source, files)).toMatchObject({ sign: "listing" });
  });

  it.each([
    [
      "a listing by hand",
      { level: "lattice-paths" },
      `function paths(m, j)
         if j < 0 or j > m then return [] endif
         if m == 0 then return [""] endif
         return [p + "N" for p in paths(m - 1, j - 1)] + [p + "E" for p in paths(m - 1, j)]
       endfunction
       function sets(m, j)
         if j < 0 or j > m then return [] endif
         if m == 0 then return [{}] endif
         return [s + {m} for s in sets(m - 1, j - 1)] + sets(m - 1, j)
       endfunction
       return sets(n, k)[position(paths(n, k), x)]`,
      { sign: "slow" },
    ],
    [
      "a listing of a family that grows slowly",
      { level: "self-conjugate" },
      `function odd(m, most)
         if m == 0 then return [[]] endif
         return [[p] + r for p in 1..min(m, most) if p mod 2 == 1 for r in odd(m - p, p - 2)]
       endfunction
       return first([y for y in odd(n, n) if [(y[i] + 1) / 2 + i - 1 for i in 1..length(y)] == [x[i] for i in 1..length(x) if x[i] >= i]])`,
      { sign: "slow" },
    ],
    [
      "places that are calculated",
      { from: "brackets", to: "dyck-paths" },
      BY_BALLOT_NUMBERS,
      { sign: "numbering" },
    ],
    [
      "a program that gives up on large elements",
      { from: "brackets", to: "dyck-paths" },
      'if n > 9 then return "UD" * n endif return join(["UD"[position("()", c)] for c in x])',
      { kind: "collision" },
    ],
    [
      "a program that leaves the family on large elements",
      { level: "two-alphabets" },
      'if n > 12 then return x endif return join([position("AB", c) - 1 for c in x])',
      { kind: "outside", why: "it must have only the characters 0 and 1" },
    ],
  ])("%s", async (_, options, source, failure) => {
    expect(await checked(options, source)).toMatchObject(failure);
  });
});

describe("passes", () => {
  it.each([
    [
      "a cubic rule",
      { level: "self-conjugate" },
      `cells <- [[i, j] for i in 1..length(x) for j in 1..x[i]]
       held <- [[i, j] for i in 1..n for j in 1..n if [i, j] in cells]
       hooks <- [length([c for c in held if min(c) == d]) for d in 1..n]
       return [hook for hook in hooks if hook > 0]`,
    ],
    [
      "a rule that lists pairs of places",
      { level: "inversion-tables" },
      "pairs <- subsets(1..n, 2) return [length([a for a, b in pairs if a == i and x[a] > x[b]]) for i in 1..n]",
    ],
    [
      "a known rule that goes through binary numbers",
      { level: "subsets" },
      "total <- sum([2^(i - 1) for i in x]) return join([(total div 2^(i - 1)) mod 2 for i in 1..n])",
    ],
    [
      "a new rule with a large constant",
      { level: "two-alphabets" },
      'big <- 10^9 return join([min(big, count(x[1..i], "A") mod 2) for i in 1..n])',
    ],
    [
      "a slow Catalan rule",
      { from: "brackets", to: "matchings" },
      `function even(a, b) return count(x[a..b], "(") == count(x[a..b], ")") endfunction
       return {[a, min([b for b in a..2 * n if even(a, b)])] for a in 1..2 * n if x[a] == "("}`,
    ],
  ])("%s", async (_, options, source) => {
    expect(await checked(options, source)).toMatchObject({ kind: "pass" });
  });
});

it("charges the large elements to the judge's budget", async () => {
  const start = await begin(bijection, { level: "two-alphabets" });
  const { state } = start.after(
    program('while n > 12 do endwhile return join([position("AB", c) - 1 for c in x])'),
  );
  const budget = stepBudget(25_000_000);
  bijection.judge(state, budget);
  expect(budget.spend(0)).toBe(false);
});
