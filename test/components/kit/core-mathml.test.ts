import { JSDOM } from "jsdom";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, it } from "vitest";
import { PrintedProse } from "../../../src/components/kit/printed-prose.tsx";

function printed(tex) {
  const math = JSDOM.fragment(renderToString(h(PrintedProse, { text: `$${tex}$` })));
  math.querySelector("annotation").remove();
  return math;
}

const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

it.each([
  ["mathbb", CAPITALS, "𝔸𝔹ℂ"],
  ["mathcal", CAPITALS, "𝒜ℬ𝒞"],
  ["mathfrak", CAPITALS + CAPITALS.toLowerCase(), "𝔄𝔅ℭ"],
])("\\%s gives each letter of its own alphabet", (command, letters, start) => {
  const { textContent } = printed(`\\${command}{${letters}}`);
  expect(textContent.startsWith(start)).toBe(true);
  expect(textContent).not.toMatch(/[a-z]/i);
  expect(textContent.normalize("NFKC")).toBe(letters);
});

it("leaves nothing that Chrome would ignore", () => {
  const math = printed(
    String.raw`\mathbf{v} \boldsymbol{x} \mathsf{P} \texttt{a\&b} \cancel{2} \boxed{\xcancel{y}}`,
  );
  expect(math.querySelector('menclose, [mathvariant]:not([mathvariant="normal"])')).toBe(null);
  expect(math.querySelectorAll("[style]")).toHaveLength(7);
  expect(math.textContent).toBe("vxPa&b2y");
});
