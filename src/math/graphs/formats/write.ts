/** A network and its drawing, for someone's own notes. */
import { bounds, distanceToSegment, type Point } from "../../geometry.ts";
import { vertexRadius } from "../board.ts";
import { curvePath, flattened } from "../layout/curve.ts";
import { labelFontSize, type Stroke, strokes } from "../layout/strokes.ts";
import { weightText } from "../links.ts";
import { type DrawnNetwork, isSimple, multigraph } from "../network.ts";
import { writeGraph6 } from "./graph6.ts";

interface Writer {
  readonly ending: string;
  readonly type: string;
  write(network: DrawnNetwork): string;
  /** Without it, the format holds any network. */
  holds?(network: DrawnNetwork): boolean;
}

export const WRITERS: Readonly<Record<string, Writer>> = {
  SVG: { write: writeSvg, ending: "svg", type: "image/svg+xml" },
  TikZ: { write: writeTikz, ending: "tex", type: "text/x-tex" },
  DOT: { write: writeDot, ending: "dot", type: "text/vnd.graphviz" },
  graph6: {
    write: (network) => `${writeGraph6(multigraph(network))}\n`,
    holds: isSimple,
    ending: "g6",
    type: "text/plain",
  },
};

/** Longer names go beneath their vertices. */
const fitsInside = (label: string) => [...label].length <= 3;

const document = (lines: readonly string[]) => `${lines.join("\n")}\n`;

const strokesOf = (network: DrawnNetwork) => strokes(network, network.links.map(weightText));

export function writeSvg(network: DrawnNetwork): string {
  const { labels, links, positions } = network;
  const radius = vertexRadius(labels.length);
  const drawn = strokesOf(network);
  const overhang = Math.max(2, ...labels.map((label) => 0.3 * label.length)) * radius;
  const [[left, top], [right, bottom]] = bounds([
    ...positions,
    ...drawn.flatMap(({ curve }) => flattened(curve)),
  ]);
  const box = [
    left - overhang,
    top - 2 * radius,
    right - left + 2 * overhang,
    bottom - top + 5 * radius,
  ].map(Math.round);
  const asXml = (text: string) => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return document([
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" width="${box[2] / 2}" height="${box[3] / 2}">`,
    `  <g fill="white" stroke="black" stroke-width="${Math.ceil(radius / 10)}">`,
    ...drawn.map(({ line }) => `    <path d="${curvePath(line)}" fill="none"/>`),
    ...drawn.flatMap(({ head }) =>
      head
        ? `    <polygon points="${head.flat().map(Math.round).join(" ")}" fill="black" stroke="none"/>`
        : [],
    ),
    ...positions.map(([x, y]) => `    <circle cx="${x}" cy="${y}" r="${radius}"/>`),
    "  </g>",
    `  <g font-family="sans-serif" font-size="${radius}" text-anchor="middle">`,
    ...positions.map(([x, y], v) => {
      const drop = Math.round(radius * (fitsInside(labels[v]) ? 0.35 : 2.1));
      return `    <text x="${x}" y="${y + drop}">${asXml(labels[v])}</text>`;
    }),
    ...links.flatMap((link, i) =>
      svgWeight(weightText(link), drawn[i], labelFontSize(labels.length)),
    ),
    "  </g>",
    "</svg>",
  ]);
}

function svgWeight(text: string | undefined, { label }: Stroke, size: number): string[] {
  if (text === undefined) return [];
  const [x, y, width, height] = [...label.centre, label.width, label.height].map(Math.round);
  return [
    `    <rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" fill="white"/>`,
    `    <text x="${x}" y="${y}" dy="0.35em" font-size="${size}">${text}</text>`,
  ];
}

const TEX_WORDS: Readonly<Record<string, string>> = {
  "\\": "textbackslash",
  "^": "textasciicircum",
  "~": "textasciitilde",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
};

function asTex(text: string): string {
  return text.replace(/[\\^~<>|#$%&_{}]/g, (mark) =>
    mark in TEX_WORDS ? `\\${TEX_WORDS[mark]}{}` : `\\${mark}`,
  );
}

const tikzPoint = ([x, y]: Point) => `(${Math.round(x) / 100}, ${-Math.round(y) / 100})`;

export function writeTikz(network: DrawnNetwork): string {
  const { labels, links, positions } = network;
  const nodes = positions.map((point, v) => {
    const text = asTex(labels[v]);
    const place = `(v${v}) at ${tikzPoint(point)}`;
    return fitsInside(labels[v])
      ? `  \\node[vertex] ${place} {${text}};`
      : `  \\node[vertex, label={below:{${text}}}] ${place} {};`;
  });
  const drawn = strokesOf(network);
  const lines = links.map(({ ends: [u, v], arrow }, i) => {
    const [from, first, second, to] = drawn[i].curve;
    const isStraight = u !== v && distanceToSegment(first, from, to) < 1;
    const path = isStraight ? "--" : `.. controls ${tikzPoint(first)} and ${tikzPoint(second)} ..`;
    return `  \\draw${arrow ? "[-stealth]" : ""} (v${u}) ${path} (v${v});`;
  });
  const weights = links.flatMap((link, i) =>
    link.weight === undefined
      ? []
      : `  \\node[fill=white, inner sep=1pt] at ${tikzPoint(drawn[i].label.centre)} {$${weightText(link)}$};`,
  );
  return document([
    "\\begin{tikzpicture}[scale=0.7, vertex/.style={circle, draw, inner sep=1pt, minimum size=6mm}]",
    ...nodes,
    ...lines,
    ...weights,
    "\\end{tikzpicture}",
  ]);
}

/** Positions are in points, as `neato -n` takes them. Graphviz shows a label, and not a weight. */
export function writeDot({ labels, links, positions }: DrawnNetwork): string {
  const asLabel = (text: string) => text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
  const directed = links.some(({ arrow }) => arrow);
  const lines = links.map((link) => {
    const attributes = [
      directed && !link.arrow ? "dir=none" : [],
      link.weight === undefined ? [] : `label="${weightText(link)}"`,
    ].flat();
    const ends = link.ends.join(directed ? " -> " : " -- ");
    return attributes.length > 0 ? `  ${ends} [${attributes.join(", ")}];` : `  ${ends};`;
  });
  return document([
    directed ? "digraph {" : "graph {",
    ...positions.map(([x, y], v) => `  ${v} [label="${asLabel(labels[v])}", pos="${x},${-y}"];`),
    ...lines,
    "}",
  ]);
}
