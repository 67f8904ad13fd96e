const WORD_JOINER = "\u2060";

/** For a sentence that quotes people's names and will be searched for formulas: it then has none. */
export function verbatim(text: string): string {
  return text.replace(/\\(?=[([$])/g, `\\${WORD_JOINER}`).replaceAll("$", "\\$");
}
