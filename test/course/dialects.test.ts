// biome-ignore-all lint/suspicious/noTemplateCurlyInString: pages hold both JavaScript and TeX.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Course } from "../../src/course/course.ts";
import { inTheOpen } from "../../src/course/markdown/concealed.ts";
import { compilePage, posePage } from "../../src/course/markdown/page.ts";
import { course } from "../../src/course/preset.ts";
import { fence } from "../support/courses.ts";
import { clean, compile } from "../support/pages.ts";

const fenced = (info, body = "secret") => `\`\`\`${info}\n${body}\n\`\`\``;
const words = ({ textContent }) => textContent.replace(/\s+/g, " ").trim();

describe("prose is published as it was typed:", () => {
  it.each([
    "Write C(r) for the cost, f(c) for its value, and see (c), (R) and (tm).",
    "Take a+-b for i in [1..n], and (a,,b). Why????",
    "Write to ada@example.edu, thm-x@example.edu or @ada, or [to ada@example.edu].",
    "So 50% of them, 50 % of them, the % sign, the % of all, 5%. Then 10% Of note.",
    "About 50\n% of them.",
    "Remainders: a % b, n! % p, hash % size is small, a %% b and 7 %% 2, x %in% y, i.e. % is mod.",
    "[[1,2],[3,4]], [[a, b], [c, d]], [[n]], R[[x]], [[n, k, d]], [[n is prime]], [[red, blue]]",
    "a :: b, x:y:z, at 10:30:15, a ratio 1:2, f: A to B",
    "{1, 2}, {{1}, {2}}, {{n}}, {{a}}, {{ a }}, {x : x > 0}, {X=k}, {#A, #B}, {.5, .25}, {red}",
    "a == b == c, a==b and c==d, 2^2^n, x ^2, n!!! and what???",
    "a[i][j], [x] and [0, 1](0, 1), (a+b)=c",
    "(a) and (b) are equivalent.",
    "(x) is the ideal of x.",
    "It follows from part\n(b) of the theorem.",
    "A. Cayley and\nB. Bollobás wrote it.",
    "a * b * c and 2*3",
  ])("%j", async (text) => {
    const { all } = await clean(text);
    expect(all("p").map(({ textContent }) => textContent)).toEqual([text]);
  });
});

it("dashes and dots are set, but not in an address, and a title has no symbols either", async () => {
  const { all, page } = await clean(
    "# On f(c)\n\n1--2 -- a---b, 1, ..., n!... --all https://a.org/b--c",
  );
  expect(words(all("p")[0])).toBe("1–2 – a—b, 1, …, n!… --all https://a.org/b--c");
  expect(page.title).toBe("On f(c)");
});

describe("nothing is refused in", () => {
  it.each([
    "`%%a%%`, `[[Page]]`, `{% raw %}`, `@thm-x`, `r U r'` and <code>[[Page]] %% a</code>",
    fenced("md", "% a\n??? note\n> [!tip]-\n{{< x >}}"),
    `\`\`\`\`md\n${fenced("{note}")}\n\`\`\`\``,
    "    % a listing\n    [[Page]]",
    fenced("{.python}", "x = 1"),
    fenced('python title="solution.py"', "x = 1"),
    fenced("tikz run=false"),
    fenced("cube", "R U R' U'"),
    "\\% of all, \\@thm-x and \\@knuth1984",
    "| % of all | ??? |\n|-|-|\n| % | !!! no |\n\n## % correct\n\n- % of all\n- [x] is a class",
    "<table><tr><td>% of all</td></tr></table>\n\n<style>\n.a {color: red}\n</style>",
    "## Solution {#solution .unnumbered}\n\n![a](a.svg){#fig-a .wide width=50%}",
    "[[1]](https://a.org), [@ada](https://a.org), [![a](a.svg)](https://a.org), https://a.org/@ada2020",
    "The *n*th, 2*n*, *f*(x) and un*believ*able; $p$ % of all, and $a$ % $b$; $5\\%$.",
    '::: {.solution #s title="Part #1. Sets {a}" collapse="true"}\nSo.\n:::',
    '> !p or q\n\nUp by $p$ % each year, [[True, False]] <span class="answer">4</span>',
    "1. Why?\n   ::: solution\n   So.\n:::",
  ])("%j", async (source) => {
    expect((await compile(source, { "src/a.svg": "<svg/>" })).problems).toEqual([]);
  });
});

describe("mathematics is found in", () => {
  it.each([
    [
      "There are ${n \\choose 2}$ pairs, or ${n \\choose k}$.",
      ["{n \\choose 2}", "{n \\choose k}"],
    ],
    ["${}^nC_r$, ${2k}^2$ and ${f' \\over g} $", ["{}^nC_r", "{2k}^2", "{f' \\over g}"]],
    ["${1 + 1} of ${\\bf x}$ and ${`\\n`}", ["{\\bf x}"]],
    ["GitHub’s $`a_1`$", ["a_1"]],
    [`So\n${fenced("math", "a\n\n+ b")}\n\n> ~~~math\n> c\n> ~~~`, ["a\n\n+ b", "c"]],
  ])("%j", async (source, formulas) => {
    expect((await clean(source)).formulas).toEqual(formulas);
  });
});

describe("a lettered list is made of", () => {
  it.each([
    ["(a) x\n(b) y\n(c) z", ["(a) x", "(b) y", "(c) z"]],
    ["Show that\na) x\nb) y\n\nEnd.", ["a) x", "b) y"]],
    [
      "(i) x\n\n(ii) y\n\n    more\n\n(iii) z\n\n      more",
      ["(i) x", "(ii) y more", "(iii) z more"],
    ],
    ["(h) x\n(i) y\n(j) z", ["(h) x", "(i) y", "(j) z"]],
    ["a. x\nb. y\n\n## B\n\n(1) x\n(2) y", ["a. x", "b. y", "(1) x", "(2) y"]],
    ["(a) x\n  (i) p\n  (ii) q\n(b) y", ["(a) x (i) p (ii) q", "(i) p", "(ii) q", "(b) y"]],
    ["1. (A) x\n   (B) y\n2. z", ["(A) x", "(B) y"]],
    ["> (a) x\n> (b) y", ["(a) x", "(b) y"]],
    ["(a) x\n\n::: solution\nSo.\n:::\n\n(b) y", ["(a) x", "(b) y"]],
    ["(a) x\n(b) by part\n(a) above", ["(a) x", "(b) by part (a) above"]],
    ["(a)\n    x\n(b)\n\n    y", ["(a) x", "(b) y"]],
    ["(i) implies (ii), so.\n\n(ii) implies (i), so.", []],
  ])("%j", async (source, items) => {
    const { all } = await clean(source);
    expect([all("ol.lettered > li").map(words), all("pre")]).toEqual([items, []]);
  });

  it("formulas, widgets and folded blocks", async () => {
    const widget = fence("planarity", "graph: K5").replace(/^(?=.)/gm, "    ");
    const { all } = await clean(
      `(a) Try\n\n    $$x$$\n\n${widget}\n(b) Why?\n\n    ::: solution\n    So.\n    :::`,
    );
    expect(all("li .katex-display, li playproof-planarity, li details")).toHaveLength(3);
  });
});

const PRIVATE = [
  "<!-- secret -->",
  "<!-- secret --> Text.",
  "<!-- a -->     <!-- secret -->",
  "A <!-- secret\n```\n--> b\n\n<!-- secret -->",
  "<pre>a <!-- secret --></pre>",
  "[//]: # (secret)",
  "$$\nx % secret \\label{secret}\n$$",
  "<div hidden>\n\nsecret $x$\n\n</div>",
  'A <span style="display: none">secret</span>',
  "<template>secret</template>",
  '::: {.remark release="2999-01-01" title="secret"}\nsecret $x$\n:::',
];

const FOLDED = ["::: solution\nsecret\n:::", "<details><summary>Why</summary>secret</details>"];

it.each(PRIVATE)("what is private is dropped: %j", async (source) => {
  expect((await clean(source)).page.body).not.toContain("secret");
});

it.each([
  ...FOLDED,
  '<button onclick="this.nextSibling.hidden = false">Show</button><b hidden>secret</b>',
])("what is folded is kept, and cannot be searched for: %j", async (source) => {
  const { body } = (await clean(source)).page;
  expect([body.includes("secret"), inTheOpen(body).includes("secret")]).toEqual([true, false]);
});

/** Each with its line, and something of what the message must say. */
const REFUSED = [
  ["Let $G$ be a tree,% ask first\nand so on.", 1, "would be published"],
  ["A tree has a leaf % EXAM question", 1, "would be published"],
  ["Text.\n\n    Let $G$ be a tree.", 3, "is indented by four spaces"],
  ["$$ x = 1 $$ (eq1)", 1, "label or reference"],
  [fenced("python", "#| include: false\nx = 1"), 2, "hides nothing here"],
  ["Text.\n% secret", 2, /<!--/],
  ["It is 42\n% secret", 2, /<!--/],
  ["- a\n  % secret", 2, /<!--/],
  ["A tree. % secret", 1, /<!--/],
  ["It has $n$ edges % TODO secret", 1, /<!--/],
  ["| a |\n|-|\n% secret", 3, /<!--/],
  ["<div>\n  % secret\n</div>", 2, /<!--/],
  ["A %%secret%% b", 1, /Obsidian/],
  ["It is 3 %% a secret %%", 1, /Obsidian/],
  ["%%\nsecret\n\nsecret\n%%", 1, /Obsidian/],
  ["$$\na\n$$ b\nc ^[a %%secret%%]", 4, /Obsidian/],
  ["::: remark A %%secret%%\n:::", 1, /Obsidian/],
  ["{% comment %}\nsecret\n{% endcomment %}", 1, /<!--/],
  ["{::comment}secret{:/comment}", 1, /<!--/],
  ["{# secret #}", 1, /<!--/],
  ["A {>>secret<<}", 1, /<!--/],
  ["Text\n[//]: # (secret)", 2, /<!--/],
  ["$a <!-- secret --> b$", 1, /Move it out/],
  ["$50%$", 1, /\\%/],
  ["$a % secret$", 1, /bmod/],
  ["\\begin{comment}\nsecret\n\\end{comment}", 1, /<!--/],
  ["\\iffalse secret \\fi", 1, /<!--/],
  [fence("planarity", "prompt: Try <!-- secret -->"), 2, /published/],
  ["> [!example]- Answer\n> secret", 1, /::: solution/],
  ["> [!NOTE]\n> Text", 1, /::: remark/],
  [">! secret words", 1, /::: solution/],
  ['??? note "Answer"\n\n    secret', 1, /::: solution/],
  ["Text\n!!! warning\n    Mind.", 2, /::: remark/],
  ['=== "One"\n    Text', 1, /tab/],
  ["/// details | Answer\nsecret\n///", 1, /::: solution/],
  ['::: {.callout-tip collapse="true"}\nsecret\n:::', 1, /::: solution/],
  ['::: {.proof collapse="true"}\nsecret\n:::', 1, /Remove “collapse/],
  ["::: {.remark .content-hidden}\nsecret\n:::", 1, /Remove “.content-hidden/],
  ["::: remark {hidden}\nsecret\n:::", 1, /Remove “hidden/],
  ["::: {.solution nonsense=1}\nsecret\n:::", 1, /Remove “nonsense=1/],
  ["::: {#x}\nText\n:::", 1, /names no kind/],
  [":::{prf:theorem}\nText\n:::", 1, /Did you mean “theorem”/],
  [":::spoiler\nsecret\n:::", 1, /::: solution/],
  ["::: proof\n:class: dropdown\nsecret\n:::", 2, /MyST/],
  ["- ::: solution\n\nsecret\n\n:::", 1, /Only part/],
  ["- ::: solution\n- secret\n:::", 1, /Only part/],
  ["<div>\n::: solution\nsecret\n:::\n</div>", 2, /blank line/],
  ["Text\n\n    ::: solution\n    secret\n    :::", 3, /Indent it less/],
  ["[secret]{.content-hidden}", 1, /attributes/],
  ["secret\n{: .hidden}", 2, /attributes/],
  ["## Answer {.hidden}\n\nsecret", 1, /attributes/],
  ['## Answer {visibility="hidden"}\n\nsecret', 1, /attributes/],
  ['<div class="a hidden">secret</div>', 1, /hides nothing/],
  [`<div hidden>\n\n${fence("planarity", "prompt: secret")}\n</div>`, 1, /hidden element/],
  [fenced("{dropdown} Answer"), 1, /::: solution/],
  [fenced("{prf:theorem} Leaves"), 1, /::: theorem/],
  [fenced("{r, echo=FALSE}"), 1, /nothing here runs/],
  [fenced("ad-note"), 1, /::: remark/],
  [fenced("{.python .hidden}"), 1, /in the open/],
  [fenced("{math}"), 1, /\$\$/],
  [fenced("tikz"), 1, /npm install node-tikzjax/],
  [fenced("planarity", "graph: petersen"), 1, /“play planarity”/],
  [fenced("{play} planarity"), 1, /“play planarity”/],
  ["By {prf:ref}`leaves`", 1, /\\ref/],
  ["(sec-trees)=\n## Trees", 1, /\\ref/],
  ["<!-- a\nb -->\nBy $a\n+ b$ and\n@thm-forest.", 5, /labelled/],
  ["Figure \\@ref(fig:a)", 1, /\\ref/],
  ["$$a (\\#eq:a)$$", 1, /\\label/],
  ["A fact. ^a1b2c3", 1, /\\ref/],
  ["See @Fig-tree", 1, /labelled “fig-tree”/],
  ["$$x$$ % secret", 1, /<!--/],
  [`<hr>\n${fenced("{dropdown} Answer")}`, 2, /blank line/],
  ["As in [see @book, p. 3]", 1, /references.bib/],
  ["As @knuth1984 says", 1, /references.bib/],
  ["\\cite{book}", 1, /references.bib/],
  ["See [[Planar graphs|this]]", 1, /\[its text\]/],
  ["![[a.png]]", 1, /what it shows/],
  ["See [](https://a.org)", 1, /no text/],
  ["[notes](my notes.md)", 1, /%20/],
  ["![a](a.png =200x)", 1, /width/],
  ["[a](https://a.org){target=_blank}", 1, /attributes/],
  ["{{< video a.mp4 >}}", 1, /template/],
  ["{% include a.html %}", 1, /template/],
  ["In {{ site.title }}", 1, /template/],
  ["[TOC]", 1, /contents/],
  ["A ==tree== is", 1, /bold/],
  ["- [ ] Read it", 1, /tick box/],
  ["Mind :warning: this", 1, /emoji/],
  ["Tree\n: A connected forest", 2, /::: definition/],
  ["+---+---+\n| a | b |", 1, /grid table/],
  ["+++\ndraft = true\n+++", 1, /YAML/],
  ["It is `r nrow(x)`", 1, /not run/],
  ["So 2*3*4 ways", 1, /dollar signs/],
  ["So x^2^ is", 1, /dollar signs/],
  ["So H~2~O is", 1, /dollar signs/],
];

describe("the build is stopped, with the line and what to write, by", () => {
  it.each(REFUSED)("%j", async (source, line, message) => {
    const { problems } = await compile(`---\norder: 1\n---\n$$\nx\n$$\n\n${source}\n`);
    expect(problems[0]).toEqual({
      file: "src/page.md",
      line: line + 7,
      message: expect.stringMatching(message),
    });
  });

  it.each([
    ["published: false", /draft: true/],
    ["visibility: hidden", /draft: true/],
    ["math: {R: x}", /These macros would be ignored/],
  ])("another tool's front matter: %s", async (setting, message) => {
    expect((await compile(`---\n${setting}\n---\nsecret`)).problems).toMatchObject([
      { line: 2, message: expect.stringMatching(message) },
    ]);
  });
});

describe("any jumble of marks", () => {
  const context = { course: new Course(course()), path: "/page", file: "src/page.md" };
  const build = async (source) => compilePage(await posePage(source, context));
  const marks = [...PRIVATE, ...FOLDED, ...REFUSED.map(([source]) => source)];
  const jumble = (pieces, gaps) =>
    fc
      .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...gaps)), { maxLength: 8 })
      .map((pairs) => pairs.flat().join(""));

  it("is built, or reported on lines that exist", async () => {
    const scraps = [...marks, "(a) x (b) y ```math ${ ${n \\choose 2}$"].flatMap((mark) =>
      mark.split(/\s/),
    );
    const pages = jumble(
      [...scraps, "(a)\n(b)", "(i) a\n(ii) b"],
      ["", " ", "\n", "\n\n", "\n    ", "\n> "],
    );
    await fc.assert(
      fc.asyncProperty(pages, async (source) => {
        for (const { line } of (await build(source)).problems) {
          expect(line).toBeGreaterThan(0);
          expect(line).toBeLessThanOrEqual(source.split("\n").length);
        }
      }),
      { seed: 15, numRuns: 400 },
    );
  }, 300_000);

  it("is reported, or shows no private word", async () => {
    const plain = jumble(
      [
        ...PRIVATE,
        ...FOLDED,
        "Text",
        "(a) x",
        "(b) y",
        "- z",
        "> q",
        "$x$",
        "# H",
        "| a |\n|-|",
        "<br>",
      ],
      ["\n", "\n\n"],
    );
    const pages = fc.tuple(
      plain,
      fc.constantFrom(...marks.filter((mark) => mark.includes("secret"))),
      plain,
    );
    let built = 0;
    await fc.assert(
      fc.asyncProperty(pages, async ([above, mark, below]) => {
        const { problems, page, fill } = await build(`\n${above}${mark}\n${below}`);
        if (problems.length > 0) return;
        built++;
        expect(inTheOpen(fill(page.body))).not.toContain("secret");
      }),
      { seed: 15, numRuns: 400 },
    );
    expect(built).toBeGreaterThan(40);
  }, 300_000);
});
