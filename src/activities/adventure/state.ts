import * as v from "valibot";
import type { Edit } from "../../math/adventure/edits.ts";
import {
  FURTHEST_CELL,
  type Game,
  LINK_KINDS,
  LONGEST_NAME,
  MOST_COUNT,
} from "../../math/adventure/game.ts";
import type { Position, Route, World } from "../../math/adventure/world.ts";

export const MODES = ["play", "shortest", "trap", "repair", "design"] as const;

export type Mode = (typeof MODES)[number];

export const PLAY_LIMITS = { nodes: 80, connections: 200, links: 200 };

export interface Puzzle {
  readonly game: Game;
  readonly mode: Mode;
  /** The seed of every roll. */
  readonly dice: string;
  /** What a design must reach: skill's advantage, and the locations in its shortest win. */
  readonly ratio: number;
  readonly length: number;
  readonly edit: boolean;
  readonly analysis: boolean;
  /** Version 1 counted no wrong answers, so none is charged to its attempts. */
  readonly isVersion1?: boolean;
}

export interface State extends Puzzle {
  /** The game as it was set. `game` is the game as it stands. */
  readonly original: Game;
  readonly world: World;
  /** It is empty until one of several starts is settled. */
  readonly route: Route;
  readonly rolls: number;
  /** Whether the student has just said that they are trapped. */
  readonly claimed: boolean;
}

export type Step =
  | { readonly type: "start"; readonly location: number }
  | { readonly type: "go"; readonly connection: number }
  | { readonly type: "roll" }
  | { readonly type: "restart" }
  | { readonly type: "claim" };

export type Move = Step | Edit;

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const index = whole(0, 10_000);
const count = whole(0, MOST_COUNT);
const cell = whole(-FURTHEST_CELL, FURTHEST_CELL);
const named = {
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  at: v.optional(v.tuple([cell, cell])),
};
const node = v.variant("kind", [
  v.object({
    kind: v.literal("location"),
    ...named,
    start: v.boolean(),
    goal: v.boolean(),
    exit: v.picklist(["choice", "random"]),
  }),
  v.object({ kind: v.literal("object"), ...named, countable: v.boolean() }),
]);
const connection = v.object({
  from: index,
  to: index,
  both: v.boolean(),
  requires: v.array(v.object({ object: index, count })),
});
const link = v.object({ kind: v.picklist(LINK_KINDS), from: index, to: index, count });

export const moveSchema: v.GenericSchema<unknown, Move> = v.variant("type", [
  v.object({ type: v.literal("start"), location: index }),
  v.object({ type: v.literal("go"), connection: index }),
  v.object({ type: v.literal("roll") }),
  v.object({ type: v.literal("restart") }),
  v.object({ type: v.literal("claim") }),
  v.object({ type: v.literal("set-node"), index, node }),
  v.object({ type: v.literal("set-connection"), index, connection }),
  v.object({ type: v.literal("set-link"), index, link }),
  v.object({ type: v.literal("remove"), part: v.picklist(["node", "connection", "link"]), index }),
  v.object({
    type: v.literal("rewrite"),
    game: v.object({
      nodes: v.array(node),
      connections: v.array(connection),
      links: v.array(link),
    }),
  }),
]);

export function isEdit(move: Move): move is Edit {
  return "index" in move || "game" in move;
}

/** Whether the task is to change the game, and not to walk through it. */
export function isEditingTask({ mode }: Puzzle): boolean {
  return mode === "repair" || mode === "design";
}

export function mayEdit(puzzle: Puzzle): boolean {
  return isEditingTask(puzzle) || (puzzle.mode === "play" && puzzle.edit);
}

export function here({ route }: State): Position | undefined {
  return route.at(-1);
}

export function hasArrived(state: State): boolean {
  const position = here(state);
  return position !== undefined && state.world.places[position.location].goal;
}

/** Whether chance decides the next step. In every mode but `play` the student chooses for it. */
export function isUpToChance(state: State): boolean {
  const position = here(state);
  return !position || state.world.places[position.location].random;
}

export function mustRoll(state: State): boolean {
  return state.mode === "play" && isUpToChance(state);
}
