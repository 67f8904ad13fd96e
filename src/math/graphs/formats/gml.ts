/** GML: nested lists of keys and values, as igraph, NetworkX, Gephi and yEd write them. */
import { decodeHTMLStrict } from "entities/decode";
import { errorOnLine } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import { weightAmong } from "./lines.ts";
import { Tokens } from "./tokens.ts";

const TOKEN = /\s+|#.*|(?<mark>[[\]])|"(?<quoted>[^"]*)"|(?<bare>[^\s[\]"]+)/y;

interface Entry {
  readonly key: string;
  readonly line: number;
  /** An entry has a plain value, or else entries of its own. */
  readonly value?: string;
  readonly entries: readonly Entry[];
}

export function readGml(text: string): Reading[] {
  const tokens = new Tokens(text, TOKEN);
  const entries: Entry[] = [];
  while (!tokens.done) entries.push(readEntry(tokens, 1));
  return entries.filter(({ key }) => key === "graph").map(readGraph);
}

function readEntry(tokens: Tokens, depth: number): Entry {
  checkLimit("levels of nesting", depth);
  if (tokens.next.kind !== "bare") throw tokens.unexpected(depth > 1 ? "a key or “]”" : "a key");
  const { text, line } = tokens.take();
  const key = text.toLowerCase();
  const entries: Entry[] = [];
  if (tokens.accept("[")) {
    while (!tokens.accept("]")) entries.push(readEntry(tokens, depth + 1));
    return { key, line, entries };
  }
  if (tokens.done || tokens.at("]")) throw tokens.unexpected(`a value for ${quote(text)}`);
  return { key, line, value: decodeHTMLStrict(tokens.take().text), entries };
}

function within(entry: Entry | undefined, key: string): Entry | undefined {
  return entry?.entries.find((inner) => inner.key === key);
}

function readGraph(graph: Entry): Reading {
  const builder = new NetworkBuilder();
  const arrow = within(graph, "directed")?.value === "1";
  for (const entry of graph.entries) if (entry.key === "node") addNode(builder, entry);
  for (const entry of graph.entries) {
    if (entry.key !== "edge") continue;
    const weight = weightAmong((key) => within(entry, key)?.value);
    builder.link(endOf(builder, entry, "source"), endOf(builder, entry, "target"), {
      arrow,
      weight,
    });
  }
  return builder.finish("gml");
}

function addNode(builder: NetworkBuilder, node: Entry): void {
  const id = within(node, "id")?.value;
  if (id === undefined) throw errorOnLine(node.line, "this node has no id.");
  if (builder.find(id) !== undefined) {
    throw errorOnLine(node.line, `an earlier node has the id ${quote(id)}.`);
  }
  const vertex = builder.vertex(id);
  const label =
    within(node, "label") ?? within(node, "name") ?? within(within(node, "labelgraphics"), "text");
  builder.label(vertex, label?.value ?? "");
  const shape = within(node, "graphics") ?? node;
  builder.place(vertex, [Number(within(shape, "x")?.value), Number(within(shape, "y")?.value)]);
}

function endOf(builder: NetworkBuilder, edge: Entry, end: "source" | "target"): number {
  const id = within(edge, end)?.value;
  if (id === undefined) throw errorOnLine(edge.line, `this edge has no ${end}.`);
  const vertex = builder.find(id);
  if (vertex === undefined) throw errorOnLine(edge.line, `no node has the id ${quote(id)}.`);
  return vertex;
}
