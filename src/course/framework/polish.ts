/** Mends what Framework's frame gets wrong for screen readers, for zooming and for mathematics, and translates it. */
import type { Course } from "../course.ts";
import { parseDocument } from "../site/html.ts";
import { addNotices } from "../site/notices.ts";

/** `head` is added here, since Framework would parse it twice. It goes before any of the author's. */
export function polish(html: string, { preset, edition }: Course, head = ""): string {
  const { language, words } = preset.playproof;
  const document = parseDocument(html);
  const set = (selector: string, name: string, value: string) =>
    document.querySelector(selector)?.setAttribute(name, value);

  document.querySelector("link[rel=modulepreload]")?.insertAdjacentHTML("beforebegin", `${head}\n`);
  set("html", "lang", language);
  set("meta[name=viewport]", "content", "width=device-width, initial-scale=1");
  set("#observablehq-sidebar", "aria-label", words.course);
  set("#observablehq-toc", "aria-label", words.onThisPage);
  set("#observablehq-toc nav", "aria-label", words.sections);
  set("#observablehq-footer nav", "aria-label", words.pager);
  set("#observablehq-search input", "aria-label", words.searchCourse);
  set("#observablehq-sidebar-toggle", "aria-label", words.showChapters);
  set("#observablehq-search input", "placeholder", words.search);
  set("#observablehq-footer a[rel=prev]", "data-word", words.previous);
  set("#observablehq-footer a[rel=next]", "data-word", words.next);
  const contents = document.querySelector("#observablehq-toc nav > div");
  if (contents?.textContent === "Contents") contents.textContent = words.contents;
  addNotices(document, words, edition);

  // A list may hold nothing but items.
  const close = document.querySelector("#observablehq-sidebar-close");
  const item = document.createElement("li");
  close?.replaceWith(item);
  if (close) item.append(close);

  // Framework takes only a heading's text, which leaves its formulas out.
  for (const link of document.querySelectorAll("#observablehq-toc a")) {
    const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    if (heading?.querySelector(".formula, .katex")) {
      link.innerHTML = heading.querySelector("a")?.innerHTML ?? "";
    }
  }
  return `<!DOCTYPE html>${document.documentElement.outerHTML}`;
}
