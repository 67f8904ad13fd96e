/** A sealed question, from its fence to its mark, through the command. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { JSDOM } from "jsdom";
import { afterAll, expect, it } from "vitest";
import { NOT_AN_OPTION } from "../../src/activities/attributes.ts";
import { writeHandIn } from "../../src/activities/coursework/hand-in.ts";
import { writeWrittenMarks } from "../../src/activities/coursework/written-marks.ts";
import { question } from "../../src/activities/question/index.ts";
import { Course } from "../../src/course/course.ts";
import { course } from "../../src/course/preset.ts";
import { fence, folderWith, PACKAGE, playproof, writeInto } from "../support/courses.ts";
import { after, begin } from "../support/playing.ts";

const folder = folderWith({
  "package.json": '{"type": "module"}',
  "observablehq.config.js": `import { course } from "${PACKAGE}lib/course/preset.js"; export default course();`,
  "data/macros.tex": "\\newcommand{\\trees}{\\mathcal{T}}",
  "src/index.md": `# Trees\n\n${fence("question", "sealed: true\nweight: 4\nsrc: trees.yaml")}`,
  "src/trees.yaml": `parts:
  - {ask: 'How large is $\\trees$?', answer: 12^10, explanation: Xochimilco.}
  - {ask: Why?, written: Quetzalcoatl., marks: 3}`,
});
afterAll(() => rmSync(folder, { recursive: true }));

async function publish() {
  process.chdir(folder);
  try {
    const site = new Course(course());
    const { page, fill, problems } = await site.page("/index");
    expect(problems).toEqual([]);
    const html = fill(page.body);
    const element = new JSDOM(html).window.document.querySelector("playproof-question");
    // Either of these would be packed, and so escape the search for secrets.
    expect(element.matches("[data-sealed], [data-posed]")).toBe(false);
    const names = element.getAttributeNames().filter((name) => !NOT_AN_OPTION.test(name));
    return {
      html,
      options: Object.fromEntries(names.map((name) => [name, element.getAttribute(name)])),
      syllabus: await site.builtIns.get("data/syllabus.json")(),
    };
  } finally {
    process.chdir(PACKAGE);
  }
}

it("is published with the course’s macros and no answer, and marked in the course’s folder", async () => {
  const site = await publish();
  expect(JSON.stringify(site)).not.toMatch(/12\^10|61917364224|Xochimilco|Quetzalcoatl/);
  const start = await begin(question, site.options);
  expect(start.state.parts[0].ask).toContain("\\def\\trees");

  const answers = ["61,917,364,224", "By Cayley’s formula."];
  const { attempt } = after(
    start,
    ...answers.map((answer, part) => ({ type: "answer", part, answer })),
  );
  const [{ name }] = JSON.parse(site.syllabus).pages[0].exercises;
  writeInto(folder, {
    "ann.json": writeHandIn("ann", [{ page: "", exercise: name, attempt }]).text,
  });
  const read = (file) => readFileSync(join(folder, "marks", file), "utf8");

  expect(playproof(folder, "mark", "ann.json").stderr).not.toMatch(/error/i);
  expect(read("gradebook.csv")).toContain("ANN,,1,1,25,Unmarked");
  const [, key] = /data-written="([^"]*)"/.exec(read("report.html"));
  writeInto(folder, { "saved.json": writeWrittenMarks({ [key]: 2 }) });
  playproof(folder, "mark", "ann.json", "--written", "saved.json");
  playproof(folder, "mark", "ann.json");
  expect(read("gradebook.csv")).toContain("ANN,,3,3,75,,");
}, 120_000);
