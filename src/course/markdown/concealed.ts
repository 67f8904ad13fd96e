/** Keeps what a page's HTML hides out of the site, and what it folds out of the search index. */
import type { Cell } from "../framework/internals.ts";
import type { ReportNear } from "../problems.ts";
import { parseFragment } from "../site/html.ts";

const COMMENT_NODE = 8;

function hiddenIn(body: Element): HTMLElement[] {
  return [...body.querySelectorAll<HTMLElement>("[hidden], [style], template")].filter(
    (element) =>
      element.matches("[hidden], template:not([data-fence])") ||
      /(display: *none|visibility: *hidden)/i.test(element.getAttribute("style") ?? ""),
  );
}

/** All of a page's JavaScript: its cells, its scripts and its handlers. */
function scriptOf(body: Element, cells: readonly Cell[]): string {
  const handlers = [...body.querySelectorAll("*")].flatMap(({ attributes }) =>
    [...attributes].filter(({ name }) => name.startsWith("on")).map(({ value }) => value),
  );
  const scripts = [...body.querySelectorAll("script")].map(({ text }) => text);
  return [...cells.map(({ node }) => node.input), ...scripts, ...handlers].join("\n");
}

/** Hidden words are dropped, unless the page's own script may be there to show them. */
export function dropHidden(body: Element, cells: readonly Cell[], report: ReportNear): void {
  const hidden = hiddenIn(body);
  const script = hidden.length > 0 ? scriptOf(body, cells) : "";
  const reveals = /\.hidden\b|["']hidden["']|\.style\.(display|visibility)/.test(script);
  for (const element of hidden) {
    if (reveals || (element.id && script.includes(element.id))) continue;
    if (/<template data-fence|<!--:\w/.test(element.innerHTML)) {
      report(
        element.getAttribute("style") ?? (element.hidden ? " hidden" : "<template"),
        "A widget or JavaScript is published even inside a hidden element. Put it between <!-- and -->.",
      );
    } else if (element.localName === "template" || element.textContent?.trim()) {
      if (!element.querySelector("defs, symbol, script, style")) element.remove();
    }
  }
  // Lifting leaves the comments in these. Those that begin with a colon are the places of cells.
  for (const { childNodes } of body.querySelectorAll("pre, pre *, code, code *")) {
    for (const node of [...childNodes]) {
      if (node.nodeType === COMMENT_NODE && !node.nodeValue?.startsWith(":")) node.remove();
    }
  }
}

/** A page as it first looks. A search that found a solution's words would give them away. */
export function inTheOpen(html: string): string {
  const body = parseFragment(html);
  for (const element of hiddenIn(body)) element.remove();
  for (const folded of body.querySelectorAll("details:not([open])")) {
    folded.replaceChildren(folded.querySelector("summary") ?? "");
  }
  return body.innerHTML;
}
