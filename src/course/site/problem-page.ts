import { escapeHtml, htmlDocument } from "../../export/markup.ts";
import { NEXT_CHANGE } from "../framework/live-reload.ts";

const TITLE = "This page needs mending";

/** What the preview shows in place of a page that would not build. */
export function problemPage(message: string): string {
  const items = message.split("\n").map((line) => `<li><p>${escapeHtml(line)}</p></li>`);
  return htmlDocument(
    TITLE,
    `<main>
<h1>${TITLE}</h1>
<ul role="alert">${items.join("")}</ul>
<p>It will come back when you save.</p>
</main>
<script>fetch("${NEXT_CHANGE}").then(() => location.reload())</script>`,
  );
}
