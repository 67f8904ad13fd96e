/** Mends what Framework's frame gets wrong for screen readers, for zooming and for mathematics. */
import { parsePage } from "../site/html.ts";

export function polish(html: string, language: string): string {
  const dom = parsePage(html);
  const { document } = dom.window;
  const set = (selector: string, name: string, value: string) =>
    document.querySelector(selector)?.setAttribute(name, value);

  set("html", "lang", language);
  set("meta[name=viewport]", "content", "width=device-width, initial-scale=1");
  set("#observablehq-sidebar", "aria-label", "Course");
  set("#observablehq-toc", "aria-label", "On this page");
  set("#observablehq-toc nav", "aria-label", "Sections");
  set("#observablehq-footer nav", "aria-label", "Previous and next");
  set("#observablehq-search input", "aria-label", "Search the course");
  set("#observablehq-sidebar-toggle", "aria-label", "Show the list of chapters");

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
  return dom.serialize();
}
