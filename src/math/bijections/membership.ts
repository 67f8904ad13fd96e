/** What a level knows of its families without listing them. */
import { InputError } from "../../text/input-error.ts";
import { list, quote } from "../../text/words.ts";
import { compileAuthored } from "../language/authored.ts";
import { type Element, isElement, kindOf, partsOf, show } from "../language/values.ts";
import { range } from "../lists.ts";
import { seededRandom } from "../random.ts";
import { LARGE_ELEMENTS, type Large } from "./direct.ts";
import { type Objection, type Size, sizeVariables } from "./family.ts";
import type { LevelFile } from "./level-file.ts";

const RANDOM_BOUND = 1_000_000;

/** The kinds of value that these elements have at each depth. */
function kindsByDepth(elements: readonly Element[]): Set<string>[] {
  if (elements.length === 0) return [];
  return [new Set(elements.map(kindOf)), ...kindsByDepth(elements.flatMap(partsOf))];
}

/** Compares a value with the kinds that `members` are made of, and then tries each condition. */
export function objectionOf(file: LevelFile, members: readonly Element[]): Objection {
  const kinds = kindsByDepth(members);
  const inputs = ["x", ...Object.keys(sizeVariables({ n: 0, k: file.k }))];
  const conditions = Object.entries(file.to.conditions).map(([clause, source]) => ({
    clause,
    holds: compileAuthored(`“to”, “conditions”, ${quote(clause)}`, source, inputs),
  }));

  return (y, size) => {
    for (const [depth, found] of kindsByDepth([y]).slice(0, kinds.length).entries()) {
      const stray = [...found].find((kind) => !kinds[depth].has(kind));
      if (!stray) continue;
      const wanted = list([...kinds[depth]], "or");
      return depth === 0
        ? `it is ${stray}, and must be ${wanted}`
        : `it holds ${stray} where there must be ${wanted}`;
    }
    return conditions.find(({ holds }) => {
      try {
        return holds([y, ...Object.values(sizeVariables(size))]) !== true;
      } catch (error) {
        if (error instanceof InputError) return true;
        throw error;
      }
    })?.clause;
  };
}

/**
 * Runs the level's maker of elements on lists of random numbers. Every second list differs from the
 * one before in a single place, since a map that forgets something confuses near neighbours.
 */
export function sampleOf(source: string, size: Size): Large {
  const place = "“large”, “element”";
  const variables = sizeVariables(size);
  const make = compileAuthored(place, source, [...Object.keys(variables), "random"]);
  const random = seededRandom("large elements");
  const draw = () => random.below(RANDOM_BOUND);
  const lists = range(LARGE_ELEMENTS / 2).flatMap(() => {
    const numbers = range(2 * size.n).map(draw);
    return [numbers, numbers.with(random.below(size.n), draw())];
  });
  const elements = lists.map((numbers) => {
    const made = make([...Object.values(variables), numbers]);
    if (isElement(made)) return made;
    throw new InputError(`${place}: ${show(made, 40)} is too large to be an element.`);
  });
  return { size, elements: [...new Map(elements.map((x) => [show(x), x])).values()] };
}
