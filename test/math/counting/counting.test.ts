import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { valueOfAnswer } from "../../../src/math/counting/answer.ts";
import { casesOf, chooseValues, pose, readQuestion } from "../../../src/math/counting/question.ts";
import { InputError } from "../../../src/math/input-error.ts";
import { Yaml } from "../../../src/math/yaml.ts";

it.each([
  ["C(10,3) - 2^5", "88"],
  ["1,024", "1024"],
  ["C(200,100)/C(199,99)", "2"],
  ["C(1,000, 2)", "499500"],
  ["7!/(3!4!)", "35"],
  ["4!(1 − 1/1! + 1/2! − 1/3! + 1/4!)", "9"],
  ["10C3 × 2²", "480"],
  ["7/2", "7/2"],
  ["2^{25}", "33554432"],
  [String.raw`2\binom{200}{199} \cdot \frac{2^{3}}{\binom{4}{1}}`, "800"],
])("reads %s", (typed, value) => expect(valueOfAnswer(typed)).toBe(value));

it.each(["9^9^9", "1/0", "length(subsets(1..4))", "(10^9)!"])("refuses %s", (typed) => {
  expect(() => valueOfAnswer(typed)).toThrow(InputError);
});

it("gives a value or an InputError for any answer", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0129+-*/^!(),C x.") }), (typed) => {
      let value = "0";
      try {
        value = valueOfAnswer(typed);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      expect(value).toMatch(/^-?\d+(\/\d+)?$/);
    }),
    { numRuns: 2000 },
  );
});

it.each(readdirSync("data/counting"))("%s has formulas that agree with enumeration", (file) => {
  const question = readQuestion(new Yaml(readFileSync(`data/counting/${file}`, "utf8")).value());
  for (const choices of [question.parameters, { ...question.parameters, ...question.small }]) {
    const values = chooseValues(choices, { pick: (items) => items[0] });
    const listed = question.parts.map((_, part) => String(casesOf(question, part, values).length));
    expect(pose(question, values).parts.map(({ answer }) => answer)).toEqual(listed);
  }
});
