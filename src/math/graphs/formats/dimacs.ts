/** DIMACS: `p edge 5 7` gives the size, `e 1 2` an edge, `a 1 2 9` a weighted arrow, and `c` a comment. */
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { count, quote } from "../../../text/words.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import { contentLines, linesOf } from "./lines.ts";

/** Lines for weights, geometry and parameters, which say nothing of who is joined to whom. */
const PASSED_OVER = ["n", "d", "v", "x"];

export function readDimacs(text: string): Reading {
  const builder = new NetworkBuilder("once or twice");
  let size: { order: number; edges: number; line: number } | undefined;
  let found = 0;

  for (const { line, text: content } of contentLines(linesOf(text))) {
    const [kind, ...fields] = content.trim().toLowerCase().split(/\s+/);
    if (kind.startsWith("c") || PASSED_OVER.includes(kind)) continue;
    if (kind === "p") {
      if (size) throw errorOnLine(line, "a file has only one “p” line.");
      const [order, edges] = twoNumbers(fields.slice(-2), line, "p edge 5 7");
      checkLimit("vertices", order);
      checkLimit("edges", edges / 2);
      size = { order, edges, line };
      for (let v = 1; v <= order; v++) builder.vertex(String(v));
    } else if (kind === "e" || kind === "a") {
      if (!size) throw errorOnLine(line, "a line such as “p edge 5 7” must come before any edge.");
      const ends = twoNumbers(fields, line, "e 1 2");
      const { order } = size;
      const stray = ends.find((end) => end < 1 || end > order);
      if (stray !== undefined) {
        throw errorOnLine(line, `there is no vertex ${stray}. They run from 1 to ${order}.`);
      }
      builder.link(ends[0] - 1, ends[1] - 1, { arrow: kind === "a", weight: fields[2] });
      found++;
    } else {
      throw errorOnLine(line, `a DIMACS line begins with c, p or e, and not ${quote(kind)}.`);
    }
  }

  if (!size) throw new InputError("there is no line such as “p edge 5 7” to give its size.");
  const mismatch = `promises ${count(size.edges, "edge")}, but the file has ${found}`;
  if (found < size.edges) {
    throw errorOnLine(
      size.line,
      `this ${mismatch}. If it has not been cut short, correct this line.`,
    );
  }
  // A file may list each edge from both ends, and count it once.
  if (found > size.edges && found !== 2 * size.edges) {
    builder.note(`Line ${size.line} ${mismatch}.`);
  }
  return builder.finish("dimacs");
}

function twoNumbers(fields: readonly string[], line: number, model: string): number[] {
  const numbers = fields.slice(0, 2).filter((field) => /^\d+$/.test(field));
  if (numbers.length < 2) {
    throw errorOnLine(line, `this needs two whole numbers, as in “${model}”.`);
  }
  return numbers.map(Number);
}
