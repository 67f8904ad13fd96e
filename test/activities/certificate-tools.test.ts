import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RefusedMove } from "../../src/activities/activity.ts";
import { certificate, claim } from "../../src/activities/index.ts";
import { group } from "../../src/activities/kit/certificate/tools/group.ts";
import { labelEdges, labelVertices } from "../../src/activities/kit/certificate/tools/label.ts";
import { pair } from "../../src/activities/kit/certificate/tools/pair.ts";
import { path } from "../../src/activities/kit/certificate/tools/path.ts";
import { pickEdges, pickVertices } from "../../src/activities/kit/certificate/tools/pick.ts";
import { walk } from "../../src/activities/kit/certificate/tools/walk.ts";
import { stepBudget } from "../../src/math/budget.ts";
import { readTypedGraph } from "../../src/math/graphs/formats/read.ts";
import { multigraph } from "../../src/math/graphs/network.ts";
import { InputError } from "../../src/text/input-error.ts";
import { networks } from "../support/graphs.ts";
import { begin } from "../support/playing.ts";

const TOOLS = {
  pickVertices: pickVertices("it", "It"),
  pickEdges: pickEdges("it", "It"),
  walk: walk("It"),
  path: path("it", "It"),
  labelVertices: labelVertices("it", "It"),
  labelEdges: labelEdges("it", "It"),
  group: group("it", "It"),
  pair: pair("it", "It", ({ order }) => order >> 1),
};

const NAMES = [
  ["a", "b", "c", "d", "e", "f"],
  ["1", "11", "2", "12", "111", "0"],
  ["New York", "York", "New", "a", "A", "Saint-Malo"],
  ["{}", "{1}", "{1, 2}", "(0, 1)", "x'", "x"],
];

const boardOf = (network) => ({ ...network, ...multigraph(network) });
const boards = fc
  .tuple(networks(6), fc.constantFrom(...NAMES))
  .map(([network, names]) =>
    boardOf({ ...network, labels: names.slice(0, network.labels.length) }),
  );

const marks = fc.array(
  fc.record(
    {
      vertex: fc.nat(6),
      to: fc.nat(6),
      edge: fc.nat(10),
      value: fc.constantFrom(0, 1, 2, 2.5, "-1/3", null),
    },
    { requiredKeys: [] },
  ),
  { maxLength: 40, size: "max" },
);

function marked(tool, board, made, from = tool.blank(board)) {
  return made.reduce((work, mark) => {
    try {
      return tool.mark(board, work, mark)[0];
    } catch (error) {
      if (error instanceof RefusedMove) return work;
      throw error;
    }
  }, from);
}

describe.each(Object.entries(TOOLS))("%s", (_, tool) => {
  it("reads back what it writes, whatever was tapped and whatever the names", () => {
    const property = fc.property(boards, marks, (board, made) => {
      const work = marked(tool, board, made);
      // Text with a gap in it asks to be filled in.
      if (tool.unfinished?.(board, work)) return;
      const reread = tool.lay(board, tool.read(board, tool.write(board, work)));
      expect(tool.evidence(reread)).toEqual(tool.evidence(work));
    });
    fc.assert(property, { numRuns: 400 });
  });

  it("finds marks that lead to any evidence", () => {
    const property = fc.property(boards, marks, marks, (board, first, second) => {
      const goal = tool.lay(board, tool.evidence(marked(tool, board, first)));
      const strayed = marked(tool, board, second);
      const from = tool.towards(board, strayed, goal) ? strayed : tool.blank(board);
      const reached = marked(tool, board, tool.towards(board, from, goal) ?? [], from);
      expect(tool.towards(board, reached, goal) ?? []).toEqual([]);
    });
    fc.assert(property, { numRuns: 300 });
  });

  it("reads any text, or says what it could not read", () => {
    const pieces = fc.constantFrom(
      ...NAMES.flat(),
      ..." ,;-→>=:#(){}|./∞\n\u{1F600}",
      "#2",
      "#0",
      "1/0",
      "->",
    );
    const property = fc.property(boards, fc.array(pieces, { maxLength: 12 }), (board, text) => {
      try {
        tool.write(board, tool.lay(board, tool.read(board, text.join(""))));
      } catch (error) {
        expect(error instanceof InputError || error instanceof RefusedMove, error.stack).toBe(true);
        expect(error.message).not.toMatch(/undefined|NaN/);
      }
    });
    fc.assert(property, { numRuns: 1500 });
  });
});

describe("typing", async () => {
  const board = boardOf((await readTypedGraph("a-b b-c c-a a-b c->d"))[0].network);

  it.each([
    ["walk", "a b c a b", { start: 0, trail: [0, 1, 2, 3] }],
    ["walk", "ABCA", { start: 0, trail: [0, 1, 2] }],
    ["walk", "(a -> b #2 -> c)", { start: 0, trail: [3, 1] }],
    ["pickVertices", "{a, d}", { it: [0, 3] }],
    ["pickEdges", "ba, ab; {c, d}", { it: [0, 3, 4] }],
    ["labelVertices", "a=0, b: 2.5; c = ∞ d 1/3", { it: [0, "5/2", null, "1/3"] }],
    ["labelVertices", "{a=1,b=2}", { it: [1, 2, null, null] }],
    ["group", "{a, b} {c} d", { it: [[0, 1], [2], [3]] }],
    ["pair", "a -> d, b=c", { it: [1, 0] }],
  ])("%s reads %s", (name, text, evidence) => {
    const tool = TOOLS[name];
    expect(tool.evidence(tool.lay(board, tool.read(board, text)))).toEqual(evidence);
  });

  it.each([
    ["walk", "d c", "No edge leads from d to c."],
    ["walk", "a b #3", "From a to b, there is no edge #3."],
    ["pickVertices", "a-c", "There is no vertex called “-”."],
    ["pickVertices", "a bad", "You have given a twice."],
    ["pickEdges", "a b c", "A vertex is missing at the end."],
    ["labelVertices", "a = 2,5", "“2,5” is not a number"],
    ["labelVertices", "a=1 a=2", "You have labelled a twice."],
  ])("%s does not guess at %s", (name, text, message) => {
    const tool = TOOLS[name];
    expect(() => tool.lay(board, tool.read(board, text))).toThrow(message);
  });
});

describe("an author's slip", () => {
  const activity = (check) =>
    certificate({
      name: "slip",
      title: "Slip",
      summary: "",
      options: {},
      terms: () => ({}),
      task: () => "Pick one.",
      idea: () => "Look.",
      search: () => undefined,
      claims: {
        one: claim({
          label: "Here",
          asks: () => "",
          evidence: [pickVertices("one", "Yours")],
          check,
          proof: () => ["Yes."],
        }),
      },
    });

  it.each([false, null, "", "Wrong", { message: "Wrong" }])(
    "in giving %j awards no mark",
    async (said) => {
      const start = await begin(activity(() => said));
      expect(() => start.after({ type: "prove", one: [0] })).toThrow(
        "The check of “Here” must give",
      );
    },
  );

  it("in setting a puzzle with no answer is told from a search that ran out", async () => {
    const { rules, state } = await begin(activity(() => ({ says: "No." })));
    expect(rules.solve(state, stepBudget(10)).status).toBe("impossible");
    expect(rules.solve(state, stepBudget(-1)).status).toBe("unknown");
  });
});
