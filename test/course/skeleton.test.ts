/** Framework is given only a part of each page. It must write just what it would have from the whole. */
import { normalize } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findAssets, rewriteHtml } from "../../node_modules/@observablehq/framework/dist/html.js";
import { Course } from "../../src/course/course.ts";
import { LastWritten } from "../../src/course/framework/last-written.ts";
import { skeletonOf } from "../../src/course/framework/skeleton.ts";
import { course } from "../../src/course/preset.ts";
import { parseFragment } from "../../src/course/site/html.ts";
import { writeInto } from "../support/courses.ts";
import { workIn } from "../support/working-folder.ts";

const CELL = "<observablehq-loading></observablehq-loading><!--:0123abcd:-->";
const LEAVES = [
  "\n",
  '<h1 id="top">Top</h1>\n<h2 id="under">Under</h2>',
  "<p>Words &amp; $&amp; <em>more</em></p>",
  '<h1 id="one">One</h1>',
  '<h2 id="two">Two <em>parts</em></h2>',
  '<p>See <a href="./other">this</a>, and <a href="https://example.org/">that</a>.</p>',
  '<p><a href="notes.pdf" download>Notes</a> <img src="map.png" srcset="big.png 2x"></p>',
  '<video><source src="film.mp4">No video.</video>',
  '<pre><code class="language-js">let a = 1;</code></pre>',
  '<script src="own.js"></script>',
  "<style>p { color: red }</style>",
  `<p>It is ${CELL} today.</p>`,
  '<div class="observablehq"><!--:4567abcd:--></div>',
  CELL,
  '<table><tbody><tr><td>a</td><td><a href="#two">b</a></td></tr><tr><td>c</td></tr></tbody></table>',
  '<svg viewBox="0 0 1 1"><g></g><a href="./other"><text>t</text></a></svg>',
];

const anyBody = fc.letrec((tie) => ({
  body: fc.array(tie("piece"), { maxLength: 6 }).map((pieces) => pieces.join("")),
  piece: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: fc.constantFrom(...LEAVES), weight: 4 },
    {
      arbitrary: fc
        .tuple(fc.constantFrom("div", "details"), tie("body"))
        .map(([tag, inside]) => `<${tag}>${inside}</${tag}>`),
      weight: 1,
    },
  ),
})).body;

const RESOLVERS = { resolveFile: (name) => `_file/${name}`, resolveLink: (to) => `${to}.html` };

const contentsOf = (html) =>
  [...parseFragment(html).querySelectorAll("h2:first-child, :not(h1) + h2")].length;

it("has the same files, links and contents as its page, and is rewritten alike", () => {
  fc.assert(
    fc.property(anyBody, (whole) => {
      const { html, fill } = skeletonOf(parseFragment(whole), String);
      expect(html).not.toContain("Words");
      expect(fill(rewriteHtml(html, RESOLVERS))).toBe(rewriteHtml(whole, RESOLVERS));
      expect(findAssets(html, "/page")).toEqual(findAssets(whole, "/page"));
      expect(contentsOf(html)).toBe(contentsOf(whole));
    }),
    { numRuns: 40 },
  );
});

const PAGE = `# Title

## Part

Some $x$ and [a link](other.md).

The value is \${1 + 1}.
`;

it.each([
  ["words and formulas", PAGE.replace("Some $x$", "A paragraph.\n\nMore $y^2$"), "written"],
  ["a link", PAGE.replace("other.md", "page.md"), undefined],
  ["a heading", PAGE.replace("Part", "Section"), undefined],
  ["a cell", PAGE.replace("1 + 1", "2 + 2"), undefined],
  ["the front matter", `---\norder: 1\n---\n${PAGE}`, undefined],
  ["the hints", `${PAGE}\n::: hint\nLook.\n:::\n`, undefined],
])("the preview knows whether to write a page again after an edit to %s", async (_, text, kept) => {
  workIn({ "src/page.md": PAGE, "src/other.md": "# Other" });
  const before = new Course(course());
  const written = new LastWritten();
  written.keep("/page", before, await before.page("/page"), "written");

  writeInto(".", { "src/page.md": text });
  const after = new Course(course());
  const page = await after.page("/page");
  expect(page.problems).toEqual([]);
  expect(written.after(normalize("src/page.md")).recall("/page", after, page)).toBe(kept);
  expect(written.after(normalize("src/other.md")).recall("/page", after, page)).toBeUndefined();
});
