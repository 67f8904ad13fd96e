/** Typesets what was lifted from a page, and puts it back where the markers stand. */

import { escapeHtml } from "../../../export/markup.ts";
import { InputError } from "../../../text/input-error.ts";
import { splitMaths } from "../../../text/tex-spans.ts";
import { quote } from "../../../text/words.ts";
import type { Report } from "../../problems.ts";
import { parseFragment } from "../../site/html.ts";
import type { Mention, ReferenceForm } from "../references/mentions.ts";
import { type Numbered, numberAll } from "./equations.ts";
import { type Lifted, MARKER } from "./lift.ts";
import { plainMaths } from "./plain-maths.ts";
import { DEFINITION, type Macros, typeset, withoutComments } from "./tex.ts";

function wrap(html: string, display: boolean): string {
  return `<span class="formula${display ? " display" : ""}">${html}</span>`;
}

function checkedProse(text: string): string {
  if (/<!--.*-->|%%\S.*%%/s.test(text)) {
    throw new InputError(
      "A comment here would be published. Move it to a line that begins with #.",
    );
  }
  const [stray] = /\\[a-zA-Z]+|\$ [^$]* \$/.exec(text) ?? [];
  if (stray === undefined) return text;
  throw new InputError(
    `${quote(stray)} would be shown as it stands. Put mathematics between dollar signs, with no space just inside them.`,
  );
}

/** Plain text with `$maths$` in it, as HTML or as plain text. Throws an `InputError` for bad TeX. */
export function typesetText(text: string, macros: Macros): { html: string; plain: string } {
  const parts = splitMaths(text).map((part) => {
    if (typeof part === "string") return { html: escapeHtml(checkedProse(part)), plain: part };
    const { bare, doubt } = withoutComments(part.tex);
    if (doubt) throw new InputError(doubt);
    const html = typeset(bare, part.display, { ...macros });
    return { html: wrap(html, part.display), plain: plainMaths(html) };
  });
  return {
    html: parts.map(({ html }) => html).join(""),
    plain: parts.map(({ plain }) => plain).join(""),
  };
}

/** What a page knows of the rest of its course. Its members throw an `InputError` for what is unknown. */
export interface Setting {
  /** An equation's number as it is printed. */
  shown(number: string): string;
  text(label: string, form: ReferenceForm): string;
  link(mention: Mention): string;
}

/** For a title or a definition, which is typeset before anything has its number. */
const ALONE: Setting = { shown: (number) => number, text: () => "", link: () => "" };

const FORMS: Readonly<Record<string, ReferenceForm>> = { "": "number", eq: "bracketed" };

/** The HTML for each lifted thing. It adds to the macros. */
export function typesetAll(
  lifted: readonly Lifted[],
  macros: Macros,
  report: Report,
  setting = ALONE,
): string[] {
  const numbered = numberAll(lifted, setting.shown);

  function formula({ tex, labels }: Numbered, display: boolean): string {
    const cited = tex.replace(
      /\\(|eq|[cC]|auto)ref\{([^}]*)\}/g,
      (_, kind, label) => `\\text{${setting.text(label, FORMS[kind] ?? "named")}}`,
    );
    const html = typeset(cited, display, macros);
    if (DEFINITION.test(tex) && plainMaths(html) === "") return "";
    const anchors = labels.map(({ id }) => `<span id="${escapeHtml(id)}"></span>`);
    return anchors.join("") + wrap(html, display);
  }

  return lifted.map((item, i) => {
    try {
      return "tex" in item
        ? formula(numbered[i], item.kind === "formula" && item.display)
        : setting.link(item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(item.line, error.message);
      return "";
    }
  });
}

/** Text with each marker replaced by its formula in plain Unicode. */
export function plainText(text: string, typesetHtml: readonly string[]): string {
  return text.replace(MARKER, (marker, index) => {
    const html = typesetHtml[index] ?? marker;
    return plainMaths(html) || (parseFragment(html).textContent ?? "");
  });
}

/**
 * `shown` is what stands for each in the running text. No later step looks for a plain inline
 * formula, so most are left to `withFormulas`, and the page has far fewer nodes to go through.
 */
export function restoreMarkers(
  element: Element,
  typesetHtml: readonly string[],
  shown: readonly string[],
  holdsOnlyText = false,
): void {
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name);
    if (value?.includes("⸢")) element.setAttribute(name, plainText(value, typesetHtml));
  }
  const plain = holdsOnlyText || ["svg", "option"].includes(element.localName);
  for (const node of [...element.childNodes]) {
    if (isElement(node)) restoreMarkers(node, typesetHtml, shown, plain);
    const text = node.nodeType === node.TEXT_NODE ? node.textContent : null;
    if (!text?.includes("⸢")) continue;
    if (plain) node.textContent = plainText(text, typesetHtml);
    else if (element.closest("a") || !canWait(text, shown)) {
      node.replaceWith(...parseFragment(withFormulas(escapeHtml(text), shown)).childNodes);
    }
  }
}

const isInline = (html = "") => html.startsWith('<span class="formula">');

const canWait = (text: string, shown: readonly string[]) =>
  [...text.matchAll(MARKER)].every(([, index]) => isInline(shown[Number(index)]));

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

const MARKER_AND_STOP = new RegExp(`${MARKER.source}([.,;:!?)]{0,2})`, "g");

/** The marks that follow a formula are set apart, so that the style sheet can keep them on its line. */
export function withFormulas(marked: string, typesetHtml: readonly string[]): string {
  return marked.replace(MARKER_AND_STOP, (written, index, stop) => {
    const html = typesetHtml[index];
    if (html === undefined) return written;
    const isStopped = stop !== "" && isInline(html);
    return isStopped ? `<span class="stopped">${html}<span>${stop}</span></span>` : html + stop;
  });
}
