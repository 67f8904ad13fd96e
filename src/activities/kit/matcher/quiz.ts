/** Reads a prediction, and shows how to write one, without ever showing an answer. */
import { readElement } from "../../../math/language/literal.ts";
import { type Element, show } from "../../../math/language/values.ts";
import { range } from "../../../math/lists.ts";
import type { Setup } from "./state.ts";

/** An element of the second family, from the largest size on show, that answers no question. */
export function exampleAnswer({ boards, known, quiz }: Setup): Element | undefined {
  const answers = new Set(
    known.flatMap(({ imageOf }) => range(quiz.elements.length).map((q) => show(imageOf(q)))),
  );
  // Those in the middle of a listing are the least special.
  const candidates = boards.toReversed().flatMap(({ to }) => to.slice(Math.floor(to.length * 0.4)));
  return candidates.find((element) => !answers.has(show(element)));
}

/** Throws an `InputError` if it cannot be read. */
export function readAnswer(setup: Setup, question: number, typed: string): Element {
  return readElement(typed, setup.known[0].imageOf(question), () => exampleAnswer(setup));
}
