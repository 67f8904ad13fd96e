import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { range } from "../../../src/math/lists.ts";
import { convergenceReason } from "../../../src/math/series/argument.ts";
import { compare, isProved, whereItFails } from "../../../src/math/series/compare.ts";
import * as elementary from "../../../src/math/series/numeric/elementary.ts";
import { seriesFrom } from "../../../src/math/series/read.ts";
import { seriesTex } from "../../../src/math/series/written.ts";
import { InputError } from "../../../src/text/input-error.ts";

const compared = (a, b) => compare(seriesFrom(a), seriesFrom(b));

describe("reading a series", () => {
  it.each([
    [String.raw`\sum_{n\ge 1} \frac{1}{n^2}`, "1/n^2"],
    [String.raw`\sum_{k \geq 1} 2^{-k}`, "2^-n"],
    [String.raw`\frac{5}{3}\sum_{k=1}^{\infty}\frac{k^2}{k^3}`, "5/(3n)"],
    [String.raw`$\sum_{n=1}^\infty \left(\frac12\right)^n\,\tan\frac{\pi}{4}$`, "2^-n"],
    [String.raw`\sqrt[3]{8n^6}`, "2n²"],
    [String.raw`\sin^2 n+\cos^2 n`, String.raw`|\cos(n\pi)|`],
    [String.raw`\log_2(4^n)`, "2(n!)/(n-1)!"],
  ])("takes %s to be %s", (a, b) => expect(compared(a, b).status).toBe("equal"));

  it.each([
    ["1/2n", /brackets/],
    ["1/(n-20)^2", /n = 20 the term divides by zero/],
    ["(500-n)/n^3", /n = 501 the term is negative/],
    ["1/ln(n)", /n = 1 the term divides by zero/],
    [String.raw`\frac{1}{n`, /is missing/],
  ])("says what is wrong with %s", (text, why) => expect(() => seriesFrom(text)).toThrow(why));

  it("either refuses a jumble, or prints TeX that reads back as the same term", () => {
    const words = String.raw`n n n 1 2 30 .5 + - * / ^ ! ( ) { } | \frac \sqrt ln sin pi e \sum _`;
    const jumble = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 7 });
    const property = fc.property(jumble, (tokens) => {
      let series: ReturnType<typeof seriesFrom>;
      try {
        series = seriesFrom(tokens.join(" "));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      const again = seriesFrom(seriesTex(series.written));
      expect(again.at(2)?.[0] ?? 0).toBeLessThanOrEqual(series.at(2)?.[1] ?? Infinity);
      expect(series.at(2)?.[0] ?? 0).toBeLessThanOrEqual(again.at(2)?.[1] ?? Infinity);
    });
    fc.assert(property, { numRuns: 3000 });
  });
});

it.each([
  ["n!/n^n", true],
  ["n^100/1.01^n", true],
  ["1/n^1.001", true],
  [String.raw`\sum_{n=2}^\infty \frac{1}{n\ln^2 n}`, true],
  [String.raw`\sum_{n=2}^\infty \frac{1}{n\ln n}`, false],
  ["sqrt(n+1)-sqrt(n)", false],
  ["sin(1/n)", false],
  ["1-cos(1/n)", true],
  ["1/n^(1+1/n)", false],
  ["sin(n)^2/n", undefined],
])("decides the class of %s", (text, converges) =>
  expect(seriesFrom(text).converges).toBe(converges),
);

it.each([
  ["2^n/(7^n+1)", /at most .*\\frac\{2\}\{7\}.*geometric series with \$r < 1/],
  ["4^n/(n^2*5^n)", /at most that of \$\\sum \\left\(\\frac\{4\}\{5\}\\right\)\^n\$, a geometric/],
  ["1/n^pi", /^it is \$\\sum \\frac\{1\}\{n\^\{\\pi \}\}\$, a \$p\$-series with \$p > 1/],
  ["1/n!", /at most .*2\\,.*\\frac\{1\}\{2\}.*geometric/],
  ["(5ln(n))/n^2", /at most .*n\^\{3\/2\}.*p > 1/],
  ["e^-n", /geometric/],
  ["n^100/1.01^n", /end up below a multiple of .*n\^\{2\}/],
  ["3/(n+1)", /at least .*p \\le 1/],
  ["(3/2)^n", /do not tend to 0/],
  [String.raw`\sum_{n=2} \frac{1}{n\ln n}`, /integral is infinite/],
])("gives the textbook's reason for the class of %s", (text, reason) =>
  expect(convergenceReason(seriesFrom(text))).toMatch(reason),
);

describe("comparing", () => {
  it.each([
    ["1/(n^2+ln n)", "1/n^2", "proved"],
    ["(1+1/n)^n", "e", "proved"],
    ["40n", "n^2+400", "proved"],
    ["1/n!", "2^-n", "refuted"],
    ["1/n^9", "(1+sin(n))/n^2", "undecided"],
  ])("%s ≤ %s is %s", (a, b, status) => expect(compared(a, b).status).toBe(status));

  it("finds a single late exception", () => {
    expect(compared("2000n+1", "n^2+1000000")).toEqual({ status: "refuted", at: 1000 });
  });

  it.each([
    [String.raw`\sum_{n=4} n^0.1`, "ln(n)", "at n = 10¹⁶"],
    ["n^0.001", "ln(n)+1", "for every n that is large enough"],
  ])("refutes %s ≤ %s, which fails only far out", (a, b, where) => {
    expect(whereItFails(compared(a, b))).toBe(where);
  });

  const monomial = fc.tuple(
    fc.integer({ min: -3, max: 40 }),
    fc.nat(3),
    fc.constantFrom(1, 1, 2, 3),
  );
  const polynomial = fc.array(monomial, { minLength: 1, maxLength: 3 });
  const written = (terms) => `(${terms.map(([c, p, r]) => `(${c})*n^${p}*${r}^n`).join("+")})`;
  const valueAt = (terms, n) =>
    terms.reduce((sum, [c, p, r]) => sum + BigInt(c) * n ** BigInt(p) * BigInt(r) ** n, 0n);

  it("never proves what exact arithmetic refutes, and its refutations are real", () => {
    const seen = { proved: 0, refuted: 0 };
    const property = fc.property(polynomial, polynomial, polynomial, polynomial, (...parts) => {
      const [top, bottom, added, taken] = parts;
      const quotients = [
        [top, [...bottom, ...added]],
        [[...top, ...taken.map(([c, p, r]) => [c % 3, p, r])], bottom],
      ];
      // Most of these are true as they stand, so some are turned round.
      if (top[0][0] % 3 === 0) quotients.reverse();
      let found: ReturnType<typeof compare>;
      try {
        found = compared(...quotients.map((quotient) => quotient.map(written).join("/")));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      const holdsAt = (n) => {
        const [[a, b], [c, d]] = quotients.map((pair) => pair.map((p) => valueAt(p, BigInt(n))));
        return (c * b - a * d) * b * d >= 0n;
      };
      if (found.status in seen) seen[found.status]++;
      if (found.status === "refuted") expect(holdsAt(found.at)).toBe(false);
      if (isProved(found)) expect([...range(120).slice(1), 500, 3000].every(holdsAt)).toBe(true);
    });
    fc.assert(property, { numRuns: 500 });
    expect(Math.min(seen.proved, seen.refuted)).toBeGreaterThan(30);
  });

  it("agrees with exact arithmetic about square roots", () => {
    const small = fc.integer({ min: 1, max: 60 });
    const property = fc.property(small, small, small, (a, b, c) => {
      const found = compared(`sqrt(n^2+${a}n+${b})`, `n+${c}/2`);
      const holdsAt = (n) =>
        new Fraction(c, 2)
          .add(n)
          .pow(2)
          .gte(n * n + a * n + b);
      expect(isProved(found)).toBe(holdsAt(1) && holdsAt(1e6));
    });
    fc.assert(property, { numRuns: 60 });
  });
});

it.each([
  ["exp", Math.exp, -700, 700],
  ["ln", Math.log, 1e-300, 1e300],
  ["sin", Math.sin, -1e5, 1e5],
  ["cos", Math.cos, -1e5, 1e5],
  ["arctan", Math.atan, -1e9, 1e9],
])("bounds %s on both sides", (name, engine, min, max) => {
  const bound = { ...elementary }[name];
  const values = fc.oneof(fc.double({ min, max, noNaN: true }), fc.integer({ min: 1, max: 700 }));
  fc.assert(
    fc.property(values, (x) => {
      const [low, high] = bound([x, x]);
      return low <= engine(x) && engine(x) <= high;
    }),
    { numRuns: 2000 },
  );
});
