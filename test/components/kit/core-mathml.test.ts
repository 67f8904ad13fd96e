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
  expect(math.querySelectorAll("math [style]")).toHaveLength(7);
  expect(math.textContent).toBe("vxPa&b2y");
});

it("tells the bars of a size from the sign for divides", () => {
  const math = printed(String.raw`|A| \mid \lvert B \rvert \left| C \right|`);
  expect(math.textContent).toBe("|A|∣|B||C|");
});

it("parts a function's name from a bare argument, and not from a bracket or an index", () => {
  const math = printed(String.raw`\log n + \log(n) + \log\left(n\right) + \log_2 8`);
  const signs = [...math.querySelectorAll("mo")].filter((sign) => sign.textContent === "\u2061");
  expect(signs.map((sign) => sign.hasAttribute("rspace"))).toEqual([true, false, false, false]);
});

it("keeps the rules inside a table", () => {
  const math = printed(String.raw`\begin{array}{cc|c} a&b&c \\ \hline d&e&f \\ g&h&i \end{array}`);
  const ruled = (side) =>
    [...math.querySelectorAll(`[style*="border-${side}:1px solid"]`)].map((td) => td.textContent);
  expect([ruled("left").join(""), ruled("top").join("")]).toEqual(["cfi", "def"]);
});

it("rules each bar over or under just what it belongs to", () => {
  const math = printed(String.raw`\overline{\hat a + \bar b} + n^{\underline{k}} + \sum_i \hat c`);
  const ruled = (side) =>
    [...math.querySelectorAll(`[style^="border-${side}"]`)].map((row) => row.textContent);
  expect([ruled("top"), ruled("bottom")]).toEqual([["a^+b‾‾", "b‾"], ["k‾"]]);
});
