import fc from "fast-check";
import katex from "katex";
import { describe, expect, it } from "vitest";
import { readAnswer } from "../../../src/math/counting/answer.ts";
import { binary, figure, unary } from "../../../src/math/formula/formula.ts";
import { plain } from "../../../src/math/formula/plain.ts";
import { Ambiguous, readingsOf } from "../../../src/math/formula/read.ts";
import { tex } from "../../../src/math/formula/tex.ts";
import { readSeries } from "../../../src/math/series/read.ts";
import { termOf } from "../../../src/math/series/written.ts";
import { InputError } from "../../../src/text/input-error.ts";

/** Rows of “what is expected: one spelling ¦ another”. */
const table = ({ raw: [text] }) =>
  text
    .trim()
    .split("\n")
    .flatMap((row) => {
      const [expected, spellings] = row.trim().split(/: (.*)/);
      return spellings.split(" ¦ ").map((typed) => [typed, expected]);
    });

function errorOf(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
}

const readings = (text) => readingsOf(text, true, (tree, meaning) => meaning.of(tree));

describe("an answer", () => {
  it.each(table`
    120: 120. ¦ +120 ¦ =120 ¦ １２０ ¦ 120.0 ¦ 120,0 ¦ 1.2e2 ¦ 1.2×10² ¦ $120$ ¦ \(120\) ¦ 0120
    120: 5! ¦ 5！ ¦ 5 ! ¦ factorial(5) ¦ FACT(5) ¦ math.factorial(5) ¦ 5x4x3x2 ¦ 5 X 24 ¦ 4!.5 ¦ (5)(24)
    120: C(10,3) ¦ c(10;3) ¦ C (10, 3) ¦ 10C3 ¦ 10 c 3 ¦ (8+2)C3 ¦ 10C(2+1) ¦ С(10,3) ¦ C（10，3）
    120: ¹⁰C₃ ¦ ₁₀C₃ ¦ ^{10}C_3 ¦ {}^{10}C_{3} ¦ _{10}C_3 ¦ 10C_3 ¦ C_{10}^3 ¦ C^{10}_3 ¦ C₁₀³
    120: 10 choose 3 ¦ choose(10,3) ¦ nCr(10,3) ¦ 10 nCr 3 ¦ Binomial[10,3] ¦ =COMBIN(10;3)
    120: \binom{10}{3} ¦ \dbinom{10}3 ¦ {10 \choose 3} ¦ {8+2\choose 3} ¦ binom(10,3) ¦ \mathrm{C}(10,3)
    120: P(6,3) ¦ 6P3 ¦ nPr(6,3) ¦ ⁶P₃ ¦ C(10,3) = 120 ¦ 12C(5,2) ¦ 2!C(5,2)3! ¦ 5C2 4P2 ¦ 2 ⁵P₃
    2598960: 2,598,960 ¦ 2 598 960 ¦ 2.598.960 ¦ 2'598'960 ¦ 2{,}598{,}960 ¦ 2\,598\,960 ¦ 2_598_960
    36: 2²3² ¦ 2^2 3^2 ¦ 2^{2}3^{2} ¦ 2**2*3**2 ¦ 2ˆ2•9 ¦ \left(2+4\right)^2 ¦ [2+4]^2 ¦ pow(6,2) ¦ \frac{2^23^2}{1}
    35: 7!/(3!4!) ¦ 7!/3!/4! ¦ \frac{7!}{3!\,4!} ¦ {7! \over 3!4!} ¦ 7!÷(3!×4!) ¦ 70/2(1) ¦ √1225 ¦ |5−40|
    33: floor(100/3) ¦ ⌊100/3⌋ ¦ \left\lfloor\frac{100}{3}\right\rfloor ¦ 100 div 3 ¦ 100//3 ¦ ⌈97/3⌉
    2: 17 mod 5 ¦ 17 % 5 ¦ mod(17,5) ¦ -7 mod 3 ¦ C(200,100)/C(199,99) ¦ 8^(1/3) ¦ 3 - -1 - 2 ¦ ||-1|-3|
    4: 0,500*8 ¦ .5*8 ¦ ½·8 ¦ 50%*8 ¦ \frac12 \cdot 8 ¦ 8*2^-1 ¦ 8·2⁻¹ ¦ -2^2+8
    9: 4!(1 − 1/1! + 1/2! − 1/3! + 1/4!)
    512: 2^3^2 ¦ \frac{2^10}{2}
    499500: C(1,000, 2) ¦ C(1,000,2) ¦ \binom{1,000}{2} ¦ C(1 000, 2)
    1124250: C(1,500, 2)
    800: 2\binom{200}{199} \cdot \frac{2^{3}}{\binom{4}{1}} ¦ 2^3 100
    1/3: 2/6 ¦ ⅓ ¦ \frac13
  `)("%s is %s", (typed, value) => expect(readAnswer(typed).value).toBe(value));

  it("ignores what cannot be seen", () => expect(readAnswer("1\u200B20\uFEFF").value).toBe("120"));

  it.each(table`
    35 20160: 7!/3!4!
    1 9: 6/2(1+2)
    64 40320: 2^3!
    1024 128/125: 1.024
    5/2 1: 2½
    15 5: (5+1 choose 2)
    4096 4: \frac{2^12}{1}
  `)("%s is asked about, and each reading offered has one value: %s", (typed, values) => {
    const { readings: offered } = errorOf(() => readAnswer(typed));
    expect(offered.map((text) => readAnswer(text).value).join(" ")).toBe(values);
  });

  it("is asked about in words", () => {
    expect(() => readAnswer("7!/3!4!")).toThrow(
      "Did you mean 7!/(3!4!) or (7!/3!)4!? Use brackets to say which.",
    );
  });

  it.each(table`
    too large: 9^9^9 ¦ (10^9)!
    divided by 0: 1/0 ¦ 0^-1
    “length” is not: length(subsets(1..4))
    “ways” is not: 120 ways
    “n” has no value: 2n
    side by side: 12 34 ¦ 2 1/2 ¦ \binom 10 3
    not a number: 5.4.3.2
    Dots: 1+2+...+10 ¦ 1+2+…+10
    exactly: sqrt(2) ¦ 5!/e
    two things: 5!!
    needs two numbers: C(13) ¦ C(7,2,2)
    is missing: C(13;5 ¦ (1+2]
    closes no bracket: 1+2)
    stops too soon: 3+
    out of place: 3*/4 ¦ (1, 2) ¦ !5
    One side: C(10,3) = 130
  `)("%s is refused: %s", (typed, why) => expect(() => readAnswer(typed)).toThrow(why));
});

describe("a series", () => {
  it.each(table`
    log_2(n)/n^2: log2(n)/n^2 ¦ \frac{\log_2 k}{k^2} ¦ log₂x/x² ¦ log2 n / n^2 ¦ log(n,2)/n**2 ¦ Log[2,n]/n^2
    n^2*2^n/3^n: \frac{n^22^n}{3^n} ¦ n²2ⁿ/3ⁿ ¦ n^2 2^n/3^n
    arctan(n)/n^2: \frac{\tan^{-1} n}{n^2} ¦ tan⁻¹(n)/n² ¦ \sum_{m\ge1}\frac{\operatorname{arctg} m}{m^2}
    1/(n*(ln(n))^2): 1/(n ln^2 n) ¦ \frac1{n\ln^2n} ¦ 1/(nln(n)^2) ¦ ∑ 1/(n (ln n)²)
    sin(2n)*cos(n): sin 2n cos n ¦ \sin 2n\,\cos n
    ln(n^2): ln n^2 ¦ \ln{n^2}
    ln(ln(n)): ln ln n
    n/(n + 1): \dfrac n{n+1} ¦ {p \over p+1} ¦ sum_(i=1)^inf i/(i+1)
    1/2^(sqrt(n)): \frac{1}{2^{\sqrt n}}
  `)("%s is %s", (typed, term) => expect(plain(termOf(readSeries(typed)))).toBe(term));

  it.each(
    String.raw`1/2n ¦ \frac{1}{\ln n\, n^2} ¦ sin 1/n ¦ 2^2n/5^n ¦ n^22^n/3^n ¦ log2n ¦ 1/√2n ¦ 1/2^n!`.split(
      " ¦ ",
    ),
  )("%s is asked about", (typed) =>
    expect(errorOf(() => readSeries(typed))).toBeInstanceOf(Ambiguous),
  );

  it.each(table`
    one variable: 1/n^p ¦ \sum_{n=1}^\infty 1/k^2
    limits: \sum_{n=1}^{10} n ¦ \sum_{1}^\infty n
    inverse: \sin^{-1}(1/n)
    “sinh” is not: sinh(n)
    unclear: sin2(n)
    constant: n\sum 1/n
    cannot hold: 1/floor(n/2)
  `)("%s is refused: %s", (typed, why) => expect(() => readSeries(typed)).toThrow(why));
});

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc.oneof(
      fc.constantFrom("0", "2", "12", "345", "1000", "0.5", "0.125").map(figure),
      fc.constantFrom({ type: "variable", name: "n" }, { type: "pi" }, { type: "e" }),
    ),
    fc
      .tuple(
        fc.constantFrom(..."negate abs factorial floor ceiling ln exp sin arctan".split(" ")),
        tie("formula"),
      )
      .map((parts) => unary(...parts)),
    fc
      .tuple(
        fc.constantFrom(
          ..."add subtract multiply divide power root log binomial arrangements mod".split(" "),
        ),
        tie("formula"),
        tie("formula"),
      )
      .map((parts) => binary(...parts)),
  ),
}));

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const unicode = (tree) =>
  plain(tree)
    .replace(/\^(\d+)(?![\d.])/g, (_, digits) => [...digits].map((digit) => RAISED[digit]).join(""))
    .replace(/[*-]|pi|sqrt(?=\()/g, (sign) => ({ "*": "×", "-": "−", pi: "π", sqrt: "√" })[sign]);

it.each([plain, unicode])(
  "a formula written by %o reads back as itself, and as nothing else",
  (write) => {
    fc.assert(
      fc.property(
        formula,
        (tree) => void expect(readings(write(tree)), write(tree)).toEqual([tree]),
      ),
      { numRuns: 3000 },
    );
  },
);

it("a formula’s TeX is sound, and reads back as one formula that is typeset alike", () => {
  const bare = (text) => text.replace(/\\cdot| /g, "");
  fc.assert(
    fc.property(formula, (tree) => {
      katex.renderToString(tex(tree));
      expect(
        readings(`$${tex(tree)}$`).map((read) => bare(tex(read))),
        tex(tree),
      ).toEqual([bare(tex(tree))]);
    }),
    { numRuns: 3000 },
  );
});

it("any jumble is read, or refused in words, and every reading offered can be read", () => {
  const pieces = String.raw`1 2 10 345 0 , . n e x C P c ( ) [ ] { } | + - * / ^ _ ! % = ² ₃ ½ √ ⌊ ⌋ ; \frac \binom \sqrt \choose \, ln log sin choose mod sum`;
  const piece = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(" ", ...pieces.split(" ")) },
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 9 }), (text) => {
      for (const read of [readAnswer, readSeries]) {
        const error = errorOf(() => read(text));
        if (error) expect(error).toBeInstanceOf(InputError);
        for (const offered of error?.readings ?? [])
          expect(errorOf(() => read(offered))).toBeUndefined();
      }
    }),
    { numRuns: 30_000 },
  );
});

it.each(["(", "ln ", "-", "2^", "\\frac1", "1+", "1!", "|"])(
  "a long run of %s is no crash",
  (piece) => {
    const error = errorOf(() => readAnswer(`${piece.repeat(2490 / piece.length)}1`));
    expect(error === undefined || error instanceof InputError).toBe(true);
  },
);
