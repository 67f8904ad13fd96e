import katex from "katex";
import type { Services } from "../shell/services.ts";
import { hasFonts } from "./fonts.ts";

/** TeX in a widget may come from a link, so it is kept from filling the page or the clock. */
const GUARDS = { throwOnError: false, trust: false, strict: false, maxSize: 10, maxExpand: 200 };

function linkOnce(parent: ParentNode, href: string): void {
  if ([...parent.querySelectorAll("link")].some((link) => link.href === href)) return;
  parent.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

export function typeset(
  target: HTMLElement,
  tex: string,
  displayMode: boolean,
  services: Services,
): void {
  const { site, host } = services;
  if (hasFonts(services) && host.shadowRoot) {
    // A font face declared inside a shadow root loads nothing.
    linkOnce(document.head, `${site.base}katex/fonts.css`);
    linkOnce(host.shadowRoot, `${site.base}katex/rules.css`);
  }
  const output = hasFonts(services) ? "htmlAndMathml" : "mathml";
  // Unlike `render`, this also works in a page that has no doctype.
  target.innerHTML = katex.renderToString(tex, { ...GUARDS, displayMode, output });
}
