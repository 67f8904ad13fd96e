import { describe, expect, it } from "vitest";
import { question } from "../../../src/activities/question/index.ts";
import { asking, judges, reply } from "../../support/asking.ts";
import { begin } from "../../support/playing.ts";

judges(
  "a fraction",
  { answer: "9/8" },
  {
    "1.125": "right: Yes, 1.125.",
    "18/16": "right: Yes, 9/8.",
    "0.3242": "wrong: Not 0.3242.",
    "112.5%": "right",
    "p = \\dfrac{18}{16}": "right",
    "9/8 = 1.125": "right",
    "9/8 = 1.12": "refused: The two sides",
    "1.12": /^near.*only if it is exact/,
    "-9/8": /^wrong.*sign/,
    "1⅛": "refused: Did you mean",
    "{9/8}": "refused: Give one number",
    "9/8, 1": "refused",
    "1/0": "refused",
    "9^9^9^9": "refused: This number is too large",
    ["1+".repeat(2000)]: "refused: An answer has at most",
  },
);

judges(
  "a surd",
  { answer: "1/sqrt(2)" },
  {
    "sqrt(2)/2": "right",
    "√8/4": "right",
    "0.7071067811865475244008443621": "wrong",
  },
);

judges(
  "a constant",
  { answer: "1 - 1/e" },
  {
    "(e-1)/e": "right",
    "0.632": "wrong",
    "0.63212055882855767840447622983854": "near",
  },
);

judges(
  "a set of pairs and sets",
  { answer: "{(1, a), {}, {1/2, {3}}}" },
  {
    "{∅, {{3}, 0.5}, (1,a), (1, a)}": "right",
    "$\\left\\{ \\emptyset, \\langle 1, a\\rangle, \\{\\frac12, \\{3\\}\\} \\right\\}$": "right",
    "{(a, 1), {}, {1/2, {3}}}": "wrong: Not yet. Something in it does not belong.",
    "{(1, a), {1/2, {3}}}": /^wrong.*missing/,
    "{(1, a), {}, {1/2, 3}}": "wrong",
    "{{1, a}, {}, {1/2, {3}}}": "wrong",
    "[(1, a), {}, {1/2, {3}}]": "refused: Give a set",
    "{1, …, 3}": "refused: Dots",
    "{1,, 3}": "refused",
  },
);

judges(
  "a list from parameters",
  { answer: "[C(n, k) for k in 0..n]" },
  {
    "1 3 3 1": "right",
    "a = 1, c = 3, b = 3, d = 1": "refused: Give just the values",
    "1,3,C(3,2),1": "right",
    "1, 3, 1, 3": /^wrong.*number 3/,
    "1, 3, 3": /^wrong.*too soon/,
    "{1, 3, 3, 1}": "refused",
  },
  { parameters: { n: "3" } },
);

judges(
  "a set of bit strings",
  { answer: 'set(words("01", 2))' },
  {
    "{00, 01, 10, 11}": "right",
    "{0, 1, 10, 11}": "wrong",
  },
);

judges(
  "a remainder to work out",
  { answer: "7^top mod 13", form: "lowest-terms" },
  {
    "9": "right",
    "7^100 mod 13": "refused: Work it out",
    "18/2": "refused",
  },
  { parameters: { top: "100" } },
);

judges(
  "a factorisation",
  { answer: "360", form: "factorised" },
  {
    "2³·3²·5": "right",
    "2*2*2*3*3*5": "right",
    "8*9*5": "refused",
    "2*3*5": "wrong",
  },
);

judges(
  "a Venn diagram",
  { answer: "intersection(A, U - B)", as: "venn", on: "A, B" },
  {
    "{A}": "right",
    "{A, AB}": "wrong: Not yet. Some of it must be clear.",
    "A only": /^refused.*They are outside, A, B and AB/,
    "{C}": "refused",
  },
);

judges(
  "a set of roots",
  { answer: "{6, -1}" },
  { "x = 6, x = -1": "right", "x = 6, x = 1": "wrong" },
);

judges(
  "a probability that is rounded",
  { answer: "5/36" },
  { "13.9%": "near", "0.14": "near", "0.1": "wrong", "0.15": "wrong" },
);

judges(
  "a congruence",
  { answer: "23 mod m", as: "congruence" },
  {
    "x ≡ 23 (mod 105)": "right",
    "$x \\equiv 128 \\pmod{105}$": "right",
    "-82 modulo 3*5*7": "right",
    "23 + 105k": "right",
    "x = 105n − 82, n ∈ ℤ": "right",
    "23 + 105t for any integer t": "right",
    "23 mod 35": "wrong: Not yet. Check the modulus.",
    "105k": "wrong: Not yet. Check the residue.",
    "105k - 23": "wrong",
    "23": "refused: Give a residue and its modulus",
    "23 mod 0": "refused: A modulus",
    "1/2 mod 105": "refused: A congruence has whole numbers",
    "23 + 105k^2": "refused",
  },
  { parameters: { m: "105" } },
);

judges(
  "true or false",
  { answer: "true", mistakes: [{ answer: "false", feedback: "Try n = 2." }] },
  { True: "right", TRUE: "right", T: "right", "⊤": "right", F: "wrong: Not yet. Try n = 2." },
);

judges(
  "a list of letters",
  { answer: "[d, e, b, f, c, a]" },
  {
    debfca: "right",
    "D,E,B,F,C,A": "right",
    "d e b f c a": "right",
    DEBFAC: /^wrong.*number 5/,
    "d e b": /^wrong.*too soon/,
  },
);

judges(
  "a column of a truth table",
  { answer: "[T, T, F, T]" },
  { TTFT: "right", "1101": "right", "true true false true": "right", ttff: /^wrong.*number 4/ },
);

judges("a set of words", { answer: '{"HH", "HT"}' }, { "{ht,hh}": "right", "{hh,th}": "wrong" });

judges("a set of letters", { answer: "{a, b}" }, { "{ab}": "wrong", "{a, A, b}": "wrong" });

judges("a word whose case matters", { answer: '"Aa"' }, { aa: "wrong", AA: "wrong" });

judges("a name", { answer: '"Eulerian"' }, { eulerian: "right" });

judges(
  "a fraction to three places",
  { answer: "83/256", places: 3 },
  {
    "0.324": "right: Yes, 0.324.",
    "32.4%": "right",
    "166/512": "right",
    "0.325": "wrong: Not 0.325.",
    "0.3242": "near: That is close. Give it exactly, or to 3 decimal places.",
    "0.32": "near",
  },
);

judges("a half", { answer: "-1/16", places: 3 }, { "-0.063": "right", "-0.062": "wrong" });

judges(
  "a constant to three places",
  { answer: "1 - 1/e", places: 3 },
  { "0.632": "right", "(e-1)/e": "right", "0.633": "wrong", "0.6321": "near" },
);

describe("a graph", () => {
  const part = { as: "graph", answer: "1-2 1-3 2-4 2-6 3-6 4-12 6-12" };
  const verticesOf = (start) => start.state.parts[0].task.board.vertices;

  it("starts with the vertices of the answer, sealed or not", async () => {
    const sealed = await asking(part, { sealed: true });
    const { published } = question.sealing(sealed.posed.inputs);
    for (const start of [await asking(part), await begin(question, published)]) {
      expect(verticesOf(start)).toEqual(["1", "12", "2", "3", "4", "6"]);
    }
    expect(question.audit(sealed.posed.inputs)).toEqual([]);
  });

  it("has all the vertices of “on”, whether or not they are named", async () => {
    const start = await asking({ as: "graph", on: "1..3", answer: "1-2" });
    expect(verticesOf(start)).toEqual(["1", "2", "3"]);
    expect(["2-1 3", "1-2", "1-3", ""].map((typed) => reply(start, typed).split(":")[0])).toEqual([
      "right",
      "right",
      "wrong",
      "refused",
    ]);
  });
});

judges(
  "a value with its name",
  { answer: "18" },
  {
    "gcd(252,198) = 18": "right",
    "φ(19) = 2*9 = 18": "right",
    "gcd(252,198) = 9": "wrong",
    "gcd(252,198)": "refused",
    "sqrt(100) = 18": "refused: The two sides",
  },
);

judges(
  "a function",
  { answer: "{(1, 1), (2, 1)}", as: "function", on: "1..2" },
  {
    "1->1, 2->1": "right",
    "f = {2 ↦ 1; 1 ↦ 1}": "right",
    "f(1)=1, f(2)=1": "right",
    "f(1)=1, f(2)=2": "wrong",
    "1->1": "refused: That is not a function: 2 goes nowhere.",
  },
);

judges(
  "values with letters",
  { answer: "[4, -5]", for: "x, y" },
  {
    "x = 4, y = -5": "right",
    "y=−5 and x=4": "right",
    "(y, x) = (-5, 4)": "right",
    "(4, -5)": "right",
    "x = -5, y = 4": "wrong: Not yet. Check $x$.",
    "x = 4": "refused: Give one value for each letter",
    "x = 4, x = -5": "refused: Give one value for each letter",
    "s = 4, t = -5": "refused: Give one value for each letter",
    "x = 4, -5": "refused: Give one value for each letter",
    "4, -5, 6": "refused: Give one value for each letter",
  },
);

judges(
  "the remainders in Euclid’s algorithm",
  { answer: "remainders(198, 252)" },
  { "54, 36, 18, 0": "right", "54, 36, 18": /^wrong.*too soon/ },
);

judges(
  "whether one function is big-O of another",
  { answer: '[big_o("n log n", "n^2"), big_o("2^n", "n^100"), big_o("n!", "n^n")]' },
  { TFT: "right", TTT: "wrong" },
);

judges(
  "a decision",
  { answer: "3 < 2" },
  {
    "False.": "right",
    N: "right",
    no: "right: Correct.",
    Y: "wrong",
    "not surjective": "refused: Answer with one word",
    "false, take y = -x": "refused: Answer with one word",
  },
);

judges(
  "a number in binary",
  { answer: "2025", base: 2 },
  {
    "111 1110 1001": "right",
    "(11111101001)₂": "right",
    "11111101001_2": "right",
    "0b011111101001": "right",
    "11111101000": "wrong",
    "2025": "refused: “2” is not a digit in base 2",
    "11111101001_8": "refused",
  },
);

judges(
  "a number in hexadecimal",
  { answer: "2^11 + 2^9 + 11", base: 16 },
  { a0b: "right", "0xA0B": "right", "A0B_{16}": "right", "0B": "wrong", "2571": "wrong" },
);

judges(
  "a number under any name",
  { answer: "3/2" },
  {
    "E[X] = 3/2": "right",
    "P(sum >= 10) = 6/4 = 1.5": "right",
    "P(X = 2) ≈ 1.5": "right",
    "≈ 1.5": "right",
    "|A ∪ B| = 1.5.": "right",
    "mean = 2": "wrong",
    "2x = 3/2": "refused",
    "x^2 = 3/2": "refused",
    "x y = 3/2": "refused",
    "sqrt x = 3/2": "refused",
    "ln(x) = 3/2": "refused",
    "\\log_2(x) = 3/2": "refused",
    "length(P) = 3/2": "right",
    "expected = 3/2": "right",
  },
);

judges(
  "a list in which “and” may make a mixed number",
  { answer: "(1, 2, 1/2)" },
  {
    "1, 2 and 1/2": "refused: A whole number “and” a fraction",
    "1, 2 and ½": "refused: A whole number “and” a fraction",
    "1, 2, and 1/2": "right",
    "1 and 2, 1/2": "right",
    "1, 2 + 1/2": "wrong",
  },
);

judges(
  "a set as it is said",
  { answer: "{8, 12}" },
  { "A ∩ B = {8, 12}.": "right", "A - B = {12, 8}": "right", "8 and 12": "right", empty: "wrong" },
);

judges(
  "a set that holds the empty set",
  { answer: "{ {}, {a} }" },
  { "{empty, {a}}": "right", "the empty set, and {a}": "right", "{{empty}, {a}}": "wrong" },
);
