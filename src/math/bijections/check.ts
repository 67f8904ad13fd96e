/**
 * Checks a program by running it on every element, the smallest first. Both families have the same
 * number of elements at each size, so a map that stays inside the second family and never gives
 * one output twice is a bijection. Then `direct.ts` asks whether it is a rule.
 */

import { numeral } from "../../text/words.ts";
import { Machine } from "../language/machine.ts";
import { compileProgram, type Program } from "../language/program.ts";
import { asElement, faultOf } from "../language/trace.ts";
import { compare, type Element } from "../language/values.ts";
import { sum } from "../lists.ts";
import { findListing, type Large, type Meter, runOnLarge } from "./direct.ts";
import {
  type Board,
  finder,
  type NamedRule,
  type Objection,
  type Size,
  sizeText,
  sizeVariables,
} from "./family.ts";
import type { Check, Failure, Pass } from "./outcome.ts";

/** On all the elements together. */
const STEPS_IN_ALL = 100_000_000;

/** All that a program is checked against. */
export interface Target {
  /** In order of size. */
  readonly boards: readonly Board[];
  readonly known: readonly (NamedRule & { readonly id: string })[];
  readonly statistics: Readonly<Record<"from" | "to", readonly NamedRule[]>>;
  /** About the second family. It is complete wherever there are `large` elements. */
  readonly objection: Objection;
  readonly large?: Large;
  /** Whether any bijection passes, even one that lists the families. */
  readonly lenient?: boolean;
}

export function checkProgram(source: string, target: Target, shown: readonly Size[]): Check {
  const meter = { steps: 0, largest: 0 };
  return { ...outcomeOf(source, target, shown, meter), steps: meter.steps };
}

function outcomeOf(
  source: string,
  target: Target,
  shown: readonly Size[],
  meter: Meter,
): Pass | Failure {
  const { boards, objection, large, lenient } = target;
  let program: Program;
  try {
    program = compileProgram(source, ["x", ...Object.keys(sizeVariables(boards[0].size))]);
  } catch (error) {
    return { kind: "unreadable", fault: faultOf(error) };
  }
  const listing = lenient ? undefined : findListing(program, boards, meter);
  if (listing) return listing;
  const tables = tabulate(program, boards, meter);
  if (!Array.isArray(tables)) {
    if (tables.kind !== "outside") return tables;
    return { ...tables, why: objection(tables.output, tables.size) };
  }

  const pairs = boards.flatMap(({ size, from, to }, b) =>
    from.map((x, i): Pair => ({ size, x, y: to[tables[b][i]] })),
  );
  const known = target.known.find(({ rule }) =>
    pairs.every(({ size, x, y }) => compare(rule(x, size), y) === 0),
  );
  if (large && !lenient) {
    const failure = runOnLarge(program, large, objection, known !== undefined, meter);
    if (failure) return failure;
  }

  const isAt = (wanted: Size) => (board: Board) => sizeText(board.size) === sizeText(wanted);
  return {
    kind: "pass",
    checked: Math.max(...boards.map(({ size }) => size.n)),
    elements: sum(boards.map(({ from }) => from.length)),
    known: known && { id: known.id, title: known.title },
    carried: carried(pairs, target.statistics),
    tables: shown.map((size) => tables[boards.findIndex(isAt(size))]),
  };
}

/** For each board, the place of each element's image; or the smallest failure. */
export function tabulate(
  program: Program,
  boards: readonly Board[],
  meter: Meter = { steps: 0, largest: 0 },
): number[][] | Failure {
  const tables: number[][] = [];
  for (const { size, from, to } of boards) {
    const [placeOf, variables] = [finder(to), Object.values(sizeVariables(size))];
    const sources = new Map<number, Element>();
    for (const input of from) {
      const machine = new Machine();
      try {
        const output = program([input, ...variables], machine);
        if (meter.steps + machine.steps > STEPS_IN_ALL) {
          machine.fail(
            `The program is too slow: the check stops after ${numeral(STEPS_IN_ALL)} steps in all.`,
          );
        }
        const place = placeOf(output);
        if (place < 0) return { kind: "outside", size, input, output: asElement(output) };
        const earlier = sources.get(place);
        if (earlier !== undefined) {
          return { kind: "collision", size, earlier, input, output: to[place] };
        }
        sources.set(place, input);
      } catch (error) {
        return { kind: "stopped", size, input, fault: faultOf(error) };
      } finally {
        meter.steps += machine.steps;
        meter.largest = Math.max(meter.largest, machine.largest);
      }
    }
    tables.push([...sources.keys()]);
  }
  return tables;
}

interface Pair {
  readonly size: Size;
  readonly x: Element;
  readonly y: Element;
}

function carried(pairs: readonly Pair[], { from, to }: Target["statistics"]): Pass["carried"] {
  const becomes = (before: NamedRule, after: NamedRule) =>
    pairs.every(({ size, x, y }) => compare(before.rule(x, size), after.rule(y, size)) === 0);
  return from.flatMap((before) =>
    to.filter((after) => becomes(before, after)).map(({ title }) => [before.title, title] as const),
  );
}
