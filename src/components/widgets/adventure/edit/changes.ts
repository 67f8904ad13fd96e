/** The edits that the controls of the diagram stand for. */
import { addConnection, addLink, type Edit } from "../../../../math/adventure/edits.ts";
import {
  connection,
  type Game,
  type GameNode,
  type Link,
  location,
  type Part,
} from "../../../../math/adventure/game.ts";
import type { Point } from "../../../../math/geometry.ts";

export type Drawable = "connection" | Link["kind"];

/** Draws a wire from the selected part to a node. From a connection, only a requirement can go. */
export function drawn(game: Game, from: Part, kind: Drawable, to: number): Edit {
  const { index } = from;
  if (from.part === "connection") {
    const old = game.connections[index];
    const requires = [...old.requires, { object: to, count: 1 }];
    return { type: "set-connection", index, connection: { ...old, requires } };
  }
  if (kind === "connection") return addConnection(game, connection(index, to));
  return addLink(game, { kind, from: index, to, count: 1 });
}

export function newNode({ nodes }: Game, kind: GameNode["kind"]): Edit {
  const stem = kind === "object" ? "item" : "room";
  let number = 1;
  while (nodes.some(({ name }) => name === `${stem} ${number}`)) number++;
  const name = `${stem} ${number}`;
  const node = kind === "object" ? { kind, name, countable: false } : location(name);
  return { type: "set-node", index: nodes.length, node };
}

/** Moves a node to a cell. Any node that was there takes its place. */
export function moved(game: Game, index: number, at: Point): Edit | undefined {
  const node = game.nodes[index];
  const other = game.nodes.findIndex((each) => String(each.at) === String(at));
  if (other === index) return undefined;
  if (other < 0) return { type: "set-node", index, node: { ...node, at } };
  const nodes = game.nodes
    .with(index, { ...node, at })
    .with(other, { ...game.nodes[other], at: node.at });
  return { type: "rewrite", game: { ...game, nodes } };
}
