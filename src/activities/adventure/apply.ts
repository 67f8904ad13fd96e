import { type Edit, edited } from "../../math/adventure/edits.ts";
import { excess, type Game, missingEnd } from "../../math/adventure/game.ts";
import { layOut } from "../../math/adventure/layout.ts";
import { amountsName } from "../../math/adventure/wording.ts";
import {
  beginAt,
  beginnings,
  holds,
  type Position,
  type Route,
  successors,
  take,
  type World,
  worldOf,
} from "../../math/adventure/world.ts";
import { seededRandom } from "../../math/random.ts";
import { verbatim } from "../../text/verbatim.ts";
import { quote } from "../../text/words.ts";
import { RefusedMove } from "../activity.ts";
import { refuseUnless } from "../kit/moves.ts";
import { here, isEdit, type Move, mayEdit, mustRoll, PLAY_LIMITS, type State } from "./state.ts";

/** With only one start there is nothing to settle, so play begins there. */
export function openingRoute(world: World): Route {
  return world.starts.length === 1 ? beginnings(world) : [];
}

/** Where the next step can lead. */
export function waysOn(state: State): Position[] {
  const position = here(state);
  return position ? successors(state.world, position) : beginnings(state.world);
}

export function apply(before: State, move: Move): State {
  const state = { ...before, claimed: false };
  if (isEdit(move)) return applyEdit(state, move);
  const stepTo = (position: Position) => ({ ...state, route: [...state.route, position] });
  switch (move.type) {
    case "start":
      return stepTo(start(state, move.location));
    case "go":
      return stepTo(go(state, move.connection));
    case "roll":
      return { ...stepTo(roll(state)), rolls: state.rolls + 1 };
    case "restart":
      return { ...state, route: openingRoute(state.world) };
    case "claim":
      if (state.mode !== "trap") throw new RefusedMove("This puzzle does not ask for a trap.");
      refuseUnless(here(state), "Choose a start first.");
      return { ...state, claimed: true };
  }
}

function start(state: State, location: number): Position {
  if (here(state)) throw new RefusedMove("Play has already begun.");
  if (mustRoll(state)) throw new RefusedMove("Chance picks the start. Roll the die.");
  refuseUnless(state.world.starts.includes(location), "That is not a start.");
  return beginAt(state.world, location);
}

function go(state: State, connection: number): Position {
  const { game, world } = state;
  const position = here(state);
  refuseUnless(position, "Play has not begun yet.");
  const exit = world.places[position.location].exits.find((way) => way.connection === connection);
  refuseUnless(exit, "That is not an exit from here.");
  if (!holds(position.inventory, exit.requires)) {
    const needs = amountsName(game, exit.requires);
    throw new RefusedMove(
      verbatim(`The way to ${game.nodes[exit.to].name} is locked. It needs ${needs}.`),
    );
  }
  if (mustRoll(state)) throw new RefusedMove("Chance picks the exit here. Roll the die.");
  return take(world, position.inventory, exit);
}

function roll(state: State): Position {
  refuseUnless(mustRoll(state), "There is no die to roll. The choice is yours.");
  const ways = waysOn(state);
  if (ways.length === 0) throw new RefusedMove("No exit is open.");
  return seededRandom(`${state.dice} ${state.rolls}`).pick(ways);
}

function applyEdit(state: State, edit: Edit): State {
  refuseUnless(mayEdit(state), "This game cannot be edited.");
  refuseUnless(isInRange(state.game, edit), "The game has no such part.");
  const changed = edited(state.game, edit);
  const nonsense = nonsenseIn(changed);
  if (nonsense) throw new RefusedMove(verbatim(nonsense));
  const game = layOut(changed);
  const world = worldOf(game);
  return { ...state, game, world, route: openingRoute(world) };
}

function isInRange(game: Game, edit: Edit): boolean {
  if (edit.type === "rewrite") return true;
  if (edit.type === "remove") return edit.index < game[`${edit.part}s`].length;
  const lists = {
    "set-node": game.nodes,
    "set-connection": game.connections,
    "set-link": game.links,
  };
  return edit.index <= lists[edit.type].length;
}

function firstRepeat<T>(items: readonly T[], key: (item: T) => string): T | undefined {
  const keys = items.map(key);
  return items.find((_, index) => keys.indexOf(keys[index]) < index);
}

/** Why a game could not be written in a file, if it could not. Breaking a structural rule is allowed. */
function nonsenseIn(game: Game): string | undefined {
  const { nodes, connections, links } = game;
  const over = excess(game, PLAY_LIMITS);
  if (over) return `A game to play may have ${over}.`;
  const missing = missingEnd(game);
  if (missing) return `A game needs a ${missing}. Make another location a ${missing} first.`;
  if (nodes.some(({ name }) => name.trim() === "")) return "A name cannot be blank.";
  const twin = firstRepeat(nodes, ({ kind, name }) => `${kind} ${name}`);
  if (twin) return `Another ${twin.kind} is called ${quote(twin.name)}.`;
  if ([...connections, ...links].some(({ from, to }) => Math.max(from, to) >= nodes.length)) {
    return "The game has no such node.";
  }

  const mustBeObjects = [
    ...links.flatMap(({ kind, from, to }) => (kind === "requires" ? [from, to] : [])),
    ...connections.flatMap(({ requires }) => requires.map(({ object }) => object)),
  ];
  if (mustBeObjects.some((node) => nodes.at(node)?.kind !== "object")) {
    return "A requirement must lead from a connection or an object to an object.";
  }
  const repeats =
    firstRepeat(links, ({ kind, from, to }) => `${kind} ${from} ${to}`) ??
    connections.find(
      ({ requires }) => new Set(requires.map(({ object }) => object)).size < requires.length,
    );
  return repeats && "That link is already there. Change its count instead.";
}
