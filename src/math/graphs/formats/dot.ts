/** DOT, the language of Graphviz. It keeps a node's label and place, and an edge's weight and arrow. */
import { decodeHTMLStrict } from "entities/decode";
import { checkLimit, NetworkBuilder, type Reading } from "./builder.ts";
import { weightAmong } from "./lines.ts";
import { Tokens } from "./tokens.ts";

const TOKEN = new RegExp(
  [
    String.raw`\s+|//.*|#.*|/\*[^]*?\*/`,
    String.raw`(?<mark>--|->|[{}[\];,=:+])`,
    String.raw`(?<keyword>(?:strict|graph|digraph|subgraph|node|edge)(?![\w\x80-\uffff]))`,
    String.raw`(?<bare>-?[\w.\x80-\uffff]+)`,
    String.raw`"(?<quoted>[^"\\]*(?:\\[^][^"\\]*)*)"`,
    "<(?<html>[^<>]*(?:<[^<>]*>[^<>]*)*)>",
  ].join("|"),
  "iy",
);

export function readDot(text: string): Reading[] {
  const tokens = new Tokens(text, TOKEN);
  const readings: Reading[] = [];
  while (!tokens.done) {
    checkLimit("graphs", readings.push(new DotGraph(tokens).read()));
    tokens.accept(";");
  }
  return readings;
}

/** A method for each rule of the grammar. Those for statements give the vertices that they name. */
class DotGraph {
  private readonly builder = new NetworkBuilder();
  private readonly subgraphs = new Map<string, number[]>();
  private depth = 0;
  /** What `edge [...]` has set, until its block ends. */
  private defaults = new Map<string, string>();
  /** The pairs that a strict graph has joined, since it joins none twice. */
  private joined?: Set<string>;

  constructor(private readonly tokens: Tokens) {}

  read(): Reading {
    if (this.keyword("strict")) this.joined = new Set();
    if (!this.keyword("graph", "digraph")) throw this.tokens.unexpected("“graph” or “digraph”");
    if (!this.tokens.at("{")) this.name();
    this.block();
    return this.builder.finish("dot");
  }

  private keyword(...words: string[]): boolean {
    const { kind, text } = this.tokens.next;
    const found = kind === "keyword" && words.includes(text.toLowerCase());
    if (found) this.tokens.take();
    return found;
  }

  private name(): string {
    const { tokens } = this;
    if (tokens.next.kind === "bare") return tokens.take().text;
    if (tokens.next.kind === "html") return withoutTags(tokens.take().text);
    let name = "";
    do {
      if (tokens.next.kind !== "quoted") throw tokens.unexpected("a name");
      name += tokens.take().text.replaceAll("\\\n", "").replaceAll('\\"', '"');
    } while (tokens.accept("+"));
    return name;
  }

  private block(): number[] {
    const { tokens, defaults } = this;
    const named = new Set<number>();
    checkLimit("levels of nesting", ++this.depth);
    tokens.expect("{");
    while (!tokens.accept("}")) {
      if (tokens.done) throw tokens.unexpected("a closing “}”");
      if (tokens.accept(";", ",")) continue;
      for (const vertex of this.statement()) named.add(vertex);
    }
    this.depth--;
    this.defaults = defaults;
    return [...named];
  }

  private statement(): number[] {
    const { tokens, builder } = this;
    const forEdges = this.keyword("edge");
    if (forEdges || this.keyword("graph", "node")) {
      const attributes = this.attributes();
      if (forEdges) this.defaults = new Map([...this.defaults, ...attributes]);
      return [];
    }
    const subgraph = this.subgraph();
    const names = subgraph ? [] : this.nodeList();
    if (names.length === 1 && tokens.accept("=")) {
      this.name();
      return [];
    }

    const ends = [subgraph ?? names.map((name) => builder.vertex(name))];
    const arrows: boolean[] = [];
    while (tokens.at("--", "->")) {
      arrows.push(tokens.take().text === "->");
      ends.push(this.subgraph() ?? this.nodeList().map((name) => builder.vertex(name)));
    }
    const attributes = this.attributes();
    for (const [i, arrow] of arrows.entries()) {
      for (const u of ends[i]) for (const v of ends[i + 1]) this.link(u, v, arrow, attributes);
    }
    if (ends.length === 1) for (const name of names) this.decorate(name, attributes);
    return ends.flat();
  }

  private link(u: number, v: number, arrow: boolean, own: Map<string, string>): void {
    const pair = String(arrow || u < v ? [u, v] : [v, u]);
    if (this.joined?.has(pair)) return;
    this.joined?.add(pair);
    const attribute = (name: string) => own.get(name) ?? this.defaults.get(name);
    const direction = attribute("dir") ?? (arrow ? "forward" : "none");
    const weight = weightAmong(attribute);
    this.builder.link(u, v, {
      arrow: direction === "forward",
      backwards: direction === "back",
      weight,
    });
  }

  /** A subgraph that is opened again goes on from what it held. */
  private subgraph(): number[] | undefined {
    if (!this.keyword("subgraph")) return this.tokens.at("{") ? this.block() : undefined;
    if (this.tokens.at("{")) return this.block();
    const name = this.name();
    const members = [...new Set([...(this.subgraphs.get(name) ?? []), ...this.block()])];
    this.subgraphs.set(name, members);
    return members;
  }

  private nodeList(): string[] {
    const names: string[] = [];
    do {
      names.push(this.name());
      // A port says where on the node an edge ends.
      while (this.tokens.accept(":")) this.name();
    } while (this.tokens.accept(","));
    return names;
  }

  private attributes(): Map<string, string> {
    const { tokens } = this;
    const found = new Map<string, string>();
    while (tokens.accept("[")) {
      while (!tokens.accept("]")) {
        const key = this.name();
        tokens.expect("=");
        found.set(key, this.name());
        tokens.accept(",", ";");
      }
    }
    return found;
  }

  private decorate(name: string, attributes: Map<string, string>): void {
    const vertex = this.builder.vertex(name);
    const label = attributes.get("label");
    if (label !== undefined) this.builder.label(vertex, shownText(label, name));
    const [x, y] = (attributes.get("pos") ?? "").split(",").map(Number.parseFloat);
    this.builder.place(vertex, [x, 0 - y]);
  }
}

/** In a label, `\N` is the node's name and `\n`, `\l` and `\r` end a line. */
function shownText(label: string, name: string): string {
  const unescaped = label.replace(/\\(.)/g, (_, letter: string) => {
    if (letter === "N") return name;
    return "nlr".includes(letter) ? "\n" : letter;
  });
  return decodeHTMLStrict(unescaped);
}

function withoutTags(html: string): string {
  return html.replace(/<(?:br|\/td)[^>]*>/gi, " ").replace(/<[^>]*>/g, "");
}
