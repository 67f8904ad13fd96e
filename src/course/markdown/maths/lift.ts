/**
 * Lifts TeX and comments out of a page before Markdown sees it, since Markdown would take a
 * formula's bars for table cells and its backslashes for escapes. A marker is left in each place.
 */
import type MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { type TexSpan, texSpanAt } from "../../../text/tex-spans.ts";
import { isExpression, parsePlaceholder } from "../../framework/internals.ts";
import { lineAt, type Report } from "../../problems.ts";
import { TO_CONCEAL } from "../checks/foreign-marks.ts";
import { habitAt } from "../checks/habits.ts";
import {
  type Edit,
  type Mention,
  matchAt,
  mentionAt,
  type Vocabulary,
} from "../references/mentions.ts";
import { withPunctuation } from "./equations.ts";
import { DEFINITION, definitionAt, withoutComments } from "./tex.ts";

export type Lifted = { readonly line: number } & (
  | { readonly kind: "formula"; readonly tex: string; readonly display: boolean }
  | { readonly kind: "definition"; readonly tex: string }
  | Mention
);

/** Its group is the index of what was lifted. The brackets are punctuation that no author types. */
export const MARKER = /⸢(\d+)⸣/g;

export const TAG = /<\/?[a-z][\w-]*(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|[^\s"'>]+))?)*\s*\/?>/iy;

/** Text in which a dollar or a backslash means nothing. */
const VERBATIM = [
  /(`+)(?!`)(?:[^\n]|\n(?!\s*\n))*?(?<!`)\1(?!`)|`+/y,
  /<(script|style|pre|code|textarea)\b[\s\S]*?<\/\1>/iy,
  TAG,
  /\]\([^\s()]*\)|https?:\/\/[^\s<>)]+/y,
  /\\[^a-zA-Z([]/y,
];

/** Most of a page is these, and nothing that is looked for begins with one. An address begins with h. */
const INERT = /[a-gi-zA-Z\d ,.]/;

const BARE_ENVIRONMENT = /\\begin\{((?:equation|align|alignat|gather)\*?)\}[\s\S]*?\\end\{\1\}/y;

/** A formula or a folded block, at the start of what Markdown takes for code. */
const INDENTED =
  /^\s*(\\begin\{(align|equation|gather)|\$\$|\\\[|:::+ *\{?[.#]?(sol|hint|.*release=))/;

const ADVICE: readonly [RegExp, string][] = [
  [/^\\(emph|textit)$/, "Write *emphasis* between asterisks."],
  [/^\\textbf$/, "Write **bold** between double asterisks."],
  [/^\\(sub)*section$/, "Begin a heading with ##."],
  [/^\\(item|begin\{(itemize|enumerate))/, "Begin each item of a list with a hyphen or a number."],
  [/^\\\w*cite\w*$/, "Write \\cite{key}, \\citet{key} or [@key]."],
  [
    /^\\(print)?bibliography/,
    "Remove it. What is cited from data/references.bib is listed for you.",
  ],
  [/^\\label$/, "Give a block or a heading its id in braces, as in “::: {.theorem #name}”."],
  [/^\\(iffalse|todo|begin\{(comment|solution|answer|hint))/, TO_CONCEAL],
  [/^\\footnote$/, "Write a footnote as ^[its text]."],
  [
    /^\\(includegraphics|begin\{(tikz|figure))/,
    "Put TikZ in a “tikz” fence, or include an SVG file with ![its caption](picture.svg){#fig-name}.",
  ],
  [
    /^\\begin\{(theorem|lemma|proof|definition|corollary|example)/,
    "Write a block: “::: theorem” on one line, and “:::” after it.",
  ],
  [/^\\begin\{(align|equation|gather)/, "It needs a matching \\end."],
  [/^\\begin\{(eqnarray|multline)/, "Use align."],
  [/./, "Put mathematics between dollar signs, and code between backticks."],
];

/** What it lifts is added to `earlier`, so that a caption can share its page's markers. */
export function lift(
  source: string,
  md: MarkdownIt,
  report: Report,
  vocabulary: Vocabulary = { keys: [], and: "and" },
  earlier: Lifted[] = [],
) {
  return new Lifter(source, md, report, vocabulary, earlier).run();
}

class Lifter {
  /** Where in the source each line of the text begins. */
  private readonly origins = [0];
  /** Each block of code that lies ahead, by where it begins. */
  private readonly codes = new Map<number, { token: Token; end: number }>();
  /** What is still to be done to a mention that has been begun, by where. */
  private readonly edits = new Map<number, Edit>();
  private text = "";
  private at = 0;

  constructor(
    private readonly source: string,
    private readonly md: MarkdownIt,
    private readonly report: Report,
    private readonly vocabulary: Vocabulary,
    private readonly lifted: Lifted[],
  ) {}

  run() {
    const { source } = this;
    this.findCode();
    while (this.at < source.length) {
      const code = this.codes.get(this.at);
      if (!code && !this.edits.has(this.at) && INERT.test(source[this.at])) {
        this.copyTo(this.at + 1);
        continue;
      }
      const verbatim = VERBATIM.map((pattern) => matchAt(pattern, source, this.at)).find(Boolean);
      const habit = habitAt(source, this.at);
      const edit = code ? undefined : this.editHere();
      if (code) this.code(code.token, code.end);
      else if (edit) this.apply(edit);
      else if (habit && "problem" in habit) this.fail(habit.problem, habit.length);
      else if (habit) this.replace(habit.length, habit.becomes);
      else if (source.startsWith("<!--", this.at)) this.comment();
      else if (verbatim) this.copyTo(this.at + verbatim[0].length);
      else if (source.startsWith("${", this.at)) this.script();
      else if (source[this.at] === "$") this.dollar();
      else if (source[this.at] === "\\") this.backslash();
      else this.copyTo(this.at + 1);
    }
    return { text: this.text, lifted: this.lifted, origins: this.origins };
  }

  /** Done again after each comment, which may have held half a fence. */
  private findCode(): void {
    const page = this.text + this.source.slice(this.at);
    const starts = [0, ...[...page.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const startOf = (line: number) => (starts[line] ?? page.length) + this.at - this.text.length;
    const tokens: Token[] = [];
    this.md.block.parse(page, this.md, {}, tokens);
    this.codes.clear();
    for (const token of tokens) {
      if (!token.map || (token.type !== "fence" && token.type !== "code_block")) continue;
      const [start, end] = token.map.map(startOf);
      if (end > this.at) this.codes.set(Math.max(start, this.at), { token, end });
    }
  }

  private editHere(): Edit | undefined {
    if (!this.edits.has(this.at)) {
      const found = mentionAt(this.source, this.at, this.vocabulary);
      for (const edit of found) this.edits.set(edit.start, edit);
    }
    return this.edits.get(this.at);
  }

  private apply({ pieces, end }: Edit): void {
    const { line } = this;
    for (const piece of pieces) {
      if (typeof piece === "string") this.text += piece;
      else this.take({ ...piece, line }, end);
    }
    this.at = end;
  }

  private get line(): number {
    return lineAt(this.source, this.at);
  }

  private copyTo(end: number): void {
    this.text += this.source.slice(this.at, end);
    for (; this.at < end; this.at++) {
      if (this.source[this.at] === "\n") this.origins.push(this.at + 1);
    }
  }

  /** The faulty text is left out, so that it causes no further message. */
  private fail(message: string, length = 1): void {
    this.report(this.line, message);
    this.at += length;
  }

  private replace(length: number, text: string): void {
    this.text += text;
    this.at += length;
  }

  private code({ type, info, markup, content }: Token, end: number): void {
    const { source } = this;
    if (type === "fence" && info.trim() === "math") {
      this.copyTo(source.indexOf(markup, this.at));
      this.formula({ tex: content, display: true, end: source[end - 1] === "\n" ? end - 1 : end });
      return;
    }
    if (type === "code_block" && INDENTED.test(content)) {
      this.report(
        this.line,
        "Four spaces after a blank line would make this code. Indent it less.",
      );
    }
    this.copyTo(end);
  }

  private take(lifted: Lifted, end: number): void {
    if (lifted.kind !== "definition") this.text += `⸢${this.lifted.length}⸣`;
    this.lifted.push(lifted);
    this.at = end;
  }

  private comment(): void {
    const close = this.source.indexOf("-->", this.at + 2);
    if (close < 0) {
      this.fail("This comment is never closed. End it with -->.");
      return;
    }
    // A comment that has its lines to itself takes them with it, and so splits no paragraph or table.
    const opensLine = this.text === "" || this.text.endsWith("\n");
    this.at = close + 3;
    if (opensLine) {
      this.at += matchAt(/[ \t]*\n?/y, this.source, this.at)?.[0].length ?? 0;
      this.origins[this.origins.length - 1] = this.at;
    }
    this.findCode();
  }

  private formula({ tex, display, end }: Omit<TexSpan, "start">): void {
    const quoted = /^[ \t]*>/.test(this.source.slice(this.source.lastIndexOf("\n", this.at) + 1));
    const { bare: own, doubt } = withoutComments(
      quoted ? tex.replace(/\n[ \t]*(> ?)+/g, "\n") : tex,
    );
    if (doubt) {
      this.fail(doubt, end - this.at);
      return;
    }
    // A display may be followed by its sentence's punctuation, and by Quarto's kind of label.
    const [after = "", mark, label] =
      (display && matchAt(/([.,;:!?](?=\s|$))?(?: *\{#([^\s}]+)\})?/y, this.source, end)) || [];
    const punctuated = mark ? withPunctuation(own, mark) : own;
    const labelled = label ? `${punctuated}\n\\label{${label}}` : punctuated;
    this.take({ kind: "formula", line: this.line, display, tex: labelled }, end + after.length);
  }

  /** JavaScript, or a formula that begins with a brace. What could be either is refused. */
  private script(): void {
    const { source, at } = this;
    const [first] = parsePlaceholder(source, at);
    const end = first?.type === "placeholder" ? first.pos : at + 2;
    const span = texSpanAt(source, at);
    const opensAnother = span && (source[span.end] === "{" || texSpanAt(source, span.end - 1));
    const isScript = first?.type === "placeholder" && isExpression(first.content);
    const isTex =
      (span && source[span.end] !== "{") || matchAt(/\$\{[^$`"\n]*\\[a-z]/iy, source, at);
    if (!isScript && isTex) this.dollar();
    else if (span && span.end > end && !opensAnother) {
      this.fail(
        `“$${span.tex}$” would be run as JavaScript, since it begins with a brace. Write \\(${span.tex}\\).`,
        span.end - at,
      );
    } else if (first?.type === "placeholder") this.copyTo(end);
    else this.fail("This JavaScript is never closed. End it with a brace.", 2);
  }

  private dollar(): void {
    const { source, at } = this;
    const span = texSpanAt(source, at);
    const isPadded = matchAt(/(?<!\w|\d )\$ [^$\n]* \$(?! ?\d)/y, source, at);
    const isMoney = !isPadded && matchAt(/(?<=\d ?)\$(?![\w\\])|\$ ?\d/y, source, at);
    // LaTeX allows the spaces just inside the dollars that Pandoc's rule does not.
    const spaced = matchAt(/\$((?:[^$\\\n]|\\.|\n(?!\s*\n))+)\$(?!\{)/y, source, at);
    const endsInCode = span && (source[span.end] === "{" || span.tex.includes("`"));
    // GitHub's formulas have backticks inside their dollars.
    const ticked = matchAt(/\$`([^`\n]+)`\$/y, source, at);
    if (ticked) this.formula({ tex: ticked[1], display: false, end: at + ticked[0].length });
    else if (span && (span.display || !endsInCode)) this.formula(span);
    else if (isMoney) this.copyTo(at + 1);
    else if (spaced) this.formula({ tex: spaced[1], display: false, end: at + spaced[0].length });
    else {
      const advice =
        "Close it before any blank line or JavaScript, or write \\$ for a dollar sign.";
      this.fail(`This formula is never closed. ${advice}`, source[at + 1] === "$" ? 2 : 1);
    }
  }

  private backslash(): void {
    const { source, at, line } = this;
    const span = texSpanAt(source, at);
    const environment = matchAt(BARE_ENVIRONMENT, source, at);
    const definition = definitionAt(source, at);
    const command = matchAt(/\\(begin\{[^}]*\}|[a-zA-Z]+|.?)/y, source, at)?.[0] ?? "\\";

    if (span) {
      this.formula(span);
    } else if (environment) {
      this.formula({ tex: environment[0], display: true, end: at + environment[0].length });
    } else if (definition) {
      this.take({ kind: "definition", line, tex: definition.tex }, definition.end);
    } else if (DEFINITION.test(command)) {
      this.fail(`This ${command} needs a name, and a meaning in balanced braces.`, command.length);
    } else if (command === "\\(" || command === "\\[") {
      this.fail(`This ${command} is never closed. Close it before any blank line.`, 2);
    } else {
      this.prose(command);
    }
  }

  /** One message is enough for a whole environment. */
  private prose(command: string): void {
    const close = command.startsWith("\\begin{") ? command.replace("begin", "end") : command;
    const closeAt = this.source.indexOf(close, this.at);
    const length = closeAt < 0 ? command.length : closeAt + close.length - this.at;
    const advice = ADVICE.find(([pattern]) => pattern.test(command))?.[1];
    this.fail(`${command} is TeX, which works only in a formula. ${advice}`, length);
  }
}
