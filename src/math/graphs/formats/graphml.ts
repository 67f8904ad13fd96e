/** GraphML, with the labels and positions that yEd, Gephi, igraph and NetworkX put in it. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import { weightAmong } from "./lines.ts";

/** What a graph needs from the file round it. */
interface Context {
  /** The name of the attribute that each `key` stands for. */
  readonly keys: ReadonlyMap<string, string>;
  /** What an edge has for an attribute that it does not give. */
  readonly defaults: ReadonlyMap<string | undefined, string | undefined>;
  errorAt(element: XmlElement, cause: string): InputError;
}

export function readGraphMl(text: string): Reading[] {
  const root = parseRoot(text);
  if (!root || localName(root) !== "graphml") {
    throw new InputError("this is XML, but not GraphML. Export the graph as GraphML.");
  }
  const keys = new Map(
    children(root, "key").map(({ attributes }) => [
      attributes.id,
      (attributes["attr.name"] ?? attributes.id ?? "").toLowerCase(),
    ]),
  );
  const defaults = new Map(
    children(root, "key")
      .filter(({ attributes }) => attributes.for === "edge")
      .map((key) => [keys.get(key.attributes.id), children(key, "default")[0]?.text]),
  );
  const errorAt = ({ start }: XmlElement, cause: string) =>
    errorOnLine(text.slice(0, start).split("\n").length, cause);
  return children(root, "graph").map((graph) => readGraph(graph, { keys, defaults, errorAt }));
}

function parseRoot(text: string): XmlElement | null {
  const body = text.trimStart();
  // XML allows nothing before its declaration, so blank lines move to where they keep the count.
  const blank = text.slice(0, text.length - body.length);
  try {
    return parseXml(body.replace(">", `>${blank}`), { includeOffsets: true }).root;
  } catch (error) {
    // The parser recurses, so it runs out of stack on a file that nests without end.
    if (error instanceof RangeError) checkLimit("levels of nesting", Infinity);
    if (!(error instanceof XmlError)) throw error;
    const [cause] = error.message.split(" (line ");
    throw errorOnLine(error.line, `the XML is broken. ${cause}.`);
  }
}

function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

function children(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children
    .filter((child) => child instanceof XmlElement)
    .filter((child) => name === undefined || localName(child) === name);
}

function descendants(parent: XmlElement, depth = 1): XmlElement[] {
  checkLimit("levels of nesting", depth);
  return children(parent).flatMap((child) => [child, ...descendants(child, depth + 1)]);
}

/** A node may hold a graph of its own. Its nodes and edges join the rest. */
function readGraph(graph: XmlElement, context: Context): Reading {
  const builder = new NetworkBuilder();
  const parts = descendants(graph).filter(
    ({ parent }) => parent instanceof XmlElement && localName(parent) === "graph",
  );
  for (const part of parts) {
    if (localName(part) === "node") addNode(builder, part, context);
    if (localName(part) === "hyperedge") {
      throw context.errorAt(part, "a hyperedge has no place in a graph.");
    }
  }
  for (const edge of parts.filter((part) => localName(part) === "edge")) {
    const [u, v] = ["source", "target"].map((end) => {
      const id = edge.attributes[end];
      if (id === undefined) throw context.errorAt(edge, `this edge has no ${end}.`);
      const vertex = builder.find(id);
      if (vertex === undefined) throw context.errorAt(edge, `no node has the id ${quote(id)}.`);
      return vertex;
    });
    const byDefault = String(graph.attributes.edgedefault === "directed");
    const arrow = (edge.attributes.directed ?? byDefault) === "true";
    const weight = weightAmong((name) => datum(edge, name, context) ?? context.defaults.get(name));
    builder.link(u, v, { arrow, weight });
  }
  return builder.finish("graphml");
}

function addNode(builder: NetworkBuilder, node: XmlElement, context: Context): void {
  const { errorAt } = context;
  const { id } = node.attributes;
  if (id === undefined) throw errorAt(node, "this node has no id.");
  if (builder.find(id) !== undefined) {
    throw errorAt(node, `an earlier node has the id ${quote(id)}.`);
  }
  const vertex = builder.vertex(id);

  const value = (name: string) => datum(node, name, context);
  builder.label(vertex, value("label") ?? value("name") ?? "");

  const drawn = children(node, "data").flatMap((data) => descendants(data));
  const box = drawn.find((part) => localName(part) === "Geometry")?.attributes;
  const middle = (low: string, size = "0") => Number(low) + Number(size) / 2;
  builder.place(
    vertex,
    box
      ? [middle(box.x, box.width), middle(box.y, box.height)]
      : [Number(value("x")), Number(value("y"))],
  );
}

function datum(owner: XmlElement, name: string, { keys }: Context): string | undefined {
  const data = children(owner, "data");
  const captions = name === "label" ? data.flatMap((one) => descendants(one)).map(captionIn) : [];
  const named = data.find(({ attributes: { key } }) => (keys.get(key) ?? key) === name);
  return captions.find((text) => text?.trim()) ?? named?.text;
}

/** A label as yEd writes it, on the desktop or on the web. */
function captionIn(element: XmlElement): string | undefined {
  if (localName(element) === "Label") return element.attributes.Text;
  return ["NodeLabel", "EdgeLabel", "Label.Text"].includes(localName(element))
    ? element.text
    : undefined;
}
