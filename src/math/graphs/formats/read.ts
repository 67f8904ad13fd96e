/** Chooses the reader for a graph. A page fetches only the one that it needs. */

import { InputError } from "../../../text/input-error.ts";
import { nearest, quote } from "../../../text/words.ts";
import { GRAPH_NAMES } from "../named.ts";
import { namedNetwork } from "../named-networks.ts";
import type { Reading } from "./builder.ts";
import type { Format } from "./format.ts";
import { masked } from "./lines.ts";

/** Enough of a file to tell what it is. */
const SAMPLE = 20_000;

/** A format that declares itself, by a signature in its text or else by the ending of its name. */
interface Declared {
  readonly format: Format;
  readonly signature?: RegExp;
  readonly ending: RegExp;
  load(): Promise<(text: string) => Reading | Reading[]>;
}

const DECLARED: readonly Declared[] = [
  {
    format: "graphml",
    signature: /^\s*<(?:\?xml|graphml|gexf|!--|!DOCTYPE)/,
    ending: /\.graphml$/i,
    load: async () => (await import("./graphml.ts")).readGraphMl,
  },
  {
    format: "dimacs",
    signature: /^ {0,9}p[ \t]+[a-z]{2,}[ \t]+\d+[ \t]+\d+\s*$/im,
    ending: /\.(?:col|clq|dimacs)$/i,
    load: async () => (await import("./dimacs.ts")).readDimacs,
  },
  {
    format: "dot",
    signature: /^[ \t]{0,9}(?:strict\s+)?(?:di)?graph\b(?:\s+(?:"[^"]*"|[^\s{"=]+))?\s*\{/im,
    ending: /\.(?:dot|gv)$/i,
    load: async () => (await import("./dot.ts")).readDot,
  },
  {
    format: "gml",
    signature: /(?:^|\s)graph\s*\[\s*(?:[#\]]|[a-z]\w*[\s[])/i,
    ending: /\.gml$/i,
    load: async () => (await import("./gml.ts")).readGml,
  },
  {
    format: "graph6",
    ending: /\.(?:g6|graph6|s6|sparse6)$/i,
    load: async () => (await import("./graph6.ts")).readGraph6,
  },
];

/** Formats that would otherwise be misread as a table. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/^\*vertices\b/im, "Pajek"],
  [/^%%MatrixMarket/i, "Matrix Market"],
  [/^\s*(?:>>digraph6<<|&[?-~]+\s*$)/, "digraph6"],
  [/^nodedef>/i, "GDF"],
  [/^\d+(?: .*)?\n#\n\d+ \d+/m, "TGF"],
  [/["'](?:nodes|links|edges|elements)["']\s*:\s*\[\s*\{\s*["']\w+["']\s*:/, "node-link JSON"],
  [/^\s*<(?:html|table)\b/i, "HTML"],
  [/^LEDA\.GRAPH/m, "LEDA"],
  [/^DL +n ?= ?\d/im, "UCINET DL"],
  [/^IGRAPH /m, "igraph’s summary"],
  [/^N=\d+\n\d+:.* (?:0|-1)$/m, "the Planarity Suite’s format"],
  [/\\begin\{tikzpicture\}/, "TikZ"],
];

/** Every graph in a file. Rejects with an `InputError` if it is broken, ambiguous or too large. */
export async function readGraphs(raw: string, fileName = "", format?: Format): Promise<Reading[]> {
  const text = raw
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/[\uFEFF\u200B]/g, "")
    .replace(/[\u00A0\u202F]/g, " ");
  const declared = format ? DECLARED.find((one) => one.format === format) : detect(text, fileName);
  const readings = declared
    ? [(await declared.load())(text)].flat()
    : (await import("./plain-text.ts")).readPlainText(text, fileName, format);
  if (readings.length === 0) throw new InputError("there is no graph in it.");
  return readings;
}

function detect(text: string, fileName: string): Declared | undefined {
  const sample = text.slice(0, SAMPLE);
  const declared =
    DECLARED.find(({ signature }) => signature?.test(masked(sample))) ??
    DECLARED.find(({ ending }) => ending.test(fileName));
  const foreign = !declared && FOREIGN.find(([signature]) => signature.test(sample));
  if (!foreign) return declared;
  throw new InputError(`${foreign[1]} is not read. Export the graph as GraphML, GML or CSV.`);
}

/** What someone typed for a graph: a name, or the text of a file. */
export async function readTypedGraph(text: string, format?: Format): Promise<Reading[]> {
  if (format) return readGraphs(text, "", format);
  const named = namedNetwork(text);
  if (named) return [{ network: named, notices: [] }];

  // One word, or one long word and a number, is far more likely a slip than a tiny graph.
  const word = text.trim();
  const meant = nearest(word, GRAPH_NAMES);
  const looksNamed = /^[\p{L}\d]{2,}$/u.test(word) || (meant && /^\p{L}{3,}-\S+$/u.test(word));
  if (looksNamed && !(await import("./graph6.ts")).isGraph6(word)) {
    const advice = meant ? `Did you mean ${quote(meant)}?` : "Try petersen, K5 or a-b b-c c-a.";
    throw new InputError(`no graph is called ${quote(word)}. ${advice}`);
  }
  return readGraphs(text);
}
