import { expect, it } from "vitest";
import { bijection } from "../../../../src/activities/bijection/index.ts";
import { catalan } from "../../../../src/activities/catalan/index.ts";
import { counting } from "../../../../src/activities/counting/index.ts";
import { after, ample, begin, finish, fixture } from "../../../support/playing.ts";

const program = (source) => ({ type: "program", source });

/** Matches by one known bijection, or by another at each size. */
const matching = ({ state }, knownAt) =>
  state.boards.flatMap(({ size, from }, b) =>
    from.length < 2
      ? []
      : state.known[knownAt(b)].tables[b].map((to, from) => ({
          type: "match",
          size: size.n,
          from,
          to,
        })),
  );

it("accepts a symmetry, and asks for code if the sizes follow different ones", async () => {
  const start = await begin(bijection);
  expect(after(start, ...matching(start, () => 1)).solved).toBe(true);
  const mixed = after(start, ...matching(start, (b) => b % 2));
  expect(mixed.verdict).toMatchObject({
    status: "open",
    why: expect.stringMatching(/as a program/),
  });
  expect(finish(mixed).solved).toBe(true);
});

it("measures hints against the nearest known bijection", async () => {
  const start = await begin(bijection);
  const { state } = after(start, ...matching(start, () => 1).slice(0, 6));
  expect(bijection.hint(state, "how-many", ample()).text).toMatch(
    /2 of 2 at n = 1 and 4 of 4 at n = 2/,
  );
});

it("offers to count the right pairs only once there is a pair", async () => {
  const start = await begin(bijection);
  const offered = ({ state }) => bijection.hints(state).map(({ name }) => name);
  expect(offered(start)).toEqual(["idea"]);
  expect(offered(start.after(matching(start, () => 0)[0]))).toEqual(["idea", "how-many", "which"]);
});

it("passes an unknown bijection, and finds the smallest failure of another program", async () => {
  const start = await begin(bijection, { level: "two-alphabets" });
  const rotated =
    'b <- join([position("AB", c) - 1 for c in x]) if n == 0 then return b endif return rest(b) + b[1]';
  expect(start.after(program(rotated)).state.program.check).toMatchObject({
    kind: "pass",
    known: undefined,
  });
  expect(start.after(program('return "0" * n')).state.program.check).toMatchObject({
    kind: "collision",
    earlier: "A",
    input: "B",
  });
  expect(start.after(program("return x")).state.program.check).toMatchObject({
    kind: "outside",
    input: "A",
  });
});

it.each(Object.keys(bijection.examples))(
  "solves %s by its program",
  async (level) => {
    expect(finish(await begin(bijection, { level, methods: "program" })).solved).toBe(true);
  },
  30_000,
);

it.each([bijection, catalan])("solves $name by the quiz", async (activity) => {
  expect(finish(await begin(activity, { methods: "quiz" })).moves).toHaveLength(3);
});

it("opens an author's level, and refuses one whose map is no bijection", async () => {
  const text = fixture("formats/bijection-level.yaml");
  const open = (level) => begin(bijection, { src: "level.yaml" }, { "level.yaml": level });
  expect(finish(await open(text)).solved).toBe(true);
  await expect(open(text.replace("set(1..n) - x", "set(1..n - k)"))).rejects.toThrow(
    /not a bijection.*both give/,
  );
  await expect(open(text.replace("sizes", "size"))).rejects.toThrow(/Did you mean “sizes”/);
  const late = await open(
    text.replace("set(1..n) - x", "if n == 6 then return x endif return set(1..n) - x"),
  );
  expect(bijection.solve(late.state, ample()).status).toBe("impossible");
});

it("opens an author's counting question, and gives its feedback", async () => {
  const text = fixture("formats/counting-question.yaml").replace("12..30", "12");
  const start = await begin(counting, { src: "q.yaml" }, { "q.yaml": text });
  const [reply] = start.after({ type: "answer", part: 0, answer: "12*11" }).state.replies;
  expect(reply.says).toMatch(/both ends/);
  expect(start.after({ type: "answer", part: 0, answer: "66" }).solved).toBe(true);
});
