/** From a level's file to its families and its known bijections. */

import { InputError } from "../../text/input-error.ts";
import { count, list, numeral, quote } from "../../text/words.ts";
import { combinations } from "../enumerate.ts";
import { compileAuthored, listAuthored } from "../language/authored.ts";
import type { Program } from "../language/program.ts";
import { asElement } from "../language/trace.ts";
import { type Element, show } from "../language/values.ts";
import { range, sum } from "../lists.ts";
import { type Target, tabulate } from "./check.ts";
import { type Large, runOnLarge } from "./direct.ts";
import {
  type Board,
  finder,
  MOST_SHOWN,
  type NamedRule,
  type Objection,
  type Rule,
  type Size,
  sizeText,
  sizeVariables,
} from "./family.ts";
import { type LevelFile, readLevelFile } from "./level-file.ts";
import { objectionOf, sampleOf } from "./membership.ts";
import { failureText } from "./outcome.ts";

const MOST_CHECKED = 200_000;
const QUESTIONS_KEPT = 12;

/** A level with all that a page needs worked out, so that it can start with no interpreter. */
export interface Level {
  readonly file: LevelFile;
  readonly boards: readonly Board[];
  readonly quiz: { readonly size: Size; readonly elements: readonly Element[] };
  readonly known: readonly KnownMap[];
}

export interface KnownMap {
  /** Two maps may have one title. */
  readonly id: string;
  readonly title: string;
  /** Its place among the file's maps. */
  readonly map: number;
  /** The symmetries that come before the map, and after it. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly tables: readonly (readonly number[])[];
  /** The image of each element of the quiz. */
  readonly images: readonly Element[];
}

type Side = "from" | "to";

const sizeNames = ({ k }: LevelFile) => Object.keys(sizeVariables({ n: 0, k }));
const sizeAt = ({ k }: LevelFile, n: number): Size => (k === undefined ? { n } : { n, k });

function compile(file: LevelFile, place: string, source: string): Program {
  return compileAuthored(place, source, ["x", ...sizeNames(file)]);
}

function asRule(program: Program): Rule {
  return (x, size) => program([x, ...Object.values(sizeVariables(size))]);
}

function rulesOf(file: LevelFile, side: Side, kind: "symmetries" | "statistics"): NamedRule[] {
  return Object.entries(file[side][kind]).map(([title, source]) => ({
    title,
    rule: asRule(compile(file, `“${side}”, “${kind}”, ${quote(title)}`, source)),
  }));
}

export function listFamily(file: LevelFile, side: Side, size: Size): Element[] {
  const place = `“${side}”, “elements”`;
  const program = compileAuthored(place, file[side].elements, sizeNames(file));
  return listAuthored(place, program, Object.values(sizeVariables(size)));
}

function boardsAt(file: LevelFile, sizes: readonly Size[]): Board[] {
  const boards: Board[] = [];
  for (const size of sizes) {
    const [from, to] = [listFamily(file, "from", size), listFamily(file, "to", size)];
    if (from.length !== to.length) {
      throw new InputError(
        `There is no bijection at ${sizeText(size)}: “from” has ${count(from.length, "element")} and “to” has ${numeral(to.length)}.`,
      );
    }
    boards.push({ size, from, to });
    if (sum(boards.map((board) => board.from.length)) > MOST_CHECKED) {
      throw new InputError(
        `By ${sizeText(size)} there are over ${numeral(MOST_CHECKED)} elements in all.`,
      );
    }
  }
  return boards;
}

/** Throws unless every map and every symmetry is a bijection on these boards. */
function verify(file: LevelFile, boards: readonly Board[]): void {
  function expectBijection(what: string, source: string, between: readonly Board[]): void {
    const outcome = tabulate(compile(file, what, source), between);
    if (!Array.isArray(outcome)) {
      throw new InputError(`${what} is not a bijection. ${failureText(outcome)}`);
    }
  }
  for (const { title, program } of file.maps) {
    expectBijection(`The map ${quote(title)}`, program, boards);
  }
  for (const side of ["from", "to"] as const) {
    const ontoItself = boards.map((board) => ({
      size: board.size,
      from: board[side],
      to: board[side],
    }));
    for (const [title, source] of Object.entries(file[side].symmetries)) {
      expectBijection(`The symmetry ${quote(title)}`, source, ontoItself);
    }
  }
}

function selections<T>(items: readonly T[]): T[][] {
  return range(items.length + 1).flatMap((size) => [...combinations(items, size)]);
}

/** Each map with each choice of symmetries before and after it, the plainest first. */
function variants(file: LevelFile) {
  const titles = (rules: readonly NamedRule[]) => rules.map(({ title }) => title);
  const all = file.maps.flatMap(({ title, program }, map) => {
    const main = { title, rule: asRule(compile(file, `The map ${quote(title)}`, program)) };
    return selections(rulesOf(file, "to", "symmetries")).flatMap((after) =>
      selections(rulesOf(file, "from", "symmetries")).map((before) => {
        const steps = [...before, main, ...after];
        const rule = (x: Element, size: Size) =>
          steps.reduce((y, step) => asElement(step.rule(y, size)), x);
        const symmetries = list(titles([...before, ...after]));
        const full = symmetries ? `${title}, with ${symmetries}` : title;
        return { title: full, map, before: titles(before), after: titles(after), rule };
      }),
    );
  });
  return all
    .map((variant, place) => ({ ...variant, id: String(place) }))
    .toSorted((a, b) => a.before.length + a.after.length - b.before.length - b.after.length);
}

/** `size` is the largest n to show, and `k` replaces the file's. */
export function readLevel(text: string, { size, k }: { size?: number; k?: number } = {}): Level {
  const given = readLevelFile(text);
  if (k !== undefined && given.k === undefined) throw new InputError("This level has no k to set.");
  const wanted = size === undefined ? given.sizes : [...given.sizes.filter((n) => n < size), size];
  const sizes = [...new Set(wanted)].toSorted((a, b) => a - b);
  const checked = Math.max(given.checked, given.quiz ?? 0, ...sizes);
  const file = { ...given, sizes, checked, ...(k !== undefined && { k }) };

  const listed = boardsAt(
    file,
    [...sizes, given.quiz ?? given.checked].map((n) => sizeAt(file, n)),
  );
  verify(file, listed);
  const [boards, large] = [listed.slice(0, -1), listed[sizes.length]];
  const kept = Math.min(QUESTIONS_KEPT, large.from.length);
  const elements = range(kept).map(
    (i) => large.from[Math.floor(((i + 0.5) * large.from.length) / kept)],
  );

  const finders = boards.map(({ to }) => finder(to));
  const distinct = new Map<string, KnownMap>();
  // A level that is too large to play is wanted only for its answer key, which needs one map.
  const playable = boards.every(({ from }) => from.length <= MOST_SHOWN);
  for (const { rule, ...variant } of variants(file).slice(0, playable ? undefined : 1)) {
    const tables = boards.map((board, b) => board.from.map((x) => finders[b](rule(x, board.size))));
    const images = elements.map((x) => rule(x, large.size));
    const key = JSON.stringify([tables, images]);
    if (!distinct.has(key)) distinct.set(key, { ...variant, tables, images });
  }
  return { file, boards, quiz: { size: large.size, elements }, known: [...distinct.values()] };
}

/** Every size up to the checked one. Throws if the level's own maps fail at any of them. */
export function levelTarget(file: LevelFile): Target {
  const others = file.k === undefined ? [] : (file["other-k"] ?? []).filter((k) => k !== file.k);
  const sizes = range(file.checked + 1)
    .slice(file.sizes[0])
    .flatMap((n) => [sizeAt(file, n), ...others.map((k) => ({ n, k }))]);
  const boards = boardsAt(file, sizes);
  verify(file, boards);
  const statistics = {
    from: rulesOf(file, "from", "statistics"),
    to: rulesOf(file, "to", "statistics"),
  };
  for (const side of ["from", "to"] as const) {
    // A mistake in a statistic should stop the build, and not a student's check.
    for (const { size, [side]: elements } of boards) {
      for (const { rule } of statistics[side]) for (const x of elements) rule(x, size);
    }
  }
  const objection = checkedObjection(file, boards);
  return { boards, known: variants(file), statistics, objection, large: largeOf(file, objection) };
}

/** Throws if a condition would turn away a true member of the second family. */
function checkedObjection(file: LevelFile, boards: readonly Board[]): Objection {
  const objection = objectionOf(
    file,
    boards.flatMap(({ to }) => to),
  );
  if (Object.keys(file.to.conditions).length === 0) return objection;
  for (const { size, to } of boards) {
    for (const y of to) {
      const clause = objection(y, size);
      if (!clause) continue;
      throw new InputError(
        `At ${sizeText(size)}, ${show(y, 60)} is in “to”, but fails the condition ${quote(clause)}.`,
      );
    }
  }
  return objection;
}

/** Throws unless the level's own maps work on its large elements. */
function largeOf(file: LevelFile, objection: Objection): Large | undefined {
  if (!file.large) return undefined;
  if (Object.keys(file.to.conditions).length === 0) {
    throw new InputError("A level with “large” needs “conditions” under “to”.");
  }
  const { n, k = file.k, element } = file.large;
  const large = sampleOf(element, file.k === undefined ? { n } : { n, k });
  for (const { title, program } of file.maps) {
    const what = `The map ${quote(title)}`;
    const meter = { steps: 0, largest: 0 };
    const failure = runOnLarge(compile(file, what, program), large, objection, true, meter);
    if (failure) throw new InputError(`${what} fails on a large element. ${failureText(failure)}`);
  }
  return large;
}
