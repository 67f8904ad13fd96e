/** The first answer to a formula part, in a fresh process each time, so that nothing is compiled or cached. */
import { asAttributes } from "../../src/activities/attributes.ts";
import { duration, median, outputOf, print } from "../measure.ts";

const RUNS = 5;
const BINET = "(((1+sqrt(5))/2)^n-((1-sqrt(5))/2)^n)/sqrt(5)";

const CASES: readonly (readonly [label: string, formula: string, answer: string])[] = [
  ["A polynomial, proved equal", "n(n+1)/2", "C(n+1,2)"],
  ["Catalan numbers, proved equal", "C(2n,n)/(n+1)", "C(2n,n)-C(2n,n+1)"],
  ["Floors, proved equal", "floor(n^2/4)", "(2n^2-1+(-1)^n)/8"],
  ["Binet's formula, proved equal", BINET, "((1+sqrt(5))^n-(1-sqrt(5))^n)/(2^n*sqrt(5))"],
  ["A slip, recognised", "n(n+1)/2", "n(n-1)/2"],
  ["A difference at n = 5,000", "n^2", "n^2+C(n,5000)"],
  ["A sum, checked and not proved", "2^n", "sum(k = 0..n, C(n,k))"],
  ["9^9^9^9, refused", "n", "9^9^9^9"],
];

/** It runs the compiled package, as `playproof judge` does. */
const FIRST_ANSWER = `
import { question } from "./lib/activities/question/index.js";
import { poseFrom } from "./lib/activities/pose.js";
const [options, answer] = JSON.parse(process.argv[1]);
const recipe = { options, seed: "1", version: question.version };
const state = question.start(poseFrom(question, recipe, await question.load(options)).puzzle);
const began = performance.now();
try {
  question.apply(state, { type: "answer", part: 0, answer });
} catch (error) {
  if (error.name !== "RefusedMove") throw error;
}
console.log(performance.now() - began);`;

function firstAnswer(part: object, answer: string): string {
  const given = JSON.stringify([asAttributes({ parts: [part] }), answer]);
  const run = () => outputOf(process.execPath, ["--input-type=module", "-e", FIRST_ANSWER, given]);
  return duration(median(Array.from({ length: RUNS }, () => Number(run()))));
}

for (const [label, formula, answer] of CASES) print(label, firstAnswer({ formula }, answer));
print("Baseline: a whole number, to a part that wants one", firstAnswer({ answer: "120" }, "5!"));
