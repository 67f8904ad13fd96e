import { expect } from "vitest";
import { Course } from "../../src/course/course.ts";
import { checkAnchors } from "../../src/course/markdown/checks/links.ts";
import { course } from "../../src/course/preset.ts";
import { parseFragment } from "../../src/course/site/html.ts";
import { workIn } from "./working-folder.ts";

export async function compile(source, files = {}, options = {}, edition = undefined) {
  workIn({ "src/page.md": source, ...files });
  const site = new Course(course(options), edition);
  const compiled = await site.page("/page");
  const linked = await Promise.all(compiled.anchors.map(({ page }) => site.page(page)));
  compiled.page.body = compiled.fill(compiled.page.body);
  const body = parseFragment(compiled.page.body);
  const all = (selector) => [...body.querySelectorAll(selector)];
  const problems = [...compiled.problems, ...checkAnchors([...new Set([compiled, ...linked])])];
  return {
    ...compiled,
    problems,
    all,
    formulas: all("annotation").map((tex) => tex.textContent.trim()),
  };
}

export async function clean(...given) {
  const compiled = await compile(...given);
  expect(compiled.problems).toEqual([]);
  return compiled;
}
