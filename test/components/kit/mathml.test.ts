/** The light typesetter against KaTeX. */
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { JSDOM } from "jsdom";
import katex from "katex";
import { renderToString } from "preact-render-to-string";
import { expect, it } from "vitest";
import { mathML } from "../../../src/components/kit/mathml/mathml.ts";
import { FENCES, LETTERS, OPERATORS } from "../../../src/components/kit/mathml/symbols.ts";
import { splitMaths } from "../../../src/text/tex-spans.ts";

const LAYOUTS = { munderover: "msubsup", munder: "msub" };
const LOOK_ALIKES = { "∣": "|", "⋯": "…" };

/** The signs in order, and what stands above or below what. */
function outline(node) {
  if (node.nodeType === 3) {
    return node.data
      .replace(/[\s\u2061]/g, "")
      .replace(/[∣⋯]/g, (sign) => LOOK_ALIKES[sign])
      .normalize("NFKC");
  }
  const tag = LAYOUTS[node.localName] ?? node.localName;
  const parts = tag === "annotation" ? [] : [...node.childNodes].map(outline);
  if (tag === "msqrt") return `√(${parts.join("")})`;
  return /^m(frac|root|su[bp]+|subsup)$/.test(tag) ? `${tag}(${parts.join("; ")})` : parts.join("");
}

const outlineOf = (html) => outline(JSDOM.fragment(html));

function expectAsKatex(tex) {
  const light = mathML(tex, false);
  if (!light) return false;
  const heavy = katex.renderToString(tex, { output: "mathml", strict: false });
  expect(outlineOf(renderToString(light)), tex).toBe(outlineOf(heavy));
  return true;
}

it("sets most formulas of the course, each as KaTeX does", () => {
  const texts = readdirSync("src/chapters")
    .filter((file) => file.endsWith(".md"))
    .map((file) => readFileSync(`src/chapters/${file}`, "utf8"));
  const prose = texts.map((text) =>
    text.replace(/\$\{.*?\}|```js[^`]*```/g, "").replace(/\{\{[^{}]+\}\}/g, "7"),
  );
  const formulas = [...new Set(prose.flatMap(splitMaths).flatMap((part) => part.tex ?? []))];
  expect(formulas.filter(expectAsKatex).length).toBeGreaterThan(0.9 * formulas.length);
});

it("knows each sign as KaTeX does", () => {
  for (const sign of [...LETTERS.keys(), ...OPERATORS.keys(), ...FENCES.keys()]) {
    expect(expectAsKatex(`a ${sign} b`), sign).toBe(true);
  }
});

it("sets any jumble as KaTeX does, or leaves it alone", () => {
  const pieces = String.raw`x 12 . - ^ _ { } ( ) [ ] ! \frac \sqrt \binom \left \right \sum \sin \text{<b>} \pmod \bad & '`;
  const jumbles = fc.array(fc.constantFrom(...pieces.split(" ")), { maxLength: 7 });
  fc.assert(
    fc.property(jumbles, (parts) => void expectAsKatex(parts.join(" "))),
    { numRuns: 5000 },
  );
});
