import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { FORMATS } from "../../../../src/math/graphs/formats/format.ts";
import { readGraphs, readTypedGraph } from "../../../../src/math/graphs/formats/read.ts";
import { AmbiguousText } from "../../../../src/math/graphs/formats/settle.ts";
import { linkNames } from "../../../../src/math/graphs/links.ts";
import { underlyingGraph } from "../../../../src/math/graphs/network.ts";
import { range } from "../../../../src/math/lists.ts";
import { InputError } from "../../../../src/text/input-error.ts";

/** Vertices count from 1, and weights are decimals as they would be typed. */
const networks = fc
  .record({ order: fc.integer({ min: 4, max: 7 }), arrow: fc.boolean() })
  .chain(({ order, arrow }) => {
    const end = fc.integer({ min: 1, max: order });
    const weight = fc.integer({ min: 11, max: 999 }).map((tenths) => String(tenths / 10));
    return fc
      .array(fc.tuple(end, end, weight), { minLength: 4, maxLength: 12 })
      .map((links) => ({ vertices: range(order).map((v) => v + 1), arrow, links }));
  });

const each = (links, print, gap = "\n") => links.map((link) => print(...link)).join(gap);
const outOf = ({ links, arrow }, u) =>
  links.flatMap(([a, b, w]) => (a === u ? [[b, w]] : b === u && !arrow ? [[a, w]] : []));
const entries = (net) =>
  net.vertices.map((u) =>
    net.vertices.map((v) => outOf(net, u).find(([end]) => end === v)?.[1] ?? "0"),
  );
const rows = (net, gap, end, open = "", close = "") =>
  entries(net)
    .map((row) => open + row.join(gap) + close)
    .join(end);
const lists = (net, print, gap) => net.vertices.map((u) => print(u, outOf(net, u))).join(gap);

/** These can write any network. */
const WHOLE = {
  dashes: ({ links, arrow }) => each(links, (u, v, w) => `${u}${arrow ? "->" : "-"}${v}:${w}`, " "),
  "dashes, a line each": ({ links, arrow }) =>
    each(links, (u, v, w) => `${u} ${arrow ? "→" : "–"} ${v} (${w})`),
  Gephi: ({ links, arrow }) =>
    `Source,Target,Type,Weight\n${each(links, (u, v, w) => `${u},${v},${arrow ? "Directed" : "Undirected"},${w}`)}`,
  NetworkX: ({ links, arrow }) =>
    `${arrow ? "Out" : ""}MultiEdgeDataView([${each(links, (u, v, w) => `(${u}, ${v}, {'weight': ${w}})`, ", ")}])`,
  Sage: ({ links, arrow }) =>
    `${arrow ? "Di" : ""}Graph([${each(links, (u, v, w) => `(${u}, ${v}, ${w})`, ", ")}], multiedges=True)`,
  Mathematica: ({ links, arrow }) =>
    `Graph[{${each(links, (u, v) => `${u} ${arrow ? "->" : "<->"} ${v}`, ", ")}}, EdgeWeight -> {${links.map((link) => link[2])}}]`,
  MATLAB: ({ links, arrow }) =>
    `G = ${arrow ? "di" : ""}graph(${range(3).map((i) => `[${links.map((link) => link[i]).join(" ")}]`)});`,
  DIMACS: ({ vertices, links, arrow }) =>
    `p sp ${vertices.length} ${links.length}\n${each(links, (u, v, w) => `${arrow ? "a" : "e"} ${arrow ? u : Math.min(u, v)} ${arrow ? v : Math.max(u, v)} ${w}`)}`,
  DOT: ({ links, arrow }) =>
    `${arrow ? "di" : ""}graph {\n${each(links, (u, v, w) => `${u} ${arrow ? "->" : "--"} ${v} [weight=${w}]`)}\n}`,
  GML: ({ vertices, links, arrow }) =>
    `graph [ directed ${Number(arrow)} ${vertices.map((v) => `node [ id ${v} ]`).join(" ")} ${each(links, (u, v, w) => `edge [ source ${u} target ${v} weight ${w} ]`)} ]`,
  GraphML: ({ vertices, links, arrow }) =>
    `<graphml><key id="d" for="edge" attr.name="weight"/><graph edgedefault="${arrow ? "" : "un"}directed">${vertices.map((v) => `<node id="${v}"/>`).join("")}${each(links, (u, v, w) => `<edge source="${u}" target="${v}"><data key="d">${w}</data></edge>`)}</graph></graphml>`,
};

/** These have no mark for an arrow. */
const UNDIRECTED = {
  "an edge table": ({ links }) =>
    `from;to;cost\n${each(links, (u, v, w) => `${u};${v};${w.replace(".", ",")}`)}`,
  "NetworkX's edge list": ({ links }) => each(links, (u, v, w) => `${u} ${v} {'weight': ${w}}`),
  "a dictionary": (net) =>
    `{${lists(net, (u, out) => `${u}: [${each(out, (v, w) => `(${v}, ${w})`, ", ")}]`, ", ")}}`,
  "an adjacency list": (net) =>
    lists(net, (u, out) => `${u}: ${each(out, (v, w) => `${v}(${w})`, ", ")}`, "\n"),
};

/** These have no loops or repeats, and show arrows only by being lopsided. */
const MATRICES = {
  plain: (net) => rows(net, " ", "\n"),
  NumPy: (net) => `array([${rows(net, ", ", ",\n", "[", "]")}])`,
  "printed NumPy": (net) => `[${rows(net, " ", "\n ", "[", "]")}]`,
  Sage: (net) => rows(net, " ", "\n", "[", "]"),
  Mathematica: (net) => `{${rows(net, ", ", ", ", "{", "}")}}`,
  MATLAB: (net) => `A = [${rows(net, " ", "; ")}];`,
  LaTeX: (net) => `\\begin{bmatrix}${rows(net, " & ", " \\\\\n")}\\end{bmatrix}`,
};

const undirected = (net) => ({ ...net, arrow: false });
function simple(net) {
  const pair = ([u, v]) => String([u, v].sort());
  const isFirst = (link, i) => net.links.findIndex((other) => pair(other) === pair(link)) === i;
  return { ...net, links: net.links.filter((link, i) => link[0] !== link[1] && isFirst(link, i)) };
}

const NOTATIONS = [
  ...Object.entries(WHOLE).map(([name, print]) => [name, print, networks]),
  ...Object.entries(UNDIRECTED).map(([name, print]) => [name, print, networks.map(undirected)]),
  ...Object.entries(MATRICES).map(([name, print]) => [
    `a matrix, ${name}`,
    print,
    networks.map(simple),
  ]),
  [
    "METIS",
    (net) =>
      `${net.vertices.length} ${net.links.length} 1\n${lists(net, (_, out) => out.flat().join(" "), "\n")}\n`,
    networks
      .map(undirected)
      .map(simple)
      .filter(({ links }) => links.length > 3),
  ],
];

const shown = (u, v, arrow, weight) =>
  `${arrow ? [u, v].join(">") : [u, v].sort().join("-")}:${weight}`;

describe.each(NOTATIONS)("a network written as %s", (_, print, sample) => {
  it("reads back with its arrows, exact weights, loops and repeats", async () => {
    const property = fc.asyncProperty(sample, async (net) => {
      const text = print(net);
      const read = readGraphs(text).catch((error) => {
        if (!error.choices?.some(({ format }) => format === "metis")) throw error;
        return readGraphs(text, "", "metis");
      });
      const [{ network, format }] = await read;
      const { labels, links } = network;
      expect(
        links
          .map(({ ends: [u, v], arrow, weight }) => shown(labels[u], labels[v], arrow, weight))
          .sort(),
      ).toEqual(
        net.links.map(([u, v, w]) => shown(u, v, net.arrow, new Fraction(w).toFraction())).sort(),
      );
      expect(JSON.parse(JSON.stringify(network))).toStrictEqual(network);
      expect((await readGraphs(text, "", format))[0].network).toEqual(network);
    });
    await fc.assert(property, { numRuns: 150 });
  });

  it("gives a network, a message or choices that work, however it is damaged", async () => {
    const scrap = fc.constantFrom(
      "",
      ..."\"'-,;:{}[]()<>&#\\=/. \t\n019a",
      "->",
      "\n\n",
      "1e999",
      "\\\\",
      "None",
    );
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(12), scrap), {
      minLength: 1,
      maxLength: 5,
    });
    const formats = fc.oneof(fc.constant(undefined), fc.constantFrom(...FORMATS));
    const property = fc.asyncProperty(sample, edits, formats, async (net, changes, format) => {
      const text = changes.reduce((sofar, [place, cut, put]) => {
        const at = place % (sofar.length + 1);
        return sofar.slice(0, at) + put + sofar.slice(at + cut);
      }, print(net));
      try {
        for (const { network } of await readGraphs(text, "", format)) {
          expect(network.links.every(({ ends }) => ends.every((v) => v in network.labels))).toBe(
            true,
          );
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (format || !(error instanceof AmbiguousText)) return;
        for (const choice of error.choices) await readGraphs(text, "", choice.format);
      }
    });
    await fc.assert(property, { numRuns: 400 });
  });
});

it.each([
  ["a-b:0.1 b->c:-2/6 c-c:1e3", ["a-b:1/10", "b>c:-1/3", "c-c:1000"]],
  ["a-b:9007199254740993.5", ["a-b:18014398509481987/2"]],
  [
    "digraph { edge [weight=2]; a -> b; { edge [dir=none]; b -> c [label=x] } c -> a }",
    ["a>b:2", "b-c:2", "c>a:2"],
  ],
  ["strict graph { a -- b; b -- a }", ["a-b:undefined"]],
  ["a: b, c\nb: a", ["a>b:undefined", "a>c:undefined", "b>a:undefined"]],
  ["p edge 2 2\ne 1 2\ne 2 1", ["1-2:undefined"]],
])("reads the links of %j", async (text, expected) => {
  const [
    {
      network: { labels, links },
    },
  ] = await readGraphs(text);
  expect(
    links.map(({ ends: [u, v], arrow, weight }) => shown(labels[u], labels[v], arrow, weight)),
  ).toEqual(expected);
});

it("turns an arrow that is written head first, but not its edge in the underlying graph", async () => {
  const [{ network }] = await readGraphs("a<-b");
  expect(network.links).toMatchObject([{ ends: [1, 0], arrow: true }]);
  expect(underlyingGraph(network).graph.edges).toEqual([[0, 1]]);
});

it.each(["a-b b->c", "b->c a-b", "a-b, b→c"])("reads %s as an edge and an arrow", async (text) => {
  const [{ network }] = await readTypedGraph(text);
  expect(linkNames(network).toSorted()).toEqual(["a–b", "b→c"]);
});
