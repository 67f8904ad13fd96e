import fc from "fast-check";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, it } from "vitest";
import { bijection } from "../../../src/activities/bijection/index.ts";
import { Figure } from "../../../src/components/kit/matcher/figure.tsx";
import { Picture } from "../../../src/components/kit/matcher/pictures/picture.tsx";
import { parseFragment } from "../../../src/course/site/html.ts";
import { DRAWINGS } from "../../../src/math/bijections/family.ts";
import { anyElement } from "../../support/elements.ts";
import { begin, finish } from "../../support/playing.ts";

/** What is written under each card, by the card's text. */
function feet({ state }) {
  const pictures = parseFragment(renderToString(h(Figure, { state }))).querySelectorAll("svg");
  return Object.fromEntries(
    [...pictures].map((svg) => [svg.textContent, svg.nextElementSibling.textContent]),
  );
}

it("leaves room for a pencil, and in an answer key writes each partner’s number", async () => {
  const start = await begin(bijection, { level: "two-alphabets" });
  expect(feet(start)).toMatchObject({ ABB: "", "011": expect.stringMatching(/^[1-8]$/) });
  const key = feet(finish(start));
  expect([key.ABB, key.BAA, key.BA]).toEqual([key["011"], key["100"], key["10"]]);
});

it.each(DRAWINGS)("draws as %s whatever is typed in the quiz, at a real size", (drawing) => {
  fc.assert(
    fc.property(anyElement, fc.nat(6), (element, n) => {
      const svg = renderToString(h(Picture, { drawing, element, n }));
      expect(svg).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
    }),
    { numRuns: 300 },
  );
});
