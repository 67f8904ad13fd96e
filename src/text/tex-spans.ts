/** Finds the formulas in text, by the delimiters that LaTeX and Pandoc use. */

export interface TexSpan {
  readonly start: number;
  readonly end: number;
  readonly tex: string;
  readonly display: boolean;
}

const DELIMITERS = [
  { open: "$$", close: "$$", display: true },
  { open: "\\[", close: "\\]", display: true },
  { open: "\\(", close: "\\)", display: false },
  { open: "$", close: "$", display: false },
];

const BLANK_LINE = /\n[ \t>]*\n/y;

/**
 * The formula that opens here, if one does. By Pandoc's rule, which leaves "$5 or $10" alone, a
 * single dollar has no space just inside it and no digit after its partner.
 */
export function texSpanAt(text: string, start: number): TexSpan | undefined {
  const delimiter = DELIMITERS.find(({ open }) => text.startsWith(open, start));
  if (!delimiter) return undefined;
  const { open, close, display } = delimiter;
  const closeAt = findClose(text, start + open.length, close);
  if (closeAt === undefined) return undefined;
  const tex = text.slice(start + open.length, closeAt);
  const end = closeAt + close.length;
  if (open === "$" && (/^\s|(?<!\\)\s$/.test(tex) || /\d/.test(text[end] ?? ""))) return undefined;
  return { start, end, tex, display };
}

/** A dollar inside braces belongs to a nested formula, as in `\text{$x$ odd}`. */
function findClose(text: string, from: number, close: string): number | undefined {
  let depth = 0;
  let unbalanced: number | undefined;
  for (let i = from; i < text.length; i++) {
    BLANK_LINE.lastIndex = i;
    if (BLANK_LINE.test(text)) break;
    if (text.startsWith(close, i)) {
      if (depth <= 0) return i;
      unbalanced ??= i;
    }
    if (text[i] === "\\") i++;
    else if (text[i] === "{") depth++;
    else if (text[i] === "}") depth--;
  }
  // A brace was left open. Ending the formula anyway lets the typesetter say so.
  return unbalanced;
}

/** The text in order, as plain strings and formulas. `\$` is a dollar sign. */
export function splitMaths(text: string): (string | TexSpan)[] {
  const parts: (string | TexSpan)[] = [];
  let plain = "";
  for (let i = 0; i < text.length; ) {
    const span = texSpanAt(text, i);
    if (span) {
      parts.push(plain, span);
      [plain, i] = ["", span.end];
    } else {
      if (text.startsWith("\\$", i)) i++;
      plain += text[i++];
    }
  }
  return [...parts, plain].filter((part) => part !== "");
}

/** For a place that sets no formulas: each is left as its TeX, and each `\$` as a dollar sign. */
export function withoutDelimiters(text: string): string {
  return splitMaths(text)
    .map((part) => (typeof part === "string" ? part : part.tex))
    .join("");
}
