import { describe, expect, it } from "vitest";
import { compare } from "../../../src/math/equality/compare.ts";
import { lettersOf, readDomain } from "../../../src/math/equality/domain.ts";
import { hasForm } from "../../../src/math/equality/forms.ts";
import { coefficients } from "../../../src/math/equality/power-series.ts";
import { compareSequences, isRecursive } from "../../../src/math/equality/sequences.ts";
import { slipIn } from "../../../src/math/equality/slips.ts";
import { OutOfReach } from "../../../src/math/formula/real.ts";
import { readSequence } from "../../../src/math/formula/sequence.ts";
import { readFormula } from "../../../src/math/formula/typed.ts";

const sequence = (text) => readSequence(text, { letters: [], sequences: [] });
const FIBONACCI = sequence("F(0) = 0, F(1) = 1, F(n) = F(n-1) + F(n-2)");
const BINET = "(((1+sqrt(5))/2)^n-((1-sqrt(5))/2)^n)/sqrt(5)";

/** "wanted | given | domain", as the arguments of `compare`. */
function given(line) {
  const [a, b, where = "n >= 0"] = line.split(" | ");
  const domain = readDomain(where);
  const read = (text) => readFormula(text, { letters: lettersOf(domain), sequences: ["F"] });
  return [read(a), read(b), domain, [FIBONACCI]];
}

const place = ({ at }) =>
  typeof at === "number"
    ? `x^${at}`
    : Object.values(at)
        .map((value) => value.toFraction())
        .join();

describe("two formulas", () => {
  it.each([
    "n(n+1)/2 | C(n+1,2)",
    "C(2n,n)/(n+1) | C(2n,n)-C(2n,n+1)",
    "C(2n,n)/(n+1) | C(2n+1,n)/(2n+1)",
    "(-6)^n | (-2)^n*3^n",
    "4^n/2 | 2^(2n-1)",
    "floor(n^2/4) | floor(n/2)*ceil(n/2)",
    "floor(n^2/4) | (2n^2-1+(-1)^n)/8",
    "n mod 3 | n - 3floor(n/3)",
    "(n+1)!-1 | n*n!+n!-1",
    "abs(n-3) | abs(3-n)",
    "(n-1)! | n!/n | n >= 1",
    `${BINET} | ((1+sqrt(5))^n-(1-sqrt(5))^n)/(2^n*sqrt(5))`,
    "F(n+2)-1 | F(n+1)+F(n)-1",
    "C(n,k) | C(n,n-k) | 0 <= k <= n",
    "C(n+1,k+1) | C(n,k)+C(n,k+1) | n >= 0, k >= 0",
    "m*n | C(m+n,2)-C(m,2)-C(n,2) | m, n >= 1",
    "k^(n+1) | k*k^n | n >= 0, k >= 1",
    "x/(1-x)^2 | 1/(1-x)^2-1/(1-x) | x real",
    "(1-x^(n+1))/(1-x) | (x*x^n-1)/(x-1) | x real, n >= 0",
  ])("are proved equal: %s", (line) => {
    expect(compare(...given(line))).toEqual({ status: "equal" });
  });

  it.each([
    "n(n+1)/2 | sum(i = 1..n, i)",
    "2^n | \\sum_{k=0}^{n} \\binom{n}{k}",
    `F(n) | ${BINET}`,
    "F(n)^2+F(n+1)^2 | F(2n+1)",
    "2^n mod 3 | 1 + n mod 2",
    "floor(log2(n))+1 | ceil(log2(n+1)) | n >= 1",
    "(1-sqrt(1-4x))/(2x) | 2/(1+sqrt(1-4x)) | x real",
    "e^(2x) | (e^x)^2 | x formal",
  ])("are said only to agree, where there is no proof: %s", (line) => {
    expect(compare(...given(line)).status).toBe("agrees");
  });

  it.each([
    ["2^(n-1) | C(n,4)+C(n,2)+1 | n >= 1", "6"],
    ["n^2 | n^2+1/10^30", "0"],
    ["n^2 | n^2+C(n,60)", "60"],
    ["n^2 | n^2+C(n,5000)", "5000"],
    ["2^n | 2^n+C(n,5000)", "5000"],
    ["n | n+floor(n/10^40)", `1${"0".repeat(40)}`],
    ["n | n+floor(sqrt(n)/1000)", "3999999"],
    ["n | n+floor(ln(n)/100) | n >= 1", "9".repeat(100)],
    ["n | n+0^abs(3n-2331)", "777"],
    ["n | n+0^abs(n^2-603729)", "777"],
    ["n | n(n-500)/(n-500)", "500"],
    ["n | n+floor((n mod 211)/210)*floor((n mod 223)/222)", "47052"],
    ["n | n^2/n", "0"],
    ["n | abs(n-1000)+2n-1000", "1001"],
    ["m*n | m*n+C(m,70)C(n,70) | m, n >= 1", "70,146"],
    ["x | abs(x) | x real", "-1"],
    ["1/(1-x) | 1+x+x^2+x^3 | x formal", "x^4"],
    ["1/(1-x) | (1-x^40)/(1-x) | x formal", "1/10"],
  ])("differ: %s", (line, where) => {
    expect(place(compare(...given(line)))).toBe(where);
  });

  it.each(["n! | n!+C(n,5000)", "2^n | 2^n+floor(n/50000)", "pi*n | 3.14159265358979323846264n"])(
    "are not taken on trust where they cannot be tried: %s",
    (line) => {
      expect(() => compare(...given(line))).toThrow(OutOfReach);
    },
  );
});

it.each([
  ["2^n-1 | 1-2^n", { type: "sign" }],
  ["n(n+1)/2 | n(n-1)/2", { type: "shift", letter: "n" }],
  ["n(n+1)/2 | n(n+1)", { type: "factor" }],
  ["2^n-1 | 2^n", { type: "constant" }],
  ["2^n | n^2", undefined],
])("the slip in %s is recognised", (line, slip) => {
  expect(slipIn(...given(line))).toEqual(slip);
});

it.each([
  ["closed", "n(n+1)/2 | sum(i = 1..n, i)", false],
  ["closed", "n(n+1)/2 | C(n+1,2)", true],
  ["closed", "F(n) | F(n)", false],
  ["sum-free", "F(n) | F(n)", true],
  ["factorised", "n(n-1)(n+1) | (n+1)n(n-1)", true],
  ["factorised", "n(n-1)(n+1) | n(n^2-1)", false],
  ["factorised", "n(n-1)(n+1) | n^3-n", false],
  ["factorised", "(n+1)^2 | n(n+1)+n+1", false],
  ["lowest-terms", "n/(n+1) | (n^2+n)/(n+1)^2", false],
  ["lowest-terms", "n/(n+1) | 2n/(2n+2)", false],
  ["lowest-terms", "n/(n+1) | n/(1+n)", true],
])("the form %s, in %s, is %s", (form, line, has) => {
  const [model, answer] = given(line);
  expect(hasForm(form, answer, model)).toBe(has);
});

it.each([
  ["x/(1-x-x^2)", "0 1 1 2 3 5"],
  ["(1-sqrt(1-4x))/(2x)", "1 1 2 5 14 42"],
  ["e^(-x)/(1-x)", "1 0 1/2 1/3 3/8 11/30"],
  ["1/x", undefined],
])("the series of %s is %s", (text, terms) => {
  const [formula] = given(`${text} | 0 | x real`);
  expect(
    coefficients(formula, 6)
      ?.map((term) => term.toFraction())
      .join(" "),
  ).toBe(terms);
});

describe("a recurrence", () => {
  const hanoi = sequence("a(0) = 0, a(n) = 2a(n-1) + 1");

  it.each([
    ["a_0 = 0, a_{n+1} = 2a_n + 1", "equal"],
    ["T(0) = 0; T(1) = 1; T(k) = 3T(k-1) - 2T(k-2) for k >= 2", "equal"],
    ["a₀ = 0 and aₙ = aₙ₋₁ + 2^(n-1)", "agrees"],
    ["a(0) = 1, a(n) = 2a(n-1) + 1", "differs"],
    ["a(1) = 1, a(n) = 2a(n-1) + 1", "differs"],
    ["a(0) = 0, a(n) = 2a(n-1) + 1 + C(n,200)", "differs"],
    ["a(0) = 0, a(n) = a(n)", "differs"],
    ["a(0) = 0, a(n) = (a(n+1) - 1)/2", "differs"],
  ])("%s: %s", (text, status) => {
    expect(compareSequences(hanoi, sequence(text)).status).toBe(status);
  });

  it("must need its earlier terms", () => {
    expect(isRecursive(hanoi)).toBe(true);
    expect(isRecursive(sequence("a(0) = 0, a(n) = 2^n - 1 + 0a(n-1)"))).toBe(false);
  });
});
