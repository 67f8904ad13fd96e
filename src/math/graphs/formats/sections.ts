/** A file of plain text may hold several graphs, with titles, rules or blank lines between them. */
import type { Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { areDistinct, contentLines, type Line } from "./lines.ts";
import { attempt, oneOrSeveral, type ReadLines } from "./settle.ts";

/** "Graph 2", "# Example B:" or "G2:". */
const TITLE =
  /^[\s#%/*=-]*(?:(?:graph|network|example|case|test|figure|question|problem|exercise) #?(?:\d+|[a-z]\d*)\b(?: ?[:(].*)?|(?:first|second|third) graph|[GH]\d?(?= ?[:=]))[\s:=.*-]*$/i;
const RULE = /^\s*(?:-{3,}|={3,}|\*{3,})\s*$/;
/** These count their own lines, so that what follows one is another graph. */
const SELF_CONTAINED: readonly (Format | undefined)[] = ["matrix", "counted", "metis"];

export function readSections(
  source: readonly Line[],
  format: Format | undefined,
  read: ReadLines,
): Reading[] {
  if (format && format !== "separate" && format !== "together") return read(source, format);
  const titled = titledSections(source);
  const runs = titled ? [] : countedRuns(contentLines(source));
  const counted = runs.length > 1;
  const sections = titled ?? (counted ? runs : split(source, ({ text }) => /^[\s,;]*$/.test(text)));
  const separate = () => sections.flatMap((lines) => read(lines, counted ? "counted" : undefined));
  const together = () => read(titled?.flat() ?? source);
  // Brackets part their own graphs.
  if (format && sections.length < 2) return attempt(() => read(source, format)) ?? together();
  if (format) return format === "separate" ? separate() : together();
  if (sections.length < 2 || !sections.every(isSubstantial)) return read(source);

  const graphs = titled ? separate() : attempt(separate);
  if (!graphs) return read(source);
  const contained = graphs.every((graph) => SELF_CONTAINED.includes(graph.format));
  if (contained && !counted) return graphs;
  const headedAlike = !areDistinct(sections.map((lines) => contentLines(lines)[0].text));
  const apart = titled || counted || headedAlike || shareAnEdge(graphs);
  return apart ? oneOrSeveral(() => graphs, together) : read(source);
}

function titledSections(source: readonly Line[]): Line[][] | undefined {
  // Further down an adjacency list, "G:" is a vertex with no neighbours.
  const [first] = contentLines(source);
  const lettered = first !== undefined && TITLE.test(first.text);
  const isTitle = ({ text }: Line) =>
    TITLE.test(text) && !/:.*[-,]/.test(text) && (lettered || text.trim().length > 4);
  const sections = split(source, (line) => RULE.test(line.text) || isTitle(line));
  return sections.length > 1 && sections.every(isSubstantial) ? sections : undefined;
}

function split(source: readonly Line[], isBreak: (line: Line) => boolean): Line[][] {
  const sections: Line[][] = [[]];
  for (const line of source) {
    if (isBreak(line)) sections.push([]);
    else sections[sections.length - 1].push(line);
  }
  return sections.filter((lines) => contentLines(lines).length > 0);
}

/** More than one edge, which a blank line after every line would not leave. */
function isSubstantial(section: readonly Line[]): boolean {
  const lines = contentLines(section);
  return lines.length > 1 || /-\w{1,99}[ ,]+\w{1,99}-/.test(lines[0].text);
}

/** A contest gives the counts of each graph above its edges, and may first count the graphs. */
function countedRuns(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  for (let at = /^\s*\d+\s*$/.test(lines[0]?.text ?? "") ? 1 : 0; at < lines.length; ) {
    const end = at + 1 + Number(/^\s*\d+ +(\d+)\s*$/.exec(lines[at].text)?.[1]);
    if (!(end <= lines.length)) return [];
    runs.push(lines.slice(at, end));
    at = end;
  }
  return runs;
}

/** Parts of one graph would not write the same edge in the same way twice. */
function shareAnEdge(graphs: readonly Reading[]): boolean {
  const edges = graphs.flatMap(({ network: { labels, links } }) => [
    ...new Set(links.map(({ ends }) => String(ends.map((v) => labels[v])))),
  ]);
  return !areDistinct(edges);
}
