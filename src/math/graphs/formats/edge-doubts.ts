/** Almost any table can be read as edges. These are the signs that one was meant as something else. */
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Layout } from "./headings.ts";
import { isNumber } from "./lines.ts";
import { weightOf } from "./matrix.ts";

const IF_EDGES = "If each row is an edge, set the option “format” to “edges”.";

/** For a table that was taken for edges without being called so. */
export function checkMeantAsEdges({ header, body, columns }: Layout): void {
  const ends = body.map(({ cells }) => columns.map((column) => cells[column] ?? ""));
  const names = new Set(ends.flat());
  const twin = [...names].find((name) => /^\d+\.0+$/.test(name) && names.has(name.split(".")[0]));
  if (twin) {
    const whole = quote(twin.split(".")[0]);
    throw new InputError(
      `${quote(twin)} and ${whole} may be one vertex or two. Write each vertex in one way.`,
    );
  }

  const unstarted = ends.findIndex(([from, to], row) => row > 0 && from === "" && to !== "");
  if (unstarted >= 0) {
    const cause = "this row’s first end is blank, as it is under a merged cell. Fill it in.";
    throw errorOnLine(body[unstarted].line, cause);
  }

  const denied = body.find(({ cells }) => /^(?:no|false)$/i.test(cells[2] ?? ""));
  if (denied && /connect|join|edge|adjac|link/i.test(header?.cells[2] ?? "connected")) {
    const cause = `${quote(denied.cells[2])} may mean that there is no such edge. Remove those rows.`;
    throw errorOnLine(denied.line, `${cause} ${IF_EDGES}`);
  }

  const isEntry = (cell: string) => !Number.isNaN(weightOf(cell));
  const isGrid = body.length > 2 && ends.flat().every(isEntry);
  const isTriangle = body.every(({ cells }, row) => cells.length === row + 1);
  const isSquare = body.every(({ cells }) => cells.length === body.length);
  const isSigned = [...names].some((name) => isNumber(name) && weightOf(name) < 0);
  const hasSideNames = header?.cells[0] === "" && body.every(({ cells }) => !isNumber(cells[0]));
  if (isGrid && (isTriangle || (isSquare && isSigned) || hasSideNames)) {
    const matrix =
      "An adjacency matrix has the same names along its top and down its side, and 0 for no edge.";
    throw new InputError(
      `it looks like a table of numbers, and not a list of edges. ${matrix} ${IF_EDGES}`,
    );
  }
}
