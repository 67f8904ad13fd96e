import katex from "katex";
import type { Services } from "../shell/services.ts";
import { hasFonts, linkFonts } from "./fonts.ts";
import { inCoreMathML } from "./mathml/core.ts";

/** TeX in a widget may come from a link, so it is kept from filling the page or the clock. */
const GUARDS = { throwOnError: false, trust: false, strict: false, maxSize: 10, maxExpand: 200 };

export function typeset(
  target: HTMLElement,
  tex: string,
  displayMode: boolean,
  services: Services,
): void {
  linkFonts(services);
  const output = hasFonts(services) ? "htmlAndMathml" : "mathml";
  // Unlike `render`, this also works in a page that has no doctype.
  const html = katex.renderToString(tex, { ...GUARDS, displayMode, output });
  target.innerHTML = output === "mathml" ? inCoreMathML(html) : html;
}
