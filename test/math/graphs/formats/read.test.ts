import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGraphs, readTypedGraph } from "../../../../src/math/graphs/formats/read.ts";
import { simplified } from "../../../../src/math/graphs/formats/simple.ts";
import { InputError } from "../../../../src/text/input-error.ts";
import { fixture, fixtureLines } from "../../../support/playing.ts";

const SAMPLES = readdirSync("test/fixtures/formats/graphs").map((name) => [
  name,
  fixture(`formats/graphs/${name}`),
]);

const readSimple = async (...given) => (await readGraphs(...given)).map(simplified);

/** The edges as "a|b", then the isolated vertices, all sorted. */
async function summary(text, name, format) {
  const [{ graph }] = await readSimple(text, name, format);
  const { labels, edges } = graph;
  const joins = edges.map((edge) =>
    edge
      .map((v) => labels[v])
      .sort()
      .join("|"),
  );
  const alone = labels.filter((_, v) => !edges.flat().includes(v));
  return [...joins.sort(), ...alone].join(" ");
}

describe.each(SAMPLES)("the sample %s", async (name, text) => {
  const [{ graph, notices }] = await readSimple(text, name);

  it("is a triangle with a tail, and a vertex on its own", () => {
    expect(graph.order).toBe(5);
    expect(graph.edges.map((edge) => edge.toSorted().join("")).sort()).toEqual([
      "01",
      "02",
      "12",
      "23",
    ]);
    expect(notices.join()).not.toMatch(/Ignored/);
    if (!/\.(col|g6|s6)$/.test(name)) {
      expect(graph.labels).toEqual(["Zoë", "New York", "c", "d", "alone"]);
    }
    if (/\.(dot|gml|graphml)$/.test(name)) {
      expect(graph.positions.join(" ")).toBe("0,0 20,0 10,10 10,20 30,20");
    }
  });

  it("is the same with no name, a BOM, CRLF, blank lines and combining accents", async () => {
    const saved = `\uFEFF\n${text.normalize("NFD")}\n`.replaceAll("\n", "\r\n\r\n");
    expect((await readSimple(saved))[0].graph).toEqual(graph);
  });

  it("gives a simple graph or a plain message, however it is damaged", async () => {
    const scrap = fc.constantFrom(
      "",
      ..."\"'-,;:{}[]()<>&#@\\=?~ \t\n019a\0😀",
      "--",
      "->",
      "/*",
      "1e99",
      "99999999999",
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(6), scrap), {
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.asyncProperty(edits, fc.constantFrom(name, ""), (changes, fileName) => {
      const damaged = changes.reduce(
        (sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut),
        text,
      );
      return expectGraphOrMessage(damaged, fileName);
    });
    await fc.assert(property, { numRuns: 400 });
  });
});

async function expectGraphOrMessage(text, name) {
  let readings = [];
  try {
    readings = await readSimple(text, name);
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  for (const { order, edges, labels, positions = [] } of readings.map(({ graph }) => graph)) {
    expect(new Set(labels).size).toBe(order);
    expect(edges.every(([u, v]) => u !== v && u in labels && v in labels)).toBe(true);
    expect(positions.flat().every(Number.isFinite)).toBe(true);
  }
}

describe("a graph as people write it", () => {
  it.each([
    "a-b b-c c-a c-d",
    "a–b, b–c; c — a\nc -- d",
    "a - b - c - a\nc - d",
    "a - b b - c c - a c - d",
    "a -> b\nb -> c\nc -> a\nc -> d",
    "a->b, b->c, c->a, c->d",
    "a <-> b\nb <-> c\nc <-> a\nc <-> d",
    "a-b 5\nb-c 2.5\nc-a 1\nc-d 7",
    "My first graph\n\na-b\nb-c\nc-a\nc-d",
    "Clashes for 2024-25\na-b b-c\nc-a c-d",
    "City,City\na,b\nb,c\nc,a\nc,d",
    "Edges: a-b, b-c, c-a, c-d",
    "ab bc ca cd",
    "ab\nbc\nca\ncd",
    "a b, b c, c a, c d",
    "a,b b,c c,a c,d",
    "(a, b) (b, c) (c, a) (c, d)",
    "(a,b)\n(b,c)\n(c,a)\n(c,d)",
    "G = (V, E)\nV = {a, b, c, d}\nE = {ab, bc, ca, cd}",
    "G = ({a,b,c,d}, {{a,b},{b,c},{c,a},{c,d}})",
    "$E(G) = \\{\\{a,b\\}, \\{b,c\\}, \\{c,a\\}, \\{c,d\\}\\}$",
    "edges = [('a', 'b', 2), ('b', 'c', 1), ('c', 'a', 4), ('c', 'd', 1)]",
    '{"nodes": ["a", "b", "c", "d"], "edges": [["a","b"], ["b","c"], ["c","a"], ["c","d"]]}',
    '{"a": ["b", "c"], "b": ["c"], "c": ["d"], "d": []}',
    "{a-b, b-c, c-a, c-d}",
    "a: b c; b: c; c: d",
    "Adjacency list:\na: [b, c]\nb: [a, c]\nc: [a, b, d]\nd: [c]",
    "a -> b, c\nb -> c\nc -> d",
    "a b c\nb a c\nc a b d\nd c",
    "a b {}\nb c {'weight': 2}\nc a {}\nc d {}",
    "Exam clashes\na b\nb c\nc a\nc d",
    "Clashes for the year\na\tb\nb\tc\nc\ta\nc\td",
    "sep=;\nClashes, 2024;;\n;;\nFrom;To;Weight\na;b;1,5\nb;c;2\nc;a;1\nc;d;3",
    "id,type,Target,Source\n1,x,a,b\n2,x,b,c\n3,x,c,a\n4,x,c,d",
    ',node1,node2\n0,a,b\n1,b,c\n2, "c" , "a"\n3,c,d',
    "| From | To |\n|---|---|\n| a | b |\n| b | c |\n| c | a |\n| c | d |",
    "  a b c d\na 0 1 1 0\nb 1 0 1 0\nc 1 1 0 1\nd 0 0 1 0",
    "Distances\na,b,c,d\n0,3,4,0\n3,0,5,0\n4,5,0,2\n0,0,2,0",
    ",a,b,c,d\na,,x,x,\nb,x,,x,\nc,x,x,,x\nd,,,x,",
    "digraph { a -> b -> c -> {a d} }",
    "a-b: 1\nb-c: 2\nc-a: 3\nc-d: 4",
    "a - b (5 km)\nb - c (2 km)\nc - a (1 km)\nc - d (7 km)",
    "a -> b 5\nb -> c 2\nc -> a 1\nc -> d 7",
    "a-b 5, b-c 2, c-a, c-d 7",
    "Edge,Weight\na-b,5\nb-c,2\nc-a,1\nc-d,7",
    "ab 5\nbc 2\nca 1\ncd 7",
    "a to b\nb to c\nc to a\nc to d",
    "a b 5;\nb c 2;\nc a 1;\nc d 7;",
    "1. a-b\n2. b-c\n3. c-a\n4. c-d",
    "e1: (a, b)\ne2: (b, c)\ne3: (c, a)\ne4: (c, d)",
    "- a-b\n- b-c\n- c-a\n- c-d",
    ",0,1\n0,a,b\n1,b,c\n2,c,a\n3,c,d",
    "   0  1\n0  a  b\n1  b  c\n2  c  a\n3  c  d",
    "4 4\na b\nb c\nc a\nc d",
    "a 2\nb {}\nc {}\nb 1\nc {}\nc 1\nd {}\nd 0",
    "a: b(5), c(1)\nb: c(2)\nc: d(7)",
    "a: b 5, c 1\nb: c 2\nc: d 7",
    "a: 0 1 1 0\nb: 1 0 1 0\nc: 1 1 0 1\nd: 0 0 1 0",
    'Vertex,Neighbours\na,"b, c"\nb,c\nc,d',
    "defaultdict(<class 'list'>, {'a': ['b', 'c'], 'b': ['c'], 'c': ['d']})",
    "{('a', 'b'): 5, ('b', 'c'): 2, ('c', 'a'): 1, ('c', 'd'): 7}",
    "N(a) = {b, c}\nN(b) = {c}\nN(c) = {d}",
    "import networkx as nx\nG = nx.Graph()\nG.add_edges_from([('a','b'), ('b','c'), ('c','a')])\nG.add_edge('c', 'd')",
    "s = {'a' 'b' 'c' 'c'};\nt = {'b' 'c' 'a' 'd'};\nG = graph(s, t);",
    "{a \\[UndirectedEdge] b, b \\[UndirectedEdge] c, c -> a, UndirectedEdge[c, d]}",
    "\\begin{array}{c|cccc} & a & b & c & d \\\\ \\hline a&0&1&1&0 \\\\ b&1&0&1&0 \\\\ c&1&1&0&1 \\\\ d&0&0&1&0 \\end{array}",
    "Student,Exam 1,Exam 2,Exam 3\nAda,a,b,c\nBo,c,d",
    'Name,Modules\nAda,"a, b, c"\nBo,c; d\nCy,a',
    "Student,a,b,c,d\nAda,x,x,x,\nBo,,,x,x",
  ])("%j", (text) => expect(summary(text)).resolves.toBe("a|b a|c b|c c|d"));

  it.each([
    ["1 2\n2 3", "1|2 2|3"],
    [
      "source,target\nC#,Java\n#lab,Java\n# a remark, no more\n#lab,C#",
      "#lab|C# #lab|Java C#|Java",
    ],
    ["4 2\n2 3\n1\n1\n\n", "1|2 1|3 4"],
    ["[[1, 2], [0], [0]]", "0|1 0|2"],
    ["[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "(0, 0)|(0, 1) (0, 1)|(1, 1)"],
    ["0 5 0 7\n5 0 2 0\n0 2 0 1\n7 0 1 0", "1|2 1|4 2|3 3|4"],
    ["0 3 0 2\n3 0 5 0\n0 5 0 9\n2 0 9 0", "1|2 1|4 2|3 3|4"],
    ["Ann Lee - Group 1\nBo Li - Group 2", "Ann Lee|Group 1 Bo Li|Group 2"],
    ['graph { a [label="&alpha;&oslash;"]; a -- b }', "b|αø"],
    ["- 1 -\n1 - 1\n- 1 -", "1|2 2|3"],
    ["1-2 2-3\n3-4 4-1", "1|2 1|4 2|3 3|4"],
    ["start,end\nend,hall", "end|hall end|start"],
    ["a,b\nb,c\nstart,end", "a|b b|c end|start"],
    ["```csv\nsource,target\na,b\n```", "a|b"],
    [
      'graph { a [label="Linear\\nAlgebra"]; b [label="Logic\\nroom=4"]; a -- b }',
      "Linear Algebra|Logic",
    ],
    [",é,b,c\ne\u0301,0,1,0\nb,1,0,1\nc,0,1,0", "b|c b|é"],
    ["1-2\n2-3", "1|2 2|3"],
    ["1 - 2\n2 - 3", "1|2 2|3"],
    ["1-2, 2-3\n3-4, 4-1", "1|2 1|4 2|3 3|4"],
    ["1 2 -5\n2 3 -1", "1|2 2|3"],
    ["0 1 2\n1 2 3\n2 0 4", "0|1 0|2 1|2"],
    ["1 2 3\n2 3 1\n3 4 2", "1|2 2|3 3|4"],
    ["4 4\n1 2\n2 3\n3 1\n1 2", "1|2 1|3 2|3 4"],
    ["3\n010\n101\n010", "1|2 2|3"],
    ["[[0,1,0],[1,0,1],[0,1,0]]", "1|2 2|3"],
    ["0,1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0", "1|2 2|3"],
    ["New York-Boston\nBoston-Los Angeles", "Boston|Los Angeles Boston|New York"],
    ["Stoke-on-Trent - Derby\nDerby - Leeds", "Derby|Leeds Derby|Stoke-on-Trent"],
    ["Baden-Baden,Ulm\nUlm,Bonn", "Baden-Baden|Ulm Bonn|Ulm"],
    ["Room 1,Room 2\nRoom 3,Room 4", "Room 1|Room 2 Room 3|Room 4"],
    ["Exam A,Exam B\nLogic,Sets\nSets,Groups", "Groups|Sets Logic|Sets"],
    ['from,to\n"Paris, Texas",<b>x</b>\n=1+1,__proto__', "<b>x</b>|Paris, Texas =1+1|__proto__"],
    ["graph { 1 [label=x]; 2 [label=x]; 1 -- 2 }", "x|x (2)"],
  ])("%j", (text, expected) => expect(summary(text)).resolves.toBe(expected));
});

it.each([
  ["a->b:2 b->a c->c", "Ignored the directions, the weights, 1 loop and 1 repeated edge."],
  ["Oslo,Rome\nRome,oslo", "“Oslo” and “oslo” differ only by case, and are different vertices."],
  ["from,to,year,note\na,b,1990,x", "Passed over columns “year” and “note”."],
])("gives notice of what is odd in %j", async (text, notice) => {
  expect((await readSimple(text))[0].notices).toEqual([notice]);
});

it.each(["Hunter,Prey\nfox,hare\nowl,vole", "u,v\na,b\nb,c", "Left - Right\nAda - Bo"])(
  "says so when it takes the first line of %j for an edge",
  async (text) => {
    const [{ notices }] = await readGraphs(text);
    expect(notices.join()).toMatch(/Took line 1, .* for an edge and not a header/);
  },
);

it("reads sparse6 as NetworkX writes it, padding and all", async () => {
  const cases = fixtureLines("graphs/sparse6.jsonl");
  const read = (format) => readGraphs(`>>${format}<<${cases.map((row) => row[format]).join("\n")}`);
  expect(await read("sparse6")).toHaveLength(cases.length);
  expect(await read("sparse6")).toEqual(await read("graph6"));
});

it.each([
  ["", "", /no graph/],
  ["a-b\nb-", "", /line 2: a dash needs/],
  ["London - New York - Paris", "", /line 1: “New York” may be one name or several/],
  ["1 2\n2 3 5\n3 1", "", /line 2: “2 3 5” is more than/],
  ["3 2\n1 2\n1 3", "", /line 1: “3 2” may be an edge, or the numbers/],
  ["Hunter,Prey\nfox,hare\nhare,grass\nfox,vole\nvole,grass", "", /line 1: .* an edge or a header/],
  ["Hunter,Prey\nfox,hare\nhare,grass", "", /line 1: .* an edge or a header/],
  ["Chef,Chef\nAda,Bo\nBo,Cy", "", /line 1: .* an edge or a header/],
  ["Year,2024\na,b\nb,c", "", /line 1: .* an edge or a header/],
  ["Hunter - Prey\nfox - hare\nhare - grass", "", /line 1: .* an edge or a header/],
  ["Oslo\nNew York\nRome", "", /line 2: “New York” may be an edge or one name/],
  ["0 1 1\n1 0\n1 1 0", "", /line 2: this row has 2 entries/],
  [",a,b,c\na,0,1,1\nb,1,0,?\nc,1,0,0", "", /line 3: “\?” is not a number/],
  [",a,b,c\na,0,1,1\nb,1,0,1", "", /line 1: the column “c”/],
  ['source,target\na,"b\nb,c', "a.csv", /line 2: a quotation mark/],
  ["E = {{a,b},\n{b,c,d}}", "", /line 2: these brackets are not an edge/],
  ["A_\nIheA@", "a.g6", /line 2: graph6 for 10 vertices takes 9/],
  ["p edge 3 1\ne 1 7", "", /line 2: there is no vertex 7/],
  ["p edge 3 3\ne 1 2", "", /line 1: this promises 3 edges/],
  ["p edge 4 4\ne 1 2\ne 2 3", "", /line 1: this promises 4 edges/],
  ["a --5-- b\nb --2-- c", "", /line 1: the number between the dashes may be a weight/],
  ["a-b red\nb-c blue", "", /line 1: “b red” may be one name or several/],
  ["a-b:1/0", "", /“1\/0” cannot be a weight/],
  ["V = {1, 2, ..., 9}", "", /line 1: dots leave something out/],
  [
    "G = Graph([(0, 1), (1, 2)])\nG.delete_edge(0, 1)",
    "",
    /line 2: “G.delete_edge” cannot be worked out/,
  ],
  ["a is adjacent to b, c\nb is adjacent to c, d", "", /line 1: .* is not a plain name/],
  ["graph {\na -- b\n", "", /line 2: a closing/],
  ["graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]", "", /line 2: no node has the id “2”/],
  ["<graphml>\n<graph></graphml>", "", /line 2: the XML is broken/],
  ['*Vertices 2\n1 "a"\n2 "b"', "", /Pajek is not read/],
  ["p edge 2000000000 1\ne 1 2", "", /limit is 100,000 vertices/],
  [":~~~~~~~~", "", /limit is 100,000 vertices/],
])("refuses %j", (text, name, message) => expect(readGraphs(text, name)).rejects.toThrow(message));

it.each([
  ["graph ", "{"],
  ["", "graph [ "],
  ["", "["],
  ["<graphml>", "<graph>"],
])("refuses %s%s nested without end", async (start, opening) => {
  await expect(readGraphs(start + opening.repeat(50_000))).rejects.toThrow(/100 levels of nesting/);
});

it.each([
  ["4 4\n2 4\n1 3\n2 4\n1 3", { counted: "1|3 2|4", metis: "1|2 1|4 2|3 3|4" }],
  ["1 1\n2 5\n2 0", { edges: "0|2 2|5 1", multiline: "1|2" }],
  ["1,5,6\n2,6,7", { edges: "1|5 2|6", numbered: "5|6 6|7" }],
  ["1: a b\n2: b c", { numbered: "a|b b|c", neighbours: "1|a 1|b 2|b 2|c" }],
  ["Graph 1\na-b\nb-c\nGraph 2\na-c\nc-d", { separate: "a|b b|c", together: "a|b a|c b|c c|d" }],
  ["G = [(1, 2)]\nH = [(1, 3)]", { separate: "1|2", together: "1|2 1|3" }],
  ["Student,Exam\nAda,x\nAda,y", { edges: "Ada|x Ada|y", students: "x|y" }],
  [
    "Hunter,Prey\nfox,hare\nhare,grass",
    { edges: "Hunter|Prey fox|hare grass|hare", headed: "fox|hare grass|hare" },
  ],
  [
    "(0, 1) (0, 2)\n(0, 2) (1, 2)",
    { edges: "(0, 1)|(0, 2) (0, 2)|(1, 2)", brackets: "0|1 0|2 1|2" },
  ],
  ["a - b, c\nb - c, d", { neighbours: "a|b a|c b|c b|d", dashes: "a|b b|c d" }],
  [
    "p;q;r\ns;q;u",
    {
      edges: "p|q q|s",
      neighbours: "p|q p|r q|s s|u",
      students: "q|r q|u",
      groups: "p|q p|r q|r q|s q|u s|u",
    },
  ],
])("asks how to read %j, and reads it each way", async (text, readings) => {
  const { choices } = await readGraphs(text).catch((error) => error);
  expect(choices.map(({ format }) => format)).toEqual(Object.keys(readings));
  for (const [format, graph] of Object.entries(readings))
    expect(await summary(text, "", format)).toBe(graph);
});

it("reads two matrices as two graphs", async () => {
  expect(await readGraphs("0 1 1\n1 0 1\n1 1 0\n\n0 5 0\n5 0 2\n0 2 0")).toHaveLength(2);
});

it("takes a slip in a name for a slip", async () => {
  await expect(readTypedGraph("peterson")).rejects.toThrow(/Did you mean “petersen”/);
});

it.each([
  ["source,target\n1,2.0\n2,3.0\n3,1.0", "“2.0” and “2” may be one vertex or two"],
  ["From\tTo\nA\tB\n\tC\nB\tC", "line 3: this row’s first end is blank"],
  [
    "From,To,Connected\nA,B,yes\nA,C,no\nB,C,yes",
    "line 3: “no” may mean that there is no such edge",
  ],
  [",X,Y,Z\nA,1,1,1\nB,1,1,1\nC,1,1,1", "it looks like a table of numbers"],
  ["A,B,C,D\n0\n5,0\n3,4,0\n1,2,6,0", "it looks like a table of numbers"],
  ["2 -1 -1\n-1 2 -1\n-1 -1 2", "it looks like a table of numbers"],
  [",A,B,C,Total\nA,0,1,1,2\nB,1,0,0,1\nC,1,0,0,1\nTotal,2,1,1,4", "“Total” is no vertex"],
])("does not take %j for what it only resembles", async (text, message) => {
  await expect(summary(text)).rejects.toThrow(message);
});

it.each([
  ["A: B, C and D\nB: A and C\nC: A, and B\nD: A", "A|B A|C A|D B|C"],
  [
    "Student,Exam 1,Exam 2,Exam 3\nAnn,Algebra,Logic,N/A\nBob,Logic,Sets,-",
    "Algebra|Logic Logic|Sets",
  ],
])("makes no vertex out of the filling in %j", async (text, edges) => {
  expect(await summary(text)).toBe(edges);
});
