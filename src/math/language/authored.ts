/** Code from a level or a question. Its mistakes are the author's, so they say where it stands. */
import { InputError } from "../../text/input-error.ts";
import { Machine, ProgramError } from "./machine.ts";
import { itemsOf } from "./operands.ts";
import { compileEither, type Program } from "./program.ts";
import type { Library } from "./scope.ts";
import { lineOf } from "./syntax.ts";
import { type Element, isElement, show, type Value } from "./values.ts";

/** Listing a family takes more than mapping one element. */
const LISTING_STEPS = 50_000_000;

export function compileAuthored(
  place: string,
  source: string,
  inputs: readonly string[],
  library?: Library,
): Program {
  function blame(error: unknown, values: readonly Value[] = []): never {
    if (!(error instanceof ProgramError)) throw error;
    const given = values.map((value, i) => `, ${inputs[i]} = ${show(value, 60)}`).join("");
    throw new InputError(
      `${place}, line ${lineOf(source, error.span)} of its code${given}: ${error.message}`,
    );
  }
  try {
    const program = compileEither(source, inputs, library);
    return (values, machine) => {
      try {
        return program(values, machine);
      } catch (error) {
        return blame(error, values);
      }
    };
  } catch (error) {
    return blame(error);
  }
}

/** Runs code that lists some objects, and checks that it gives each of them once. */
export function listAuthored(place: string, program: Program, values: readonly Value[]): Element[] {
  const machine = new Machine(LISTING_STEPS);
  const listed = program(values, machine);
  if (typeof listed !== "object") {
    throw new InputError(`${place}: it must give a list, not ${show(listed, 60)}.`);
  }
  const seen = new Set<string>();
  return itemsOf(listed, machine).map((item) => {
    if (!isElement(item)) {
      throw new InputError(`${place}: ${show(item, 40)} is too large to be an element.`);
    }
    const text = show(item);
    if (seen.has(text)) throw new InputError(`${place}: it lists ${show(item, 60)} twice.`);
    seen.add(text);
    return item;
  });
}
