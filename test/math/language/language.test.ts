import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { GRAMMARS, parserFile, parserSource } from "../../../scripts/grammar.js";
import { WORKED_EXAMPLES } from "../../../src/components/kit/matcher/code/worked-examples.ts";
import { LIBRARY } from "../../../src/math/language/library.ts";
import { readElement } from "../../../src/math/language/literal.ts";
import { Machine, ProgramError } from "../../../src/math/language/machine.ts";
import { compileEither, compileProgram } from "../../../src/math/language/program.ts";
import { show } from "../../../src/math/language/values.ts";
import { InputError } from "../../../src/text/input-error.ts";
import { anyElement } from "../../support/elements.ts";

const run = (source) => show(compileEither(source, [])([]));

it.each(GRAMMARS)("%s has a parser that is current", (grammar) => {
  expect(readFileSync(parserFile(grammar), "utf8")).toBe(parserSource(grammar));
});

it("has its whole library in the manual", () => {
  const manual = readFileSync("docs/pseudocode.md", "utf8");
  expect([...LIBRARY.keys()].filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

it.each([
  ["-2^2 + 2^3^2 - 3!", "502"],
  ["2^64 - 1", "18446744073709551615"],
  ["[-7 div 2, -7 mod 2, C(10, 3)]", "[-4, 1, 120]"],
  ["{3, 1} + {1, 2} - {3}", "{1, 2}"],
  ["y ← “ab” return y + ‘c’", '"abc"'],
  ["a <- [1, 2] b <- a b[1] <- 9 return [a, b]", "[[1, 2], [9, 2]]"],
  ["if false then return 1 else if true then return 2 else return 3 endif", "2"],
  ["t <- 0 repeat 3 times t <- t + 2 endrepeat return t", "6"],
])("works out %s", (source, value) => expect(run(source)).toBe(value));

it.each([
  ["y = 1 return y", /write “<-”/],
  ["if 1 = 1 then return 1 endif", /write “==”/],
  ["if true then\n return 1\n", /missing its “endif”/],
  ["for i in 1..2 do if true then y <- 1 endfor return y", /missing its “endif”/],
  ["if true return 1 endif", /“then”/],
  ["return [1, 2][0]", /from 1 to 2/],
  ["return constructor(1)", /no function/],
  ["return __proto__", /has no value/],
  ["while true do endwhile return 1", /Does it ever end/],
  ["function f(a) return f(a) endfunction return f(1)", /over 200 deep/],
  ["y <- [1] while true do y <- y + y endwhile return y", /too much memory/],
  ["return 9^9^9", /too large/],
  [
    "a <- [] b <- [] repeat 80 times a <- [a, a] b <- [b, b] endrepeat return a == b",
    /too many steps/,
  ],
])("explains %s", (source, message) => expect(() => run(source)).toThrow(message));

it.each(WORKED_EXAMPLES)("has a true worked example: $title", ({ source, input, output }) => {
  expect(show(compileProgram(source, ["x"])([JSON.parse(input)]))).toBe(output);
});

it("agrees with BigInt on arithmetic", () => {
  const number = fc
    .bigInt({ min: -(2n ** 70n), max: 2n ** 70n })
    .chain((a) => fc.constantFrom(a, a >> 17n, a >> 44n));
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(run(`[(${a}) + (${b}), (${a}) * (${b})]`)).toBe(`[${a + b}, ${a * b}]`);
      if (b !== 0n) expect(run(`(${a}) div (${b}) * (${b}) + (${a}) mod (${b})`)).toBe(`${a}`);
    }),
  );
});

it("treats a string as the list of its letters", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1 });
  const uses = compileEither(
    `[first(x), last(x), join(rest(x)), join(front(x)), count(x, "a"), position(x, "b"),
      count(x, "ab"), join(x[2..length(x)])]`,
    ["x"],
  );
  fc.assert(fc.property(word, (text) => void expect(uses([text])).toEqual(uses([[...text]]))));
});

it("gives a value or a ProgramError for any text", () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("0", "3", "-1", "10^30", '"ab"', "[]", "[2, [1]]", "{1}", "true", "x"),
      fc
        .tuple(
          tie("expression"),
          fc.constantFrom(..."+ - * / ^ .. < == in mod and".split(" ")),
          tie("expression"),
        )
        .map((parts) => `(${parts.join(" ")})`),
      fc
        .tuple(
          fc.constantFrom(...LIBRARY.keys()),
          fc.array(tie("expression"), { minLength: 1, maxLength: 3 }),
        )
        .map(([name, values]) => `${name}(${values})`),
    ),
  }));
  const word = fc.constantFrom(
    ..."if then else endif for in do endfor return x <- [ ] ( ) , 1 function \n".split(" "),
  );
  const source = fc.oneof(
    expression,
    fc.array(word).map((words) => words.join(" ")),
    fc.string({ unit: "grapheme" }),
  );
  fc.assert(
    fc.property(source, (text) => {
      try {
        compileEither(text, ["x"])([[1, 2]], new Machine(20_000));
      } catch (error) {
        expect(error).toBeInstanceOf(ProgramError);
      }
    }),
    { numRuns: 3000 },
  );
});

it.each([
  ["3 + 1 + 1", [2], [3, 1, 1]],
  ["{3, 1}", { set: [] }, { set: [1, 3] }],
  ["uu dd", "UD", "UUDD"],
])("reads the element %s", (typed, like, element) =>
  expect(readElement(typed, like)).toEqual(element),
);

it("reads back any element as it is shown", () => {
  fc.assert(fc.property(anyElement, (x) => void expect(readElement(show(x), x)).toEqual(x)));
});

it("reads any typing as an element that can be shown again, or gives an InputError", () => {
  const typing = fc.string({ unit: fc.constantFrom(...'[]{}", +-0129.:ae', '"set"', "null") });
  function read(typed, like) {
    try {
      return readElement(typed, like);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return like;
    }
  }
  fc.assert(
    fc.property(typing, fc.constantFrom([1], { set: [] }), (typed, like) => {
      const element = read(typed, like);
      expect(show(readElement(show(element), like))).toBe(show(element));
    }),
    { numRuns: 2000 },
  );
});
