/** Moves of the right shape with the mathematics taken out, for any activity. */
import * as v from "valibot";
import { RefusedMove } from "../../src/activities/activity.ts";

/** Each number and text in a move, with the path to it. */
export function leavesOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

export function withLeaf(move, path, value) {
  if (path.length === 0) return value;
  const copy = structuredClone(move);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

/** The texts that a student would have to type: those where the move takes any text at all. */
export function typedIn(rules, move) {
  return leavesOf(move).filter(
    ({ path, value }) => typeof value === "string" && v.is(rules.move, withLeaf(move, path, "?")),
  );
}

/** The play after a move, or the reason for refusing it. */
export function tryMove(play, move) {
  try {
    return { play: play.after(move), refusal: "" };
  } catch (error) {
    if (!(error instanceof RefusedMove)) throw error;
    return { play, refusal: error.message };
  }
}

export const tryMoves = (start, moves) =>
  moves.reduce((play, move) => tryMove(play, move).play, start);

/** Changes the values in moves to others of the kind that a solution has in the same field. */
export class Guesser {
  constructor(rules, solution, random) {
    Object.assign(this, {
      rules,
      solution,
      random,
      leaves: solution.flatMap((move) => leavesOf(move)),
    });
  }

  another(move, { path, value }) {
    const { random } = this;
    const alike = this.leaves.filter(
      (leaf) => leaf.path[0] === path[0] && typeof leaf.value === typeof value,
    );
    if (typeof value === "number")
      return random.below(Math.max(...alike.map((leaf) => leaf.value), 4) + 2);
    if (typeof value === "boolean") return random.below(2) === 0;
    const isTyped = typedIn(this.rules, move).some((leaf) => String(leaf.path) === String(path));
    if (!isTyped) return path[0] === "type" ? value : random.pick(alike).value;
    return `${random.shuffled([...value]).join("")}${random.below(10)}`;
  }

  /** A move of the solution with every value chosen afresh. */
  guess() {
    const move = this.random.pick(this.solution);
    return leavesOf(move).reduce(
      (sofar, leaf) => withLeaf(sofar, leaf.path, this.another(move, leaf)),
      move,
    );
  }

  /** The solution with one move left out, or one value in one move changed. */
  nearMiss() {
    const { solution, random } = this;
    const index = random.below(solution.length);
    const leaf = random.pick(leavesOf(solution[index]));
    const value = this.another(solution[index], leaf);
    if (value === leaf.value) return solution.toSpliced(index, 1);
    return solution.with(index, withLeaf(solution[index], leaf.path, value));
  }
}
