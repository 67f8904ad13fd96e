import { describe, expect, it } from "vitest";
import { RefusedMove } from "../../../src/activities/activity.ts";
import { adventure } from "../../../src/activities/adventure/index.ts";
import { addConnection, addLink } from "../../../src/math/adventure/edits.ts";
import { connection } from "../../../src/math/adventure/game.ts";
import { range } from "../../../src/math/lists.ts";
import { beginVersion1 } from "../../support/chapters.ts";
import { after, ample, begin, finish } from "../../support/playing.ts";

const level = (name, mode = "play", more = {}) => begin(adventure, { level: name, mode, ...more });
const node = (play, name) => play.state.game.nodes.findIndex((each) => each.name === name);
const whereIs = ({ state }) => state.game.nodes[state.route.at(-1).location].name;

function walk(start, names) {
  return names.split(" ").reduce((play, name) => {
    const { exits } = play.state.world.places[play.state.route.at(-1).location];
    return play.after({
      type: "go",
      connection: exits.find(({ to }) => to === node(play, name)).connection,
    });
  }, start);
}

const join = (play, from, to) =>
  play.after(addConnection(play.state.game, connection(node(play, from), node(play, to))));

describe("playing", () => {
  it("says what a locked exit needs", async () => {
    const play = await level("locked-door");
    expect(() => walk(play, "hall garden")).toThrow("The way to garden is locked. It needs key.");
  });

  it("leaves a random exit to the seed, and never takes a roll back", async () => {
    const outcomes = new Set();
    for (const seed of range(12)) {
      const play = walk(await level("locked-door", "play", { seed }), "hall stairs");
      expect(() => walk(play, "attic")).toThrow("Roll the die");
      const rolled = play.after({ type: "roll" });
      expect(rolled.canUndo).toBe(false);
      expect(whereIs(play.after({ type: "roll" }))).toBe(whereIs(rolled));
      outcomes.add(whereIs(rolled));
    }
    expect(outcomes).toEqual(new Set(["attic", "cellar"]));
  });

  it("gives no score for winning an edited game", async () => {
    const won = walk(join(await level("locked-door"), "porch", "garden"), "garden");
    expect(won.verdict).toMatchObject({ status: "open", score: 0 });
    expect(finish(won).solved).toBe(true);
  });

  it("refuses an edit where editing is off", async () => {
    for (const play of [
      await level("ferry", "trap"),
      await level("ferry", "play", { edit: false }),
    ]) {
      expect(() => join(play, "bank", "ferry")).toThrow("cannot be edited");
    }
  });

  it("refuses edits that make no sense", async () => {
    const play = await level("ferry", "repair");
    const { game } = play.state;
    const nonsense = [
      { type: "remove", part: "node", index: node(play, "bank") },
      { type: "remove", part: "link", index: 99 },
      { type: "set-node", index: 1, node: { ...game.nodes[1], name: "inn" } },
      addConnection(game, connection(0, 99)),
      addConnection(game, { ...connection(0, 1), requires: [{ object: 0, count: 1 }] }),
      addLink(game, game.links[0]),
    ];
    for (const move of nonsense) expect(() => play.after(move)).toThrow(RefusedMove);
  });
});

describe("the exercises", () => {
  it("accepts a shortest win, and no longer one", async () => {
    const play = await level("toll-road", "shortest");
    expect(walk(play, "farm home farm home farm bridge gate city").solved).toBe(true);
    expect(walk(play, "fair prize farm home farm bridge gate city").solved).toBe(true);
    const longer = walk(play, "farm home farm home farm home farm bridge gate city");
    expect(longer.verdict).toMatchObject({ status: "open", why: expect.stringMatching(/shorter/) });
    expect(finish(longer).solved).toBe(true);
  });

  it("answers a false claim of a trap with the way out", async () => {
    const play = walk(await level("ferry", "trap"), "square inn lane");
    expect(play.after({ type: "claim" }).verdict.why).toMatch("lane → quay → ferry");
    expect(walk(play, "square").solved).toBe(false);
    expect(walk(play, "square").after({ type: "claim" }).solved).toBe(true);
  });

  it("accepts any one edit that repairs the game", async () => {
    const play = await level("mine", "repair");
    const { game } = play.state;
    const lamp = {
      kind: "provides",
      from: node(play, "gallery"),
      to: node(play, "lamp"),
      count: 1,
    };
    const index = game.links.findIndex(({ kind }) => kind === "deprives");
    expect(play.after({ type: "remove", part: "link", index }).solved).toBe(true);
    expect(play.after(addLink(game, lamp)).solved).toBe(true);
    expect(join(play, "lift", "camp").solved).toBe(true);
  });

  it("takes removing or renaming a location for one edit", async () => {
    const play = await level("mine", "repair");
    const index = node(play, "flood");
    const drained = play.after({ type: "remove", part: "node", index });
    expect([drained.solved, drained.narration]).toEqual([
      true,
      expect.stringMatching(/^You removed/),
    ]);
    const pond = { ...play.state.game.nodes[index], name: "pond" };
    const renamed = play.after({ type: "set-node", index, node: pond });
    expect(renamed.verdict.why).toMatch("ends in a trap");
    expect(join(renamed, "lift", "camp").verdict.why).toMatch("2 edits");
    const unlit = play.after({ type: "remove", part: "node", index: node(play, "lamp") });
    expect(unlit.verdict.why).toMatch("too easy");
  });

  it("counts false claims, long wins and failed repairs, and nothing else", async () => {
    const claim = { type: "claim" };
    const ferry = walk(await level("ferry", "trap"), "square inn lane");
    const road = await level("toll-road", "shortest");
    const useless = join(await level("mine", "repair"), "seam", "lift");
    const wrong = [
      ferry.after(claim).undo(),
      walk(road, "farm home farm home farm home farm bridge gate city"),
      walk(useless, "store"),
    ];
    expect(wrong.map(({ help }) => help.wrong)).toEqual([1, 1, 1]);
    const stored = await beginVersion1(adventure, { level: "ferry", mode: "trap" });
    expect(stored.posed.digest).toBe(ferry.posed.digest);
    const free = [ferry, finish(road), walk(stored, "square inn lane").after(claim)];
    expect(free.map(({ help }) => help.wrong ?? 0)).toEqual([0, 0, 0]);
  });

  it("says why a repair is not one", async () => {
    const play = await level("mine", "repair");
    const useless = join(play, "seam", "lift");
    const goal = { type: "set-node", index: 5, node: { ...play.state.game.nodes[5], goal: true } };
    expect(useless.verdict.why).toMatch("ends in a trap");
    expect(join(useless, "lift", "camp").verdict.why).toMatch("2 edits");
    expect(join(play, "gallery", "smelter").verdict.why).toMatch("too easy");
    expect(join(play, "lift", "lamp").verdict.why).toMatch("rule 1");
    expect(play.after(goal).verdict.why).toMatch("must stay");
    expect(finish(useless).solved).toBe(true);
  });

  it("accepts a design once skill triples the chance", async () => {
    const play = await begin(adventure, { mode: "design" });
    const wrongTurn = (index, from, to) => ({
      type: "set-connection",
      index,
      connection: connection(from, to),
    });
    expect(after(play, wrongTurn(3, 2, 0)).verdict.why).toMatch("by 2.");
    expect(after(play, wrongTurn(3, 2, 0), wrongTurn(4, 2, 1)).verdict.why).toMatch(
      "from 1/3 to 1/1",
    );
    expect(after(play, wrongTurn(3, 0, 3)).verdict.why).toMatch("needs at least 4");
  });

  it("accepts the chapter's wrong turnings at the crossroads", async () => {
    const start = await level("crossroads", "design", { ratio: 10, length: 5 });
    const turnings = "cross camp, hut cross, hut camp, pass hut, pass camp, ridge fog, ridge camp";
    const play = turnings
      .split(", ")
      .reduce((sofar, ends) => join(sofar, ...ends.split(" ")), start);
    expect(play.verdict.why).toMatch("from 1/12 to 1/1");
  });

  it("can design for the most that may be asked", async () => {
    expect(finish(await begin(adventure, { mode: "design", ratio: 1000, length: 2 })).solved).toBe(
      true,
    );
  });

  it.each(["shortest", "trap", "repair"])("generates games for %s, with hints", async (mode) => {
    for (const size of [6, 9, 20]) {
      const play = await begin(adventure, { mode, size, seed: size });
      expect(play.verdict.status).toBe("open");
      expect(adventure.hint(play.state, "where", ample()).focus.length).toBeGreaterThan(0);
      expect(finish(play).solved).toBe(true);
    }
  });

  it("refuses a task that the game cannot bear", async () => {
    await expect(level("locked-door", "trap")).rejects.toThrow("has no trap");
    await expect(level("fery")).rejects.toThrow("Did you mean “ferry”?");
  });
});

it.each([
  ["two-starts", { win: ["cove", "reef", "lagoon", "palace"], unskilled: "1/8", skilled: "1/2" }],
  ["crossroads", { unskilled: "1/2", skilled: "1/1" }],
  ["island", { shortest: 19, alwaysWinnable: true }],
])("bears out what the chapter says of %s", async (name, facts) => {
  expect(adventure.report((await level(name)).posed.puzzle, ample())).toMatchObject(facts);
});
