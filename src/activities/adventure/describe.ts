/** Moves in words. */
import { type Edit, edited } from "../../math/adventure/edits.ts";
import type { Game, Part } from "../../math/adventure/game.ts";
import { amountsName, partName } from "../../math/adventure/wording.ts";
import { contents, emptyHanded } from "../../math/adventure/world.ts";
import { here, isEdit, type Move, type State } from "./state.ts";

const PART_SET = {
  "set-node": "node",
  "set-connection": "connection",
  "set-link": "link",
} as const;

/** The part that an edit adds, alters or removes. */
export function partOf(edit: Edit): Part | undefined {
  if (edit.type === "rewrite") return undefined;
  return { part: edit.type === "remove" ? edit.part : PART_SET[edit.type], index: edit.index };
}

function editName(game: Game, edit: Edit, tense: "order" | "past"): string {
  const verb = (order: string, past: string) => (tense === "order" ? order : `You ${past}`);
  const part = partOf(edit);
  if (!part) return `${verb("Rewrite", "rewrote")} the game.`;
  const isNew = part.index === game[`${part.part}s`].length;
  const old = isNew ? "" : partName(game, part);
  if (edit.type === "remove") return `${verb("Remove", "removed")} “${old}”.`;
  const now = partName(edited(game, edit), part);
  if (isNew) return `${verb("Add", "added")} “${now}”.`;
  if (now === old) return `${verb("Move", "moved")} “${now}”.`;
  return `${verb("Change", "changed")} “${old}” to “${now}”.`;
}

function arrival(before: State, after: State): string {
  const { game, world } = after;
  const position = here(after);
  if (!position) return "";
  const had = here(before)?.inventory ?? emptyHanded(world);
  function change(verb: string, sign: number): string {
    const difference = had.map((count, slot) => sign * ((position?.inventory[slot] ?? 0) - count));
    const amounts = contents(world, difference);
    return amounts.length > 0 ? ` You ${verb} ${amountsName(game, amounts)}.` : "";
  }
  return `${game.nodes[position.location].name}.${change("lost", -1)}${change("gained", 1)}`;
}

export function describe(before: State, move: Move, after: State): string {
  if (isEdit(move)) return editName(before.game, move, "past");
  switch (move.type) {
    case "start":
      return `You started at ${arrival(before, after)}`;
    case "go":
      return `You went to ${arrival(before, after)}`;
    case "roll":
      return `The die sent you to ${arrival(before, after)}`;
    case "restart":
      return "You went back to the start, empty-handed.";
    case "claim":
      return "You said that you were trapped.";
  }
}

/** What to do, as a hint puts it. `after` is the state that the move leads to. */
export function instruction(before: State, move: Move, after: State): string {
  if (isEdit(move)) return editName(before.game, move, "order");
  if (move.type === "roll") return "Roll the die.";
  if (move.type === "claim") return "You are in a trap already. Say so.";
  const position = here(after);
  if (move.type === "restart" || !position) return "Go back to the start.";
  const verb = move.type === "start" ? "Start at" : "Go to";
  return `${verb} ${after.game.nodes[position.location].name}.`;
}
