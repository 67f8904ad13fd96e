/**
 * Edges joined by dashes or arrows: `a-b b-c-d`, `a-b:3 b->c:2.5`, or `New York - Boston` on a line
 * each. A name on its own is a vertex, quotation marks allow any name, and `a@10,20` gives a position.
 */

import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Point } from "../../geometry.ts";
import { weightText } from "../links.ts";
import type { Network } from "../network.ts";
import { NetworkBuilder, type Reading } from "./builder.ts";
import { weighFirstEdge } from "./first-edge.ts";
import type { Format } from "./format.ts";
import {
  DASH,
  directionOf,
  isEdge,
  isNumber,
  isSymbol,
  isWord,
  type Line,
  masked,
  STRONG_DASH,
  titleNotice,
  WEIGHT,
} from "./lines.ts";
import { settle } from "./settle.ts";

/** What may stand before a list of edges or vertices. */
export const CAPTION = /^ *(?:(?:[eE]dges|[vV]ertices|[nN]odes) ?[:=]|[EV] ?=)/;

const LETTER = String.raw`[\p{L}\p{M}\p{N}_'’′.]`;
const BARE_NAME = new RegExp(`^${LETTER}+$`, "u");
const NUMBER = String.raw`-?\d{1,9}(?:\.\d+)?`;
const AMOUNT = String.raw`(?:\d+,\d+(?=\s*$)|${WEIGHT})`;
const UNIT = String.raw`(?: ?(?:km|kg|cm|mi|miles|mins?|minutes|hours?|ms)\b)?`;
const CALLED = String.raw`(?:weight|cost|distance|length|capacity|label|w(?= ?[:=]))\b ?[:=]? ?`;
/** `:5`, `= 5 km`, `(5)`, `[weight=5]` or `, cost 5`. */
const MARKED = String.raw`(?:[:=]\s{0,9}|[([](?:${CALLED})?|(?:[,;] ?)?${CALLED}(?=[-\d]))(?<weight>${AMOUNT})${UNIT}[)\]]?(?!${LETTER})`;
/** A number that ends its line, and may be a weight or a vertex. */
const TRAILING = new RegExp(String.raw`(?<![-–—−>→←↔\s])[\s,;]{1,9}(${WEIGHT})${UNIT}\s{0,9}$`);

const tokenPattern = (bare: string) =>
  new RegExp(
    [
      `(?<=\\S\\s{0,9})${MARKED}`,
      `(?:(?<bare>${bare})|"(?<quoted>(?:[^"]|""){1,400})")(?:@(?<x>${NUMBER}),(?<y>${NUMBER}))?`,
      `(?<dash>${DASH.source})`,
      // Tabs round a dash are only spacing.
      String.raw`(?<pause>[,;]|(?<![-–—−>→←↔])\t(?![-–—−<→←↔]))`,
      String.raw`\s|#.*`,
      "(?<stray>.)",
    ].join("|"),
    "gu",
  );
const PLAIN_TOKEN = tokenPattern(`${LETTER}+`);
const HYPHENATED_TOKEN = tokenPattern(`${LETTER}+(?:-${LETTER}+){0,20}`);

interface Word {
  readonly text: string;
  /** Whether it could be one word of a longer name. */
  readonly loose: boolean;
  readonly at?: Point;
  /** That of the edge which it ends. */
  weight?: string;
}

/** What stands between commas: runs of words, with a dash between each run and the next. */
interface Chain {
  readonly line: number;
  readonly runs: Word[][];
  readonly dashes: string[];
  readonly strong: boolean;
}

/** The lines are those that say something. */
export function readDashes(given: readonly Line[], format?: Format): Reading[] {
  const all = given.map(({ line, text }) => ({ line, text: text.replace(CAPTION, "") }));
  const titles = titlesAmong(all);
  const lines = all.filter((line) => !titles.includes(line));
  const dashed = lines.map(({ text }) => masked(text)).filter((text) => DASH.test(text));
  const hyphenated = dashed.every(
    (text) => STRONG_DASH.test(text) && !text.split(STRONG_DASH).some(isEdge),
  );
  const pattern = hyphenated ? HYPHENATED_TOKEN : PLAIN_TOKEN;
  const trailing = areWeighted(lines);
  const found = withLoneWeights(lines.flatMap((line) => chainsOn(line, pattern, trailing)));

  const spaced = found.some(hasSpacedName);
  if (!format) checkNoWeightInside(found);
  if (spaced) checkNoRemarks(found);
  else for (const chain of found) checkUnambiguous(chain);
  const chains = spaced
    ? found.map((chain) => ({ ...chain, runs: chain.runs.map(asOneName) }))
    : found;

  // A heading would be one dash on a line of its own.
  const mayBeHeading = chains[0]?.runs.length === 2 && chains[0].line !== chains[1]?.line;
  const names = chains.map(({ line, runs }) => ({
    line,
    names: runs.flat().map(({ text }) => text),
  }));
  const { doubt, notice } = weighFirstEdge(mayBeHeading ? names : []);
  const offer = (name: Format, fits: boolean, edges: readonly Chain[]) => ({
    format: name,
    fits,
    read() {
      const builder = new NetworkBuilder();
      for (const title of titles) builder.note(titleNotice(title));
      if (notice && !format) builder.note(notice);
      for (const chain of edges) addChain(builder, chain);
      return builder.finish(name);
    },
  });
  const below = chains.filter(({ line }) => line !== chains[0].line);
  return settle([offer("dashes", true, chains), offer("headed", !!doubt, below)], format, doubt);
}

/** Lines above the first dash are titles, unless they list vertices that edges then use. */
function titlesAmong(lines: readonly Line[]): Line[] {
  const wordsOf = ({ text }: Line) => text.match(new RegExp(`${LETTER}+`, "gu")) ?? [];
  const hasDash = ({ text }: Line) => DASH.test(masked(text));
  const [first, ...rest] = lines;
  if (!rest.some(hasDash)) return [];
  // Over edges such as a-b, a phrase such as "Clashes for 2024-25" is a title, dash and all.
  const below = new Set(rest.flatMap(wordsOf));
  const top = wordsOf(first);
  const isPhrase = first.text.split(DASH).length === 2 && top.length > 2 && top.some(isWord);
  const dashed = isPhrase && ![...below].some(isWord) && !top.some((word) => below.has(word));

  const start = lines.findIndex((line, i) => hasDash(line) && (i > 0 || !dashed));
  const used = new Set(lines.slice(start).flatMap(wordsOf));
  return lines.slice(0, start).filter((line) => {
    const words = wordsOf(line).filter((word) => !isSymbol(word));
    return (
      !/["@]/.test(line.text) && 2 * words.filter((word) => used.has(word)).length < words.length
    );
  });
}

/** Whether every line is one edge and then a number, as in `a-b 5`. `Room 1 - Room 2` is not. */
export function areWeighted(lines: readonly Line[]): boolean {
  const isName = (end: string) =>
    /^[^,;:=\t]+$/.test(end) && !/\S\s+\d+$/.test(end) && !isEdge(end);
  const edges: string[][] = [];
  for (const { text } of lines) {
    const plain = masked(text);
    const dash = STRONG_DASH.test(plain) ? /\s-\s|<?-{2,3}>?|<?->|<-|[–—→←↔]/ : DASH;
    const ends = plain
      .replace(TRAILING, "")
      .split(dash)
      .map((end) => end.trim());
    if (!TRAILING.test(plain) || ends.length !== 2 || !ends.every(isName)) return false;
    edges.push(ends);
  }
  // Nor is `Ann Lee - Group 1` on one line and `Bo Li - Group 2` on the next.
  const numbersNames =
    edges.every(([, to]) => to === edges[0][1]) && edges.some(([from]) => from.includes(" "));
  return lines.length > 1 && !numbersNames;
}

function chainsOn({ line, text }: Line, pattern: RegExp, trailing: boolean): Chain[] {
  const strong = /\s-\s|\s--\s|\s[–—]\s/.test(masked(text));
  const chains: Chain[] = [{ line, runs: [[]], dashes: [], strong }];
  const ending = trailing ? TRAILING.exec(text) : null;
  const weigh = (weight: string) => {
    const { runs } = chains[chains.length - 1];
    const last = runs[runs.length - 1].at(-1);
    if (runs.length < 2 || !last || last.weight)
      throw errorOnLine(line, "a weight follows an edge, as in a-b:3.");
    last.weight = weight;
  };
  for (const { groups = {} } of text.slice(0, ending?.index).matchAll(pattern)) {
    const { runs, dashes } = chains[chains.length - 1];
    const name = groups.bare ?? groups.quoted?.replaceAll('""', '"');
    if (groups.stray) {
      throw errorOnLine(line, `${quote(groups.stray)} is out of place. Write edges as a-b b-c.`);
    }
    if (groups.weight) weigh(groups.weight);
    if (groups.pause) chains.push({ line, runs: [[]], dashes: [], strong });
    if (groups.dash) {
      runs.push([]);
      dashes.push(groups.dash);
    }
    if (name === undefined) continue;
    const at: Point | undefined = groups.x ? [Number(groups.x), Number(groups.y)] : undefined;
    runs[runs.length - 1].push({ text: name, loose: groups.bare !== undefined && !at, at });
  }
  if (chains.some(({ runs }) => runs.length > 1 && runs.some((run) => run.length === 0))) {
    throw errorOnLine(line, "a dash needs a vertex on each side, as in a-b.");
  }
  if (ending) weigh(ending[1]);
  return chains;
}

/** In `a-b 5 b-c 2`, a number after an edge is its weight, unless it could well be a vertex. */
function withLoneWeights(chains: readonly Chain[]): readonly Chain[] {
  const edges = chains.filter(({ runs }) => runs.length > 1);
  const isWeight = (word: Word | undefined) => word?.loose === true && isNumber(word.text);
  const ends = edges.flatMap(({ runs }) =>
    runs.slice(1).flatMap((run, i) => [runs[i].at(-1), run[0]]),
  );
  const isWeighed = ({ runs }: Chain) =>
    runs.length === 2 && runs[0].length === 1 && runs[1].length === 2 && isWeight(runs[1][1]);
  const lettered = ends.every((end) => end && isSymbol(end.text) && !isNumber(end.text));
  if (!lettered && (edges.length < 2 || !edges.every(isWeighed))) return chains;
  const weighed = (run: Word[], i: number) =>
    i > 0 && isWeight(run[1]) ? [{ ...run[0], weight: run[1].text }, ...run.slice(2)] : run;
  return chains.map((chain) => ({ ...chain, runs: chain.runs.map(weighed) }));
}

/** `a --5-- b` on every line may be paths through numbered vertices. */
function checkNoWeightInside(chains: readonly Chain[]): void {
  const shapes = chains.map(({ runs }) => String(runs.map((run) => isNumber(run[0]?.text ?? ""))));
  const isDrawn = ({ dashes }: Chain) => dashes.length === 2 && dashes[0] !== dashes[1];
  const isOdd = (shape: string, i: number) =>
    shape === "false,true,false" || (shape === "true,true,true" && isDrawn(chains[i]));
  if (chains.length < 2 || !shapes.every(isOdd)) return;
  const advice = "Write a weight as in a-b:3, or set the option “format” to “dashes” for a vertex.";
  throw errorOnLine(chains[0].line, `the number between the dashes may be a weight. ${advice}`);
}

/** Among names such as a and b, what follows one in `a-b red` is no part of it. */
function checkNoRemarks(chains: readonly Chain[]): void {
  const runs = chains.flatMap(({ line, runs }) => runs.map((run) => ({ line, run })));
  const lettered = runs.every(({ run }) => run.length === 0 || isSymbol(run[0].text));
  const odd = runs.find(
    ({ run }) => isPhrase(run) && (lettered || run.slice(0, -1).some(({ weight }) => weight)),
  );
  if (odd) throw oneOrSeveral(odd.line, odd.run);
}

function isPhrase(run: readonly Word[]): boolean {
  return (
    run.length > 1 && run.every(({ loose }) => loose) && !run.every(({ text }) => isSymbol(text))
  );
}

/** Several words at one end of an edge show that names in this text have spaces. */
function hasSpacedName({ runs, strong }: Chain): boolean {
  const clear = runs.length === 2 || (runs.length > 2 && strong);
  return clear && (isPhrase(runs[0]) || isPhrase(runs[runs.length - 1]));
}

/** Between two dashes, two words end one edge and begin the next. More could be anything. */
function checkUnambiguous({ line, runs, strong }: Chain): void {
  const expected = (index: number) => (strong || index === 0 || index === runs.length - 1 ? 1 : 2);
  const doubtful = runs.find((run, index) => isPhrase(run) && run.length > expected(index));
  if (runs.length > 1 && doubtful) throw oneOrSeveral(line, doubtful);
}

function oneOrSeveral(line: number, run: Word[]): Error {
  return errorOnLine(
    line,
    `${quote(asOneName(run)[0].text)} may be one name or several. Put it in quotation marks, or put commas between edges.`,
  );
}

function asOneName(run: Word[]): Word[] {
  if (run.length < 2 || !run.every(({ loose }) => loose)) return run;
  return [{ text: run.map(({ text }) => text).join(" "), loose: true, weight: run.at(-1)?.weight }];
}

function addChain(builder: NetworkBuilder, { line, runs, dashes }: Chain): void {
  let previous: number | undefined;
  for (const [i, run] of runs.entries()) {
    if (run.slice(1).some(({ weight }) => weight))
      throw errorOnLine(line, "a weight follows an edge, as in a-b:3.");
    const vertices = run.map(({ text, at }) => {
      const vertex = builder.vertex(text);
      if (at) builder.place(vertex, at);
      return vertex;
    });
    if (previous !== undefined)
      builder.link(previous, vertices[0], { ...directionOf(dashes[i - 1]), weight: run[0].weight });
    previous = vertices.at(-1);
  }
}

/** Text that reads back as the same network. */
export function writeEdgeList({ labels, links, positions }: Network): string {
  const names = labels.map((label) =>
    BARE_NAME.test(label) ? label : `"${label.replaceAll('"', '""')}"`,
  );
  const joins = links
    .map((link) => {
      const ends = link.ends.map((v) => names[v]).join(link.arrow ? "->" : "-");
      return link.weight === undefined ? ends : `${ends}:${weightText(link)}`;
    })
    .join(" ");
  if (positions) {
    const placed = names.map((name, v) => `${name}@${positions[v].join(",")}`);
    return `${placed.join(" ")} ${joins}`.trim();
  }
  if (links.length === 0) return names.join("\n");
  const mentioned = [...new Set(links.flatMap(({ ends }) => ends))];
  const inOrder = mentioned.length === names.length && mentioned.every((v, i) => v === i);
  return inOrder ? joins : `${names.join(" ")}; ${joins}`;
}
