import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** axe would spend a quarter of its time in reading the same few colours again and again. */
function rememberColours() {
  const { Color } = axe.commons.color;
  const { parseString } = Color.prototype;
  const read = axe.utils.memoize((text) => parseString.call(new Color(), text));
  Color.prototype.parseString = function (text) {
    const { r, g, b, alpha } = read(text);
    return Object.assign(this, { r, g, b, alpha });
  };
}

/**
 * An inline formula's glyphs are hidden from screen readers, and share its ink and its paper unless
 * they have colours of their own. So axe is shown them as one run of text, and not as thousands.
 */
async function runAxe() {
  const formulas = [...document.querySelectorAll(".formula:not(.display, .wide) .katex-html")]
    .filter((formula) => !formula.querySelector('[style*="color"]'))
    .map((formula) => ({ formula, glyphs: [...formula.childNodes] }));
  for (const { formula } of formulas) formula.replaceChildren(formula.textContent);
  // Every rule runs. This only spares axe from describing what passed.
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  for (const { formula, glyphs } of formulas) formula.replaceChildren(...glyphs);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
}

/** Each begins with the name of its rule. */
export async function violationsIn(page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate("!window.axe")) await frame.evaluate(`${AXE};(${rememberColours})()`);
  }
  return page.evaluate(runAxe);
}

export async function expectAccessible(page) {
  expect(await violationsIn(page)).toEqual([]);
}
