/** The parts of a game, in words. */
import { list } from "../../text/words.ts";
import type { Game, GameNode, Part, Requirement } from "./game.ts";

/** "key", or "coin × 3". Names are the author's, so no plural is guessed. */
function amountName({ nodes }: Game, { object, count }: Requirement): string {
  const node = nodes[object];
  const counted = count !== 1 || (node.kind === "object" && node.countable);
  return counted ? `${node.name} × ${count}` : node.name;
}

export function amountsName(game: Game, amounts: readonly Requirement[]): string {
  return list(amounts.map((amount) => amountName(game, amount))) || "nothing";
}

function roleOf(node: GameNode): string {
  if (node.kind === "object") return node.countable ? "countable object" : "uncountable object";
  const roles = [node.start && "start", node.goal ? "goal" : `${node.exit} location`];
  return roles.filter(Boolean).join(", ");
}

const VERBS = { provides: "provides", deprives: "takes", requires: "needs" };

export function partName(game: Game, { part, index }: Part): string {
  const name = (node: number) => game.nodes[node].name;
  if (part === "node") return `${name(index)} (${roleOf(game.nodes[index])})`;
  if (part === "link") {
    const { kind, from, to, count } = game.links[index];
    return `${name(from)} ${VERBS[kind]} ${amountName(game, { object: to, count })}`;
  }
  const { from, to, both, requires } = game.connections[index];
  const needs = requires.length > 0 ? `, needing ${amountsName(game, requires)}` : "";
  return `${name(from)} ${both ? "↔" : "→"} ${name(to)}${needs}`;
}

const LONGEST_ROUTE_IN_FULL = 14;

export function routeName({ nodes }: Game, route: readonly { location: number }[]): string {
  const names = route.map(({ location }) => nodes[location].name);
  const isLong = names.length > LONGEST_ROUTE_IN_FULL;
  return (isLong ? [...names.slice(0, 6), "…", ...names.slice(-6)] : names).join(" → ");
}

/** Each node, followed by the links and connections that leave it. */
export function allParts({ nodes, connections, links }: Game): Part[] {
  const leaving = (part: Part["part"], wires: readonly { from: number }[], node: number) =>
    wires.flatMap(({ from }, index): Part[] => (from === node ? [{ part, index }] : []));
  return nodes.flatMap((_, index): Part[] => [
    { part: "node", index },
    ...leaving("link", links, index),
    ...leaving("connection", connections, index),
  ]);
}
