/** The cube's turns, in words. */
import { readFaces } from "../../math/cube/faces.ts";
import { FACES } from "../../math/cube/geometry.ts";
import { written } from "../../math/cube/notation.ts";
import {
  faceTurned,
  isRotation,
  type Metric,
  quartersOf,
  type Turn,
} from "../../math/cube/turns.ts";
import { count, list } from "../../text/words.ts";
import type { State } from "./state.ts";

export function turnCount(turns: number, metric: Metric): string {
  return count(turns, metric === "qtm" ? "quarter turn" : "turn");
}

/** "the right face anticlockwise". */
function motion(turn: Turn): string {
  const face = `the ${faceTurned(turn).name} face`;
  const quarters = quartersOf(turn);
  const direction = quarters > 0 ? "clockwise" : "anticlockwise";
  const way = quarters === 2 ? "half way round" : direction;
  return isRotation(turn) ? `the whole cube ${way}, seen from ${face}` : `${face} ${way}`;
}

/** "R′: the right face anticlockwise". */
export function turnName(turn: Turn): string {
  return `${written(turn)}: ${motion(turn)}`;
}

export function turnMade(turn: Turn): string {
  return `You turned ${motion(turn)} (${written(turn)})`;
}

export function describe(_before: State, turn: Turn, { cube, read }: State): string {
  const solved = readFaces(cube, read).flatMap((reading, face) =>
    reading ? [`${FACES[face].name} ${reading.word}`.trim()] : [],
  );
  const progress =
    solved.length > 0
      ? `${count(solved.length, "face")} solved: ${list(solved)}`
      : "no face solved";
  return `${turnMade(turn)}, leaving ${progress}.`;
}
