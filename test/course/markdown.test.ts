import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { checkedPages } from "../../src/course/build.ts";
import { Course } from "../../src/course/course.ts";
import { typesetText } from "../../src/course/markdown/maths/formulas.ts";
import { lift } from "../../src/course/markdown/maths/lift.ts";
import { course } from "../../src/course/preset.ts";
import { fence } from "../support/courses.ts";
import { clean, compile } from "../support/pages.ts";

describe("mathematics is found in", () => {
  it.each([
    ["each kind of delimiter", "$a$ $$b$$ \\(c\\) \\[d\\]", ["a", "b", "c", "d"]],
    ["a word", "the $n$th term, and $k$-sets", ["n", "k"]],
    ["escaped braces", "$\\{1,2\\}$ and $a_1 * b_1 * c$", ["\\{1,2\\}", "a_1 * b_1 * c"]],
    ["table cells", "| x | y |\n|-|-|\n| $|A|$ | $\\|v\\|$ |", ["|A|", "\\|v\\|"]],
    ["nested text", "$\\{x : \\text{$x$ odd}\\}$", ["\\{x : \\text{$x$ odd}\\}"]],
    [
      "a summary",
      "<details><summary>Why $x^2$?</summary>\n\nSince $y$.\n\n</details>",
      ["x^2", "y"],
    ],
    ["spaced dollars", "so $ x + 1 $ is odd", ["x + 1"]],
    ["spaced dollars round a number", "$ 2^n $ of them, at $ 5 or $ 10", ["2^n"]],
    ["LaTeX’s quotes", "``a'' and $x$ and ``b'', `c' or $y$ or `d'", ["x", "y"]],
    ["comparisons", "$a<b$ and $c>d$", ["a<b", "c>d"]],
    ["lines that look like a list", "$$\na\n- b\n+ c\n$$", ["a\n- b\n+ c"]],
    ["a quotation", "> $$\n> a\n> $$", ["a"]],
    ["a footnote", "Text.[^1]\n\n[^1]: With $z$.", ["z"]],
    [
      "none of money, code or an escaped dollar",
      "$5 or $10, `$a$`, \\$b\\$\n\n```sh\necho $c$\n```",
      [],
    ],
  ])("%s", async (_, source, formulas) => {
    expect((await clean(source)).formulas).toEqual(formulas);
  });

  it("text that also has JavaScript", async () => {
    const { formulas, page } = await clean(`\${1} and \${2}/\${3}, \${4} ($x$)`);
    expect([formulas, page.code.length]).toEqual([["x"], 4]);
  });

  it("a title and a heading, as plain text where only that will do", async () => {
    const { page, all } = await clean(
      "---\ntitle: 'Why $K_{3,3}$ and $2^n$'\n---\n\n## On $\\chi(G)$\n\n![$x^2$](a.svg)",
      { "src/a.svg": "<svg/>" },
    );
    expect(page.title).toBe("Why K₃,₃ and 2ⁿ");
    expect(all("h1 .katex, h2 .katex")).toHaveLength(3);
    expect([all("h2")[0].id, all("img")[0].alt]).toEqual(["on-χ-g", "x²"]);
  });
});

it("a full stop joins its display, and the next paragraph stays its own", async () => {
  const { formulas, all } = await clean("$$e=f$$.\n\nNext $g$.");
  expect(formulas).toEqual(["e=f\n\\text{.}", "g"]);
  expect(all("p")).toHaveLength(2);
});

it("macros last through the page, and those of data/macros.tex through the course", async () => {
  const source =
    "\\newcommand{\\R}[1]{\\mathbb{R}^{#1}}\n\n$\\DeclareMathOperator{\\rank}{rank}$\n\n$\\rank \\R{2} \\own$";
  const { all } = await clean(source, { "data/macros.tex": "% ours\n\\newcommand\\own{\\omega}" });
  expect(all(".katex-html").map((html) => html.textContent)).toEqual(["rankR2ω"]);
});

it("equations and blocks are numbered, and can be cited from above", async () => {
  const { all } = await clean(
    [
      "See \\eqref{last}, Theorem~\\ref{t} and \\ref{exercise-1}.",
      "\\begin{align}\na &= b \\\\\n&= c \\nonumber \\\\\n&= d\n\\end{align}",
      "::: definition\nA thing.\n:::",
      '::: {.theorem #t title="On $x$"}\n\\begin{equation} e \\label{last} \\end{equation}\n:::',
      "::: exercise\n- Try.\n\n::: solution\nDone.\n:::\n:::",
    ].join("\n\n"),
  );
  expect(all("p:first-child > .reference").map((link) => link.textContent)).toEqual([
    "(3)",
    "2",
    "1",
  ]);
  expect(all("#t .block-name .katex")).toHaveLength(1);
  expect(all(".exercise > details.solution:not([open])")).toHaveLength(1);
});

it("LaTeX’s and Pandoc’s habits of typing are understood, and code is left alone", async () => {
  const source =
    "## A {-}\n\nDr.~Smith, e.g.\\ ``this'' or `that'.\n\n`R U R', D` and `x'`\n\n![a](a.svg){width=50%}";
  const { all } = await clean(source, { "src/a.svg": "<svg/>" });
  expect(all("h2, p").map(({ textContent }) => textContent)).toEqual([
    "A",
    "Dr.\u00a0Smith, e.g. “this” or ‘that’.",
    "R U R', D and x'",
    "",
  ]);
  expect(all("img")[0].style.width).toBe("50%");
});

it("a formula can cite a later one, and a tag can hold mathematics", async () => {
  const { formulas, all } = await clean(
    "$\\overset{\\eqref{b}}{=}$ \\eqref{s}\n\n$$a$$ {#b}\n\n$$c \\tag{$*$} \\label{s}$$",
  );
  expect(formulas[0]).toContain("(1)");
  expect(all(".reference .katex")).toHaveLength(1);
});

it("a prompt takes its macros with it", async () => {
  const { widgets } = await clean(
    `\\newcommand{\\size}[1]{\\abs{#1}}\n\n${fence("planarity", "prompt: Is $\\size{E} = 3$?")}`,
  );
  expect(typesetText(widgets[0].design.options.prompt, {}).plain).toBe("Is ∣E∣=3?");
});

it("a title may use a macro that its page defines", async () => {
  const { page } = await clean("\\newcommand{\\Nat}{\\mathbb{N}}\n\n# Counting in $\\Nat$\n");
  expect(page.title).toBe("Counting in ℕ");
});

it("a draft is not checked, and cannot be linked to", async () => {
  const { problems } = await compile("[a](draft)", {
    "src/draft.md": "---\ndraft: true\n---\n\\emph{soon}",
  });
  expect(problems).toMatchObject([{ message: expect.stringMatching(/is a draft/) }]);
  await expect(checkedPages(new Course(course()))).rejects.not.toThrow(/draft\.md/);
});

it("comments stay out, with whatever they hold", async () => {
  const { page, widgets } = await clean(
    `A <!-- secret $ --> B\n\n<!--\nsecret\n\n::: theorem\n\n${fence("nonsense", "")}-->\n\n${fence("planarity", "")}\n\`<!-- shown -->\``,
  );
  expect(page.body).not.toContain("secret");
  expect(page.body).toContain("shown");
  expect(widgets).toHaveLength(1);
});

it("a fence carries its file, its prompt and a figure, and their text stays text", async () => {
  const { all } = await clean(
    fence("planarity", "src: g.txt\nmethods: [drawing, faces]\nprompt: Is $G$ <i>flat</i>?"),
    { "src/g.txt": '"<b>x</b>"-y' },
  );
  expect(all("playproof-planarity")[0].dataset.files).toContain("<b>x</b>");
  expect(all("[slot=prompt] .katex, figure > svg")).toHaveLength(2);
  expect(all("b, i")).toEqual([]);
});

it("a dialogue folds each reply round what follows from it", async () => {
  const { all } = await clean(
    "::: dialogue The owl\nHello.\n\n- Why $x$?\n\n  Because.\n\n  - Really?\n\n    Yes.\n\n- Goodbye.\n:::",
  );
  expect(all(".dialogue > .replies > details")).toHaveLength(2);
  expect(
    all(".replies .replies details").map((reply) => reply.textContent.replace(/\s+/g, " ").trim()),
  ).toEqual(["Really? Yes."]);
});

it("a term pops up its definition", async () => {
  const { all } = await clean("Two [widgets](glossary:widget).", {
    "data/glossary.yaml": "widget: A thing with $n$ knobs.",
  });
  expect(all(`#${all("button.term")[0].getAttribute("popovertarget")} .katex`)).toHaveLength(1);
});

describe("the build is stopped, with the line and what to do, by", () => {
  const js = (code) => `\`\`\`js\n${code}\n\`\`\``;
  it.each([
    ["bad TeX", "$\\frac{1}$", 1, /Bad TeX/],
    ["an unknown macro", "one\ntwo $\\nope$", 2, /\\newcommand/],
    ["an unclosed formula", "so $x + 1\n\nand on", 1, /never closed/],
    ["TeX in prose", "an \\emph{aside}", 1, /asterisks/],
    ["a TikZ picture", "\\begin{tikzpicture}\n\\draw;\n\\end{tikzpicture}", 1, /SVG/],
    ["a formula that begins with a brace", `so \${n}^2$ is`, 1, /begins with a brace/],
    ["a TeX accent", 'K\\"onig', 1, /letter itself/],
    ["an inequality that looks like a tag", "if a<b and c>d", 1, /dollar signs/],
    ["an indented formula", "So\n\n    \\[ x \\]", 3, /Indent it less/],
    ["a footnote with no text", "So.[^b]", 1, /no text/],
    ["a row with too many cells", "| a | b |\n|-|-|\n| 1 | 2 | 3 |", 3, /more cells/],
    ["TeX in a prompt", fence("planarity", "prompt: Do \\emph{this}"), 2, /dollar signs/],
    ["a prompt cut short by a comment", fence("planarity", "prompt: Problem # 3"), 2, /comment/],
    ["an unknown label", "\\eqref{nowhere}", 1, /labelled/],
    ["an unknown activity", fence("planarty", ""), 1, /Did you mean “planarity”/],
    ["an unknown option", fence("planarity", "id: a\ngrahp: K5"), 3, /Did you mean “graph”/],
    ["a bad value", fence("planarity", "hints: lots"), 2, /whole number/],
    ["broken options", fence("planarity", "prompt: a: b"), 2, /single quotes/],
    ["a missing file", fence("planarity", "src: gone.csv"), 2, /no file “gone.csv”/],
    ["an impossible puzzle", fence("planarity", "graph: K5\nmethods: drawing"), 3, /not planar/],
    ["a duplicate id", fence("planarity", "id: a") + fence("planarity", "id: a"), 5, /used twice/],
    ["a missing image", "![a](gone.png)", 1, /no file/],
    ["a link to no page", "[a](gone)", 1, /leads nowhere/],
    ["a link to no place", "[a](#gone)", 1, /leads nowhere/],
    ["an unknown block", "::: theorm\n:::", 1, /Did you mean “theorem”/],
    ["an unclosed block", "::: proof\nSo.", 1, /never closed/],
    ["an unknown term", "[zyx](glossary:)", 1, /glossary/],
    ["a syntax error", js("const a = 1;\nconst = 2;"), 3, /SyntaxError/],
    ["a chart that a semicolon hides", js("Plot.plot({\n});"), 3, /semicolon/],
    ["an undefined name", js("Plott.plot()"), 2, /Did you mean “Plot”/],
    ["a missing attachment", js('FileAttachment("gone.json").json()'), 2, /no file or loader/],
    ["an import of TypeScript by its own ending", js('import {a} from "./m.ts";'), 2, /“m.js”/],
    ["a library from the network", js('import x from "npm:left-pad";'), 2, /npm/],
    ["a fence that downloads code", "```mermaid\ngraph\n```", 1, /network/],
  ])("%s", async (_, source, line, message) => {
    const { problems } = await compile(`---\norder: 1\n---\n$$\nx\n$$\n\n${source}\n`);
    expect(problems).toEqual([
      { file: "src/page.md", line: line + 7, message: expect.stringMatching(message) },
    ]);
  });

  it.each([
    ["broken front matter", "---\norder: 1\ntitle: a: b\n---\n", 3],
    ["unclosed front matter", "---\ntitle: a\n\nText", 1],
    ["a swallowed backslash", '---\ntitle: "$\\theta$"\n---\n', 2],
    ["a file that is not UTF-8", Buffer.from("# A\n\nGr\u00f6tzsch", "latin1"), 3],
  ])("%s", async (_, source, line) => {
    expect((await compile(source)).problems.map((problem) => problem.line)).toEqual([line]);
  });
});

it("a file from Windows reads the same", async () => {
  const { page, widgets } = await clean(
    `\uFEFF---\ntitle: A\n---\n${fence("planarity", "graph: K5")}`.replaceAll("\n", "\r\n"),
  );
  expect([page.title, widgets[0].design.options]).toEqual(["A", { graph: "K5" }]);
});

it("lifting ends on any text, and reports only lines that exist", () => {
  const md = new MarkdownIt();
  const pieces = fc.constantFrom(
    ..."$ $$ { } \\ \\( \\) \\[ ` <!-- --> \\begin{align} \\end{align} \\newcommand \\x 5".split(
      " ",
    ),
    " ",
    "\n",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: "max" }), (parts) => {
      const source = parts.join("");
      const { text, lifted } = lift(source, md, (line) =>
        expect(line).toBeLessThanOrEqual(source.split("\n").length),
      );
      expect(text.split("⸢").length - 1).toBe(
        lifted.filter(({ kind }) => kind !== "definition").length,
      );
    }),
    { numRuns: 2000 },
  );
});

it("a page asks at once for the fonts that it opens with, and not for those of folded text", async () => {
  const { head } = await clean(
    "Let $x \\in \\mathbb{N}$.\n\n::: exercise\nWhy?\n\n::: solution\nBy $\\mathcal{P}$.\n:::\n:::\n",
  );
  expect(head.match(/(?<=KaTeX_)[\w-]+/g)).toEqual(["Main-Regular", "Math-Italic", "AMS-Regular"]);
});
