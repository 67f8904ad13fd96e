/** Changes to a game, and how many of them lie between two games. */
import { sum } from "../lists.ts";
import type { Connection, Game, GameNode, Link, Part } from "./game.ts";

/** Setting the index just past the end of a list adds to it. */
export type Edit =
  | { readonly type: "set-node"; readonly index: number; readonly node: GameNode }
  | { readonly type: "set-connection"; readonly index: number; readonly connection: Connection }
  | { readonly type: "set-link"; readonly index: number; readonly link: Link }
  | ({ readonly type: "remove" } & Part)
  | { readonly type: "rewrite"; readonly game: Game };

export function edited(game: Game, edit: Edit): Game {
  switch (edit.type) {
    case "set-node":
      return { ...game, nodes: game.nodes.toSpliced(edit.index, 1, edit.node) };
    case "set-connection":
      return { ...game, connections: game.connections.toSpliced(edit.index, 1, edit.connection) };
    case "set-link":
      return { ...game, links: game.links.toSpliced(edit.index, 1, edit.link) };
    case "remove": {
      if (edit.part === "node") return withoutNode(game, edit.index);
      const list = `${edit.part}s` as const;
      return { ...game, [list]: game[list].toSpliced(edit.index, 1) };
    }
    case "rewrite":
      return edit.game;
  }
}

export function addConnection(game: Game, connection: Connection): Edit {
  return { type: "set-connection", index: game.connections.length, connection };
}

export function addLink(game: Game, link: Link): Edit {
  return { type: "set-link", index: game.links.length, link };
}

function withoutNode(game: Game, gone: number): Game {
  const renumber = (node: number) => (node > gone ? node - 1 : node);
  const surviving = <T extends Connection | Link>(links: readonly T[]) =>
    links
      .filter(({ from, to }) => from !== gone && to !== gone)
      .map((link) => ({ ...link, from: renumber(link.from), to: renumber(link.to) }));
  return {
    nodes: game.nodes.toSpliced(gone, 1),
    links: surviving(game.links),
    connections: surviving(game.connections).map((connection) => ({
      ...connection,
      requires: connection.requires
        .filter(({ object }) => object !== gone)
        .map(({ object, count }) => ({ object: renumber(object), count })),
    })),
  };
}

/** What is so of each node, connection and link, filed under its name or its ends. */
function factsOf({ nodes, connections, links }: Game): Map<string, string[]> {
  const facts = new Map<string, string[]>();
  function note(subject: unknown[], fact: unknown): void {
    const key = JSON.stringify(subject);
    facts.set(key, [...(facts.get(key) ?? []), JSON.stringify(fact)]);
  }
  const id = (node: number) => `${nodes[node].kind} ${nodes[node].name}`;

  for (const [index, node] of nodes.entries()) {
    note([id(index)], node.kind === "object" ? node.countable : [node.start, node.goal, node.exit]);
  }
  for (const { from, to, both, requires } of connections) {
    const needs = requires.map(({ object, count }) => `${count} ${id(object)}`).sort();
    note(["connection", ...[id(from), id(to)].sort()], [both || id(from), needs]);
  }
  for (const { kind, from, to, count } of links) note(["link", id(from), id(to)], [kind, count]);
  return facts;
}

function hasNode({ nodes }: Game, { kind, name }: GameNode): boolean {
  return nodes.some((node) => node.kind === kind && node.name === name);
}

/**
 * How many nodes, connections and links were added, removed or altered. Order and layout are free.
 * Removing or renaming a node is one edit, whatever is joined to it.
 */
export function editsBetween(before: Game, after: Game): number {
  const index = before.nodes.findIndex((node) => !hasNode(after, node));
  if (index < 0) return changedFacts(before, after);
  const [gone, heir] = [before.nodes[index], after.nodes.at(index)];
  const isRenamed = heir?.kind === gone.kind && !hasNode(before, heir);
  const edit: Edit = isRenamed
    ? { type: "set-node", index, node: { ...gone, name: heir.name } }
    : { type: "remove", part: "node", index };
  return 1 + editsBetween(edited(before, edit), after);
}

function changedFacts(before: Game, after: Game): number {
  const [old, now] = [factsOf(before), factsOf(after)];
  const changes = [...new Set([...old.keys(), ...now.keys()])].map((subject) => {
    const removed = [...(old.get(subject) ?? [])];
    let added = 0;
    for (const fact of now.get(subject) ?? []) {
      if (removed.includes(fact)) removed.splice(removed.indexOf(fact), 1);
      else added++;
    }
    return Math.max(removed.length, added);
  });
  return sum(changes);
}
