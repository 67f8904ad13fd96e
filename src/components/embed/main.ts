/** The embed script, `playproof.js`. Including it again changes nothing. */
import { chunkFromSite, chunkInPage, chunkLoader } from "./chunks.ts";
import type { Manifest } from "./contract.ts";
import { PlayproofElement } from "./element.ts";

declare const MANIFEST: Manifest;

const { versions, elements, files, hasBuilder } = MANIFEST;
// A script that is loaded as a module has no `currentScript`.
const script = document.currentScript ?? document.querySelector('script[src*="playproof.js"]');
const base = new URL(".", (script as HTMLScriptElement).src || location.href).href;

const standalone = script?.hasAttribute("data-standalone") ?? false;
const load = chunkLoader(standalone ? chunkInPage : (name) => chunkFromSite(base, versions, name));

PlayproofElement.site = { base, files, hasBuilder, standalone, load };

for (const name of elements) {
  const tag = `playproof-${name}`;
  if (!customElements.get(tag)) customElements.define(tag, class extends PlayproofElement {});
}
