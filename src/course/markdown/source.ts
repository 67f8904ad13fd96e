/** A page as it was written, taken apart without drawing anything. */
import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import footnotes from "markdown-it-footnote";
import { InputError } from "../../text/input-error.ts";
import type { Course } from "../course.ts";
import { createMarkdownIt } from "../framework/internals.ts";
import { lineAt, type Problem, type Report } from "../problems.ts";
import { parseFragment } from "../site/html.ts";
import { type BlocksRead, readBlocks } from "./blocks/blocks.ts";
import type { Captions } from "./blocks/floats.ts";
import { letteredLists } from "./blocks/lettered-lists.ts";
import type { Label, Numbering } from "./blocks/numbering.ts";
import { type Fence, type FigureFence, fenceOf, readFigureFence } from "./fences/fences.ts";
import { type FrontMatter, splitFrontMatter } from "./front-matter.ts";
import { numberAll } from "./maths/equations.ts";
import { plainText, typesetAll, typesetText } from "./maths/formulas.ts";
import { type Lifted, lift } from "./maths/lift.ts";
import { DEFINITION, type Macros } from "./maths/tex.ts";
import { HEADING_ATTRIBUTES } from "./structure.ts";
import { typography } from "./typography.ts";

export interface Source {
  /** The whole file, in which the lines of problems are looked up. */
  readonly written: string;
  readonly frontMatter: FrontMatter;
  /** As plain text. */
  readonly title?: string;
  /** The body, with a marker for each thing that was lifted out of it. */
  readonly text: string;
  /** Those of `text` that are not held back, with their escapes and punctuation as they were typed. */
  readonly tokens: readonly Token[];
  /** The line in the file of a line of `text`, counted from 0, or of some words from there on. */
  lineOf(line: number, words?: string): number;
  readonly lifted: readonly Lifted[];
  /** The course's, and all that the page defines. */
  readonly macros: Macros;
  /** Those that set a widget or draw a figure, and are not held back. */
  readonly fences: readonly (Fence | FigureFence)[];
  readonly captions: Captions;
  readonly labels: readonly Label[];
  readonly holdsBack: boolean;
  readonly faults: readonly Omit<Problem, "file">[];
}

type Dialect = Pick<Course, "preset" | "macros" | "edition" | "bibliography">;

const ignore = () => {};

export function markdownFor({ preset, edition }: Dialect, captions: Captions): MarkdownIt {
  return createMarkdownIt(preset)
    .use(footnotes)
    .use(readBlocks, edition, captions)
    .use(letteredLists)
    .use(typography);
}

export function readSource(written: string, course: Dialect): Source {
  const faults: Omit<Problem, "file">[] = [];
  const report: Report = (line, message) => faults.push({ line, message });
  const captions = new Map<number, FigureFence>();
  const md = markdownFor(course, captions);
  md.disable(["replacements", "smartquotes", "text_join", "anchor"]);
  const { data: frontMatter, body } = splitFrontMatter(written, report);

  const vocabulary = { keys: course.bibliography.keys, and: course.preset.playproof.words.and };
  const { text, lifted, origins } = lift(body, md, report, vocabulary);
  const lineOf = (line: number, words = "") => {
    const origin = origins[line] ?? body.length;
    return lineAt(body, Math.max(origin, body.indexOf(words, origin)));
  };
  const fenceAt = (token: Token) => fenceOf(token, lineOf(token.map?.[0] ?? 0));

  // A caption is prose, though it stands in a fence.
  const liftCaption = (caption: string, line: number) =>
    lift("\n".repeat(line - 1) + caption, md, report, vocabulary, lifted).text.trim();
  const blocks: Token[] = [];
  md.block.parse(text, md, {}, blocks);
  for (const token of blocks) {
    const fence = token.type === "fence" && fenceAt(token);
    if (!fence || fence.verb === "play") continue;
    captions.set(token.map?.[0] ?? 0, readFigureFence(fence, liftCaption, report));
  }

  const env = {} as BlocksRead;
  const tokens = md.parse(text, env);
  for (const [line, message] of env.faults) report(lineOf(line), message);
  const fences = tokens
    .filter(({ type }) => type === "fence")
    .flatMap((token) => captions.get(token.map?.[0] ?? 0) ?? fenceAt(token) ?? []);

  const macros = { ...course.macros };
  const definitions = lifted.filter(
    (item) => item.kind === "definition" || (item.kind === "formula" && DEFINITION.test(item.tex)),
  );
  typesetAll(definitions, macros, ignore);

  const plain = (words: string) => plainWords(words, lifted, macros);
  const heading = tokens.findIndex(({ tag }) => tag === "h1");
  const title = frontMatter.title
    ? givenTitle(frontMatter.title, macros)
    : heading < 0
      ? undefined
      : plain(tokens[heading + 1].content);
  const labels = labelsOf(env.numbering, lifted, plain);
  const { holdsBack } = env.numbering;
  const parts = { text, tokens, lineOf, lifted, fences, captions };
  return { written, frontMatter, title, macros, labels, holdsBack, faults, ...parts };
}

function labelsOf(
  { labels, heldMarkers }: Numbering,
  lifted: readonly Lifted[],
  plain: (words: string) => string,
): Label[] {
  const equations = numberAll(lifted).flatMap((equation, index) =>
    equation.labels.map((label) => ({
      ...label,
      kind: "equation",
      heldAt: heldMarkers.get(index),
    })),
  );
  const titled = labels.map((label) => ({ ...label, title: label.title && plain(label.title) }));
  return [...equations, ...titled];
}

/** Bad TeX in it is reported when the page is drawn. */
function givenTitle(title: string, macros: Macros): string {
  try {
    return typesetText(title, macros).plain;
  } catch (error) {
    if (error instanceof InputError) return title;
    throw error;
  }
}

const inline = new MarkdownIt({ html: true, typographer: true }).use(typography);

function plainWords(written: string, lifted: readonly Lifted[], macros: Macros): string {
  const words = parseFragment(inline.renderInline(written)).textContent ?? "";
  const formulas = lifted.map((item, i) =>
    words.includes(`⸢${i}⸣`) ? typesetAll([item], { ...macros }, ignore)[0] : "",
  );
  return plainText(words.replace(HEADING_ATTRIBUTES, ""), formulas);
}
