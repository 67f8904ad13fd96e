/**
 * Tells a rule from a table. Two families of one size can always be paired by listing both, and that
 * proves nothing. A rule takes time that is polynomial in n, and a listing does not, so a program is
 * also run on a few elements of a size at which no family can be listed. Places can be calculated
 * without listing, but only with numbers that grow as the family does, so those are looked for too.
 */
import { Machine, OverBudget, ProgramError } from "../language/machine.ts";
import type { Program } from "../language/program.ts";
import { asElement, faultOf } from "../language/trace.ts";
import { type Element, isElement, show, type Value } from "../language/values.ts";
import { type Board, finder, type Objection, type Size, sizeVariables } from "./family.ts";
import type { Failure } from "./outcome.ts";

/** Enough for a rule that is cubic in n, at the largest size that any of our levels uses. */
const STEPS_ON_A_LARGE_ELEMENT = 25_000_000;

/** Once a program has taken this many, it is given no further large element. */
const STEPS_ON_LARGE_ELEMENTS = 30_000_000;

/** The look for a listing ends here, so that a program that never stops is soon told so. */
const STEPS_IN_LOOKING = 2_000_000;

/** Far above any position, part or height in an element. */
const COUNTING_NUMBER = 100_000;

/** A program may have good reason to list a few things, such as the pairs of steps. */
const FEW = 16;

export const LARGE_ELEMENTS = 24;

/** Some different elements of the first family, at a size that is too large to list. */
export interface Large {
  readonly size: Size;
  readonly elements: readonly Element[];
}

export interface Meter {
  steps: number;
  /** The largest number that the program has worked with. */
  largest: number;
}

/** Runs the program on one element of each board, to see whether the library lists either family. */
export function findListing(
  program: Program,
  boards: readonly Board[],
  meter: Meter,
): Failure | undefined {
  for (const board of boards.filter(({ from }) => from.length > FEW)) {
    const input = board.from[Math.floor(board.from.length / 2)];
    if (listsAFamily(program, board, input, meter)) {
      return { kind: "indirect", sign: "listing", size: board.size, input };
    }
    if (meter.steps > STEPS_IN_LOOKING) break;
  }
  return undefined;
}

function listsAFamily(program: Program, board: Board, input: Element, meter: Meter): boolean {
  const { size, from, to } = board;
  const machine = new Machine();
  let listed = false;
  machine.onListing = (objects: readonly Value[]) => {
    if (listed || objects.length < from.length) return;
    const placeOf = finder(objects);
    listed = [from, to].some((family) => family.every((member) => placeOf(member) >= 0));
  };
  try {
    program([input, ...Object.values(sizeVariables(size))], machine);
  } catch (error) {
    // The check of every element will find it again, on the smallest that shows it.
    if (!(error instanceof ProgramError)) throw error;
  }
  meter.steps += machine.steps;
  return listed;
}

/** A map that is known to be a rule may be worked out with numbers of any size. */
export function runOnLarge(
  program: Program,
  { size, elements }: Large,
  objection: Objection,
  isKnown: boolean,
  meter: Meter,
): Failure | undefined {
  const lastStart = meter.steps + STEPS_ON_LARGE_ELEMENTS;
  // A large constant is no sign of counting, and it has been met already.
  const ceiling = isKnown ? Infinity : Math.max(COUNTING_NUMBER, 2 * meter.largest);
  const sources = new Map<string, Element>();
  for (const input of elements) {
    if (meter.steps > lastStart) break;
    const machine = new Machine(STEPS_ON_A_LARGE_ELEMENT);
    let result: Value;
    try {
      result = program([input, ...Object.values(sizeVariables(size))], machine);
    } catch (error) {
      if (error instanceof OverBudget) return { kind: "indirect", sign: "slow", size, input };
      return { kind: "stopped", size, input, fault: faultOf(error) };
    } finally {
      meter.steps += machine.steps;
    }
    if (machine.largest > ceiling) return { kind: "indirect", sign: "numbering", size, input };

    const output = asElement(result);
    const why = isElement(result) ? objection(result, size) : "it is too large";
    if (why) return { kind: "outside", size, input, output, why };
    const earlier = sources.get(show(output));
    if (earlier !== undefined) return { kind: "collision", size, earlier, input, output };
    sources.set(show(output), input);
  }
  return undefined;
}
