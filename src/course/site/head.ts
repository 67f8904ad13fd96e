/** From a page to the site's root: "./" or some "../". */
function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 2) || "./";
}

/** Framework leaves alone whatever is marked `external`. */
export function pageHead(path: string): string {
  const root = rootFrom(path);
  return [
    `<link rel="icon external" href="${root}_playproof/icon.svg">`,
    `<link rel="stylesheet external" href="${root}embed/katex/fonts.css">`,
    `<link rel="stylesheet external" href="${root}_playproof/site.css">`,
    `<script rel="external" defer src="${root}embed/playproof.js"></script>`,
    `<script rel="external" defer src="${root}_playproof/page.js"></script>`,
  ].join("\n");
}
