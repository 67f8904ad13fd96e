/** Random games: a rambling map with a locked goal, tried until one suits the task. */
import { type Analysis, analyse, limitsOf } from "../../math/adventure/analyse.ts";
import {
  type Connection,
  connection,
  type Game,
  type Link,
  location,
} from "../../math/adventure/game.ts";
import { range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import type { Mode } from "./state.ts";

export const SIZES = { least: 6, usual: 8, most: 20 };

const PLACES = [
  ...["mill", "forge", "well", "inn", "marsh", "wood", "cave", "ford", "barn", "dock", "moor"],
  ...["mine", "fair", "abbey", "quarry", "pond", "ruin", "hill", "glade", "cliff"],
];
const GOALS = ["castle", "tower", "palace", "summit"];
const TOOLS = ["key", "lamp", "rope", "map"];
const TRIES = 5000;
const STATES_PER_TRY = 400;

function locationsOf(size: number, random: Random, withChance: boolean) {
  const names = random.shuffled(PLACES).slice(0, size - 2);
  const inner = names.map((name) =>
    location(name, { exit: withChance && random.below(4) === 0 ? "random" : "choice" }),
  );
  return [
    location("home", { start: true }),
    ...inner,
    location(random.pick(GOALS), { goal: true }),
  ];
}

/** Each location hangs from one of the few before it. A one-way path gets another that leads back. */
function paths(goal: number, random: Random): Connection[] {
  const connections: Connection[] = [];
  for (let to = 1; to < goal; to++) {
    const [from, back] = random.shuffled(range(to).slice(-3));
    const isOneWay = back !== undefined && random.below(2) === 0;
    connections.push(connection(from, to, !isOneWay));
    if (isOneWay) connections.push(connection(to, back));
  }
  return connections;
}

/** The last link is a deprival, which may be all that makes the game unfair. */
function candidate(size: number, random: Random): Game {
  const [goal, coin, tool] = [size - 1, size, size + 1];
  const [mint, store, thief] = random.shuffled(range(goal).slice(1));
  const connections = paths(goal, random);
  const toll = random.below(connections.length);
  const price = [{ object: coin, count: 2 + random.below(2) }];
  const gate = { ...connection(goal - 1, goal), requires: [{ object: tool, count: 1 }] };
  const links: Link[] = [
    { kind: "provides", from: mint, to: coin, count: 1 + random.below(2) },
    { kind: "provides", from: store, to: tool, count: 1 },
    { kind: "deprives", from: thief, to: coin, count: 1 + random.below(3) },
  ];
  return {
    nodes: [
      ...locationsOf(size, random, true),
      { kind: "object", name: "coin", countable: true },
      { kind: "object", name: random.pick(TOOLS), countable: false },
    ],
    connections: [...connections.with(toll, { ...connections[toll], requires: price }), gate],
    links,
  };
}

function suits(game: Game, mode: Mode): boolean {
  const study = (variant: Game): Analysis => analyse(variant, limitsOf(STATES_PER_TRY));
  const { win = [], alwaysWinnable, fairness } = study(game);
  const inventoryMatters = win.some(({ inventory: [coins] }) => coins > 1);
  if (win.length < 6 || !inventoryMatters) return false;
  if (mode === "shortest") return true;
  if (mode === "play") {
    return (
      alwaysWinnable === true && game.nodes.some((node) => "exit" in node && node.exit === "random")
    );
  }
  if (fairness.basis !== "trap" || fairness.route.length < 4) return false;
  const repaired = study({ ...game, links: game.links.slice(0, -1) });
  return repaired.alwaysWinnable === true && repaired.win?.length === win.length;
}

/** A game with no choices in it, for a designer to begin from. */
export function corridor(length: number, random: Random): Game {
  return {
    nodes: locationsOf(length, random, false),
    connections: range(length - 1).map((from) => connection(from, from + 1)),
    links: [],
  };
}

export function generateGame(mode: Mode, size: number, random: Random): Game {
  for (let tries = 0; tries < TRIES; tries++) {
    const game = candidate(size, random);
    if (suits(game, mode)) return game;
  }
  throw new InputError("No game of that size was found for this task. Try another seed.");
}
