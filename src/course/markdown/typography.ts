/** Dashes and dots. Markdown's own rule would also make symbols of `(c)`, `(r)`, `+-` and `1..n`. */
import type MarkdownIt from "markdown-it";

const RUN = /-{3,}|(?<!\S)--(?!\S)|(?<=[^\s-])--(?![\s-])|\.{3,}/g;
const DASHES: Readonly<Record<string, string>> = { "--": "–", "---": "—" };

const set = (run: string) => (run.startsWith(".") ? "…" : (DASHES[run] ?? run));

export function typography(md: MarkdownIt): void {
  md.core.ruler.at("replacements", ({ tokens }) => {
    if (!md.options.typographer) return;
    let isAddress = false;
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      if (token.info === "auto") isAddress = token.type === "link_open";
      if (token.type === "text" && !isAddress) token.content = token.content.replace(RUN, set);
    }
  });
}
