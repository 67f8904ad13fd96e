import { expect, it } from "vitest";
import { checkedPages } from "../../src/course/build.ts";
import { Course } from "../../src/course/course.ts";
import { course } from "../../src/course/preset.ts";
import { fence } from "../support/courses.ts";
import { fixture } from "../support/playing.ts";
import { workIn } from "../support/working-folder.ts";

const LEVEL = fixture("formats/bijection-level.yaml");
const QUESTION = fixture("formats/counting-question.yaml");

async function check(files) {
  workIn({ "src/index.md": "# No widgets", ...files });
  return checkedPages(new Course(course()));
}

it("passes sound levels, and files that are not levels", async () => {
  const pages = await check({
    "data/bijection/mine.yaml": LEVEL,
    "data/bijection/notes.txt": "Not a level.",
    "data/counting/mine.yml": QUESTION,
  });
  expect(pages).toHaveLength(1);
});

it("names each broken level, though no chapter sets it", async () => {
  const failsLate = "if n == 6 then return x endif return set(1..n) - x";
  await expect(
    check({
      "data/bijection/late.yaml": LEVEL.replace("set(1..n) - x", failsLate),
      "data/counting/wrong.yaml": QUESTION.replace("C(n, 2)", "C(n, 3)"),
    }),
  ).rejects.toThrow(
    /^data\/bijection\/late.yaml:1: .*not a bijection. At n = 6.*\ndata\/counting\/wrong.yaml:1: .*lists 6 cases/,
  );
});

it("refuses bad TeX in a question or a proof, which only the widget would have typeset", async () => {
  const question =
    "question: How many is $\\frac{{{n}}{2}$?\nparameters: {n: 4}\nparts: [{answer: 2}]";
  await expect(
    check({
      "src/index.md": fence("counting", question),
      "data/bijection/mine.yaml": `${LEVEL}hint: Think of $\\binomm{n}{k}$.\n`,
    }),
  ).rejects.toThrow(/^data\/bijection\/mine.yaml:1: Bad TeX .*binomm.*\nsrc\/index.md:1: Bad TeX/);
});
