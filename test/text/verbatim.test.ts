import fc from "fast-check";
import { expect, it } from "vitest";
import { splitMaths } from "../../src/text/tex-spans.ts";
import { verbatim } from "../../src/text/verbatim.ts";

it("leaves no formula to be found, and the text looking as it did", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."$\\()[]x "), minLength: 1 });
  fc.assert(
    fc.property(texts, (text) => {
      const parts = splitMaths(verbatim(text));
      expect(parts.map((part) => part.replaceAll("\u2060", ""))).toEqual([text]);
    }),
    { numRuns: 1000 },
  );
});
