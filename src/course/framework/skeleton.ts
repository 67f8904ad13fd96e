/**
 * Framework parses a page three times over, to find its links, files, headings, code and cells. So it
 * is given those alone, with the elements that hold them, and the rest is put back in what it writes.
 */

/** Each of these is given whole. */
const SOUGHT = "h1, h2, h3, h4, a[href], [src], [srcset], link, code[class], observablehq-loading";
const SHOW_COMMENT = 0x80;

const EDGE = "left out";
const PLACE = /<template data-left-out="(\d+)"><\/template>/g;

export interface Skeleton {
  readonly html: string;
  /** Puts back what was left out. */
  fill(written: string): string;
}

/** `finish` gives the page from the HTML of `body`, in which this leaves marks of its own. */
export function skeletonOf(body: Element, finish: (html: string) => string): Skeleton {
  const sought = new Set([...body.querySelectorAll(SOUGHT), ...cellsIn(body)]);
  // The frame offers to print hints and solutions where it finds some.
  const holders = new Set<Node>(body.querySelectorAll("details"));
  for (const node of [...sought, ...holders]) {
    for (let above = node.parentNode; above; above = above.parentNode) holders.add(above);
  }

  function markEdges(parent: Node): void {
    const edge = () => body.ownerDocument.createComment(EDGE);
    let wasKept = true;
    for (const node of [...parent.childNodes]) {
      const isKept = sought.has(node) || holders.has(node);
      if (isKept !== wasKept) node.before(edge());
      if (isKept && !sought.has(node)) markEdges(node);
      wasKept = isKept;
    }
    if (!wasKept) parent.appendChild(edge());
  }
  markEdges(body);

  const parts = finish(body.innerHTML).split(`<!--${EDGE}-->`);
  // Framework takes a heading straight after a title for its subtitle, so nothing may come between.
  const isSpaceAfterTitle = (i: number) => parts[i - 1].endsWith("</h1>") && !parts[i].trim();
  const shown = parts.map((part, i) =>
    i % 2 === 0 || isSpaceAfterTitle(i) ? part : `<template data-left-out="${i}"></template>`,
  );
  return {
    html: shown.join(""),
    fill: (written) => written.replace(PLACE, (place, i) => parts[i] ?? place),
  };
}

/** The place of a cell is a comment that begins with a colon. */
function cellsIn(body: Element): Node[] {
  const comments = body.ownerDocument.createTreeWalker(body, SHOW_COMMENT);
  const cells: Node[] = [];
  while (comments.nextNode()) {
    if (comments.currentNode.nodeValue?.startsWith(":")) cells.push(comments.currentNode);
  }
  return cells;
}
