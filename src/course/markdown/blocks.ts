/** Pandoc's fenced divs: `::: {.theorem #euler title="Euler’s formula"}`, closed by `:::`. */
import type MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import { escapeHtml } from "../../export/markup.ts";
import { quote, suggest } from "../../text/words.ts";
import { TO_CONCEAL } from "./foreign-marks.ts";
import type { Numbers } from "./formulas.ts";

/** Kinds that name the same counter are numbered together. */
const KINDS: Readonly<Record<string, { counter?: string; folded?: boolean }>> = {
  definition: { counter: "statements" },
  theorem: { counter: "statements" },
  lemma: { counter: "statements" },
  proposition: { counter: "statements" },
  corollary: { counter: "statements" },
  example: { counter: "statements" },
  exercise: { counter: "exercises" },
  remark: {},
  proof: {},
  solution: { folded: true },
  hint: { folded: true },
  dialogue: { folded: true },
  glossary: {},
};

interface Opening {
  readonly kind: string;
  readonly id?: string;
  readonly title?: string;
  /** The attributes that mean nothing here. */
  readonly unknown: readonly string[];
}

const ATTRIBUTE = /([\w-]+) *= *(?:"((?:\\.|[^"\\])*)"|'([^']*)'|(\S+))|\S+/g;

const isFolded = (kind: string) => KINDS[kind]?.folded === true;

/** Also reads `::: theorem Euler’s formula` and `::: theorem {#euler}`. */
function readOpening(info: string): Opening {
  const [, before, attributes = ""] =
    /^(.*?)(?:(?:^|\s)\{(\s*(?:[.#]|[\w-]+=|hidden\b).*)\})?$/.exec(info) ?? [];
  const [, word = "", words] = /^(\S*)\s*(.*)$/.exec(before) ?? [];
  let [kind, id, title] = [word.toLowerCase(), "", words];
  const unknown: string[] = [];
  for (const [attribute, key, ...values] of attributes.matchAll(ATTRIBUTE)) {
    if (key === "title" || key === "name") title = values.find(Boolean) ?? "";
    else if (attribute.startsWith("#") && !id) id = attribute.slice(1);
    else if (attribute.startsWith(".") && !kind) kind = attribute.slice(1).toLowerCase();
    else if (!(isFolded(kind) && /^collapse=\W?true/.test(attribute))) unknown.push(attribute);
  }
  return { kind, id: id || undefined, title: title || undefined, unknown };
}

/** Each line of colons becomes one token. They are paired afterwards. */
export function blockLines(md: MarkdownIt): void {
  const interrupts = { alt: ["paragraph", "reference", "blockquote", "list"] };
  md.block.ruler.before(
    "fence",
    "colons",
    (state, line, _end, silent) => {
      const text = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
      const match = /^:{3,}\s*(.*?)[\s:]*$/.exec(text);
      if (!match) return false;
      if (!silent) {
        Object.assign(state.push("colons", "", 0), { info: match[1], map: [line, line + 1] });
        state.line = line + 1;
      }
      return true;
    },
    interrupts,
  );
}

function problemWith({ kind, unknown }: Opening): string | undefined {
  if (!kind)
    return `This block names no kind. Write one, as in “::: {.theorem #name}”. ${TO_CONCEAL}`;
  if (!Object.hasOwn(KINDS, kind)) {
    const advice = suggest(kind.replace(/^\{(prf:)?|\}.*/g, ""), Object.keys(KINDS));
    return `There is no kind of block called ${quote(kind)}. ${advice} ${TO_CONCEAL}`;
  }
  if (unknown.length === 0) return undefined;
  return `A block takes only an #id and a title="…". Remove ${quote(unknown[0])}. ${TO_CONCEAL}`;
}

/** Lines are those of the tokens, from 0. */
export function checkBlocks(
  tokens: readonly Token[],
  report: (line: number, message: string) => void,
): void {
  const open: { line: number; level: number; kind: string }[] = [];
  for (const { type, info, map, level, nesting } of tokens) {
    const line = map?.[0] ?? 0;
    if (type === "colons" && !info) {
      if (!open.pop())
        report(line, "This “:::” closes no block. Remove it, or name a kind after it.");
      continue;
    }
    // HTML ends a block with the item or quotation that holds it, and would leave the rest unfolded.
    const left = open.find((block) => isFolded(block.kind) && level < block.level);
    if (left && nesting >= 0) {
      report(
        left.line,
        "Only part of this block would be folded. Indent or quote all of it as its first line is.",
      );
      left.level = 0;
    }
    if (type !== "colons") continue;
    const opening = readOpening(info);
    const problem = problemWith(opening);
    if (problem) report(line, problem);
    open.push({ line, level, kind: opening.kind });
  }
  for (const { line } of open)
    report(line, "This block is never closed. End it with a line of “:::”.");
}

/** Numbers the blocks and draws them. The name runs in to the first paragraph, as in a book. */
export function renderBlocks(md: MarkdownIt, numbers: Numbers): void {
  md.core.ruler.push("blocks", ({ tokens, Token, inlineMode }) => {
    if (inlineMode) return;
    const counts = new Map<string, number>();
    const closers: string[] = [];
    for (const [index, token] of tokens.entries()) {
      if (token.type !== "colons") continue;
      token.type = "html_block";
      if (!token.info) {
        token.content = closers.pop() ?? "";
        continue;
      }
      const { kind, id, title } = readOpening(token.info);
      const { counter, folded } = KINDS[kind] ?? {};
      const number = counter ? (counts.get(counter) ?? 0) + 1 : undefined;
      if (counter && number) counts.set(counter, number);
      const word = kind.charAt(0).toUpperCase() + kind.slice(1);
      const anchor = id ?? (number && `${kind}-${number}`);
      if (anchor) numbers.set(anchor, String(number ?? word));

      const attributes = `class="block ${escapeHtml(kind)}"${anchor ? ` id="${escapeHtml(anchor)}"` : ""}`;
      const titleHtml = title && md.renderInline(title);
      closers.push(folded ? "</details>\n" : "</div>\n");
      if (folded) {
        token.content = `<details ${attributes}><summary>${titleHtml ?? word}</summary>\n`;
        continue;
      }
      const label = number
        ? `<a class="reference" href="#${escapeHtml(String(anchor))}">${word} ${number}</a>`
        : word;
      const name = `<span class="block-name">${label}${titleHtml ? ` <span class="title">(${titleHtml})</span>` : ""}.</span> `;
      const paragraph =
        tokens[index + 1]?.type === "paragraph_open" ? tokens[index + 2].children : null;
      paragraph?.unshift(Object.assign(new Token("html_inline", "", 0), { content: name }));
      token.content = `<div ${attributes}>${paragraph ? "" : `<p>${name}</p>`}\n`;
    }
  });
}
