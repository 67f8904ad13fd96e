import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { markFor, readExercise } from "../../../src/activities/exercise.ts";
import { apply, shuffledBack } from "../../../src/activities/yeti/apply.ts";
import { yeti } from "../../../src/activities/yeti/index.ts";
import { judge } from "../../../src/activities/yeti/judge.ts";
import { faultOf } from "../../../src/activities/yeti/pairs.ts";
import { seriesOn, start } from "../../../src/activities/yeti/state.ts";
import { pairs, range } from "../../../src/math/lists.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { readPairing } from "../../../src/math/yeti/deck/pairing-file.ts";
import { USUAL_SETUP, unshuffledPile } from "../../../src/math/yeti/rules.ts";
import { Sight } from "../../../src/math/yeti/simulator/sight.ts";
import { Table } from "../../../src/math/yeti/simulator/table.ts";
import { beginVersion1, fencesIn } from "../../support/chapters.ts";
import { after, ample, begin, finish } from "../../support/playing.ts";

const dealt = (play) =>
  after(play, ...range(5).map((field) => ({ type: "yeti", field })), { type: "draw" });

/** The simulator plays a puzzle's pile, and each thing that it does is made as a move. */
function playBoth(puzzle, sight, style, random) {
  let [state, pile] = [start(puzzle), [...puzzle.pile]];
  const make = (move) => {
    expect(judge(state).status).toBe("open");
    state = apply(state, move);
  };
  const dealer = {
    gather() {},
    draw: () => pile.shift(),
    shuffleBack(aside) {
      pile = [...shuffledBack(puzzle, pile, aside)];
    },
    pick: random.below,
  };
  const outcome = new Table(puzzle.setup, sight, style, dealer, {
    drew: () => make({ type: "draw" }),
    placedYeti: (field) => make({ type: "yeti", field }),
    playedAvalanche: (field) => make({ type: "avalanche", field: field < 0 ? undefined : field }),
    reinforced: (cards) => make({ type: "reinforce", cards }),
    laid(a, b, field) {
      const [smaller, larger] = faultOf(state, [a, b]) ? [b, a] : [a, b];
      make({ type: "lay", smaller, larger, field });
    },
  }).play();
  return { outcome, state };
}

it("ends every game as the simulator does, by moves that are all legal and right", async () => {
  const graph = await readPairing(readFileSync("data/yeti/beginner.csv", "utf8"), ample());
  const sight = new Sight(graph, "perfect");
  const { puzzle } = (await begin(yeti)).posed;
  const random = seededRandom("both");
  const endings = { win: /^The village/, stalemate: /^Stalemate/, overrun: /^Overrun/ };
  const outcomes = range(300).map(() => {
    const setup = {
      ...USUAL_SETUP,
      hand: random.pick([4, 6, 12]),
      yetis: random.pick([16, 30]),
      mat: random.pick([USUAL_SETUP.mat, [5, 3, 1]]),
      reinforcement: random.pick([true, false]),
    };
    const pile = random.shuffled(unshuffledPile(80, setup));
    const style = random.pick(["simplified", "optimal"]);
    const { outcome, state } = playBoth({ ...puzzle, setup, pile }, sight, style, random);
    expect(judge(state).why).toMatch(endings[outcome]);
    expect(state.wrongPairs).toBe(0);
    return outcome;
  });
  expect(new Set(outcomes).size).toBe(3);
}, 60_000);

const CHAPTER = fencesIn("comparing-series");
const FACTORIAL = { mode: "drill", size: 2, deck: "series\n1/n!\n2^(1-n)" };
const BACKWARDS = { type: "lay", smaller: 1, larger: 0 };
const markAt = (options, play) => markFor(readExercise(yeti, options).settings, play);

it("counts a false pair, names the n, and charges nothing unless the author does", async () => {
  const wrong = (await begin(yeti, FACTORIAL)).after(BACKWARDS);
  expect(wrong.narration).toMatch(/^That was not a pair: at n = 3/);
  expect([finish(wrong).help.wrong, markAt(FACTORIAL, finish(wrong))]).toEqual([1, 1]);
});

it("charges the chapter's sort for a wrong guess, undone or not", async () => {
  const play = await begin(yeti, CHAPTER.sort);
  const [card] = play.state.hand;
  const guessed = play.after({
    type: "sort",
    card,
    converges: !seriesOn(play.state, card).converges,
  });
  expect(guessed.narration).toMatch(/^You said that card 1 \w+, but it/);
  const marks = [play, guessed, guessed.undo(), guessed.reset()].map((from) =>
    markAt(CHAPTER.sort, finish(from)),
  );
  expect(marks).toEqual([1, 0.8, 0.8, 0.8]);
});

it("marks only what one student can do, and invites a mistake only where it is free", () => {
  const marked = Object.values(CHAPTER).filter(({ weight }) => weight !== 0);
  expect(marked.map(({ id }) => id)).toEqual(["sort", "drill", "first-terms", "game"]);
  for (const { players, variant, prompt = "", "try-cost": cost } of marked) {
    expect([players, variant, /wrong/.test(prompt), cost > 0]).toEqual([
      undefined,
      undefined,
      false,
      true,
    ]);
  }
});

it("gives an attempt from version 1 the mark that it had", async () => {
  const stored = finish((await beginVersion1(yeti, FACTORIAL)).after(BACKWARDS));
  expect(stored.posed.digest).toBe((await begin(yeti, FACTORIAL)).posed.digest);
  expect(markAt({ ...FACTORIAL, "try-cost": 0.2 }, stored)).toBe(0.9);
});

it("refutes a pair that fails only far out, which version 1 let stand", async () => {
  const options = { mode: "sort", size: 2, deck: "series\nn^0.1\nln(n)+1" };
  expect(faultOf((await begin(yeti, options)).state, [0, 1])).toBe("inequality");
  expect(faultOf((await beginVersion1(yeti, options)).state, [0, 1])).toBeUndefined();
});

it("lets an undecided pair stand, and says that it is unproved", async () => {
  const deck = "series\n1/n^9\n(1+sin(n))/n^2\n1/n^10\n2/n^2";
  const play = await begin(yeti, { mode: "drill", size: 4, deck });
  const laid = play.after({ type: "lay", smaller: 0, larger: 1 });
  expect(laid.narration).toMatch("neither proved nor refuted");
  expect(finish(laid).verdict.why).toMatch("1 pair stood without proof");
});

it("charges once for a hint about a card, however the others are sorted", async () => {
  const play = await begin(yeti, { mode: "sort" });
  const sorting = (card) =>
    play.after({ type: "sort", card, converges: seriesOn(play.state, card).converges });
  const [first, second] = play.state.hand;
  const topic = ({ state }) => yeti.hints(state)[0].topic;
  expect(topic(sorting(second))).toBe(topic(play));
  expect(topic(sorting(first))).not.toBe(topic(play));
});

it("gives the game to the traitor on the fifth wrong pair, and none can be undone", async () => {
  const play = dealt(await begin(yeti, { variant: "traitor", yetis: 5, avalanches: "0 0 0" }));
  const [smaller, larger] = pairs(play.state.hand).find((pair) => faultOf(play.state, pair));
  const wrong = { type: "lay", smaller, larger, field: 12, agreed: true };
  const fourth = after(play, wrong, wrong, wrong, wrong);
  expect([fourth.over, fourth.canUndo]).toEqual([false, false]);
  expect(fourth.after(wrong).verdict.why).toMatch(/traitor wins/);
});

it("lets each player swap one hidden card a round", async () => {
  const play = dealt(await begin(yeti, { variant: "hidden", yetis: 5, avalanches: "0 0 0" }));
  const [[a, b], [c, d]] = play.state.hidden;
  const swapped = play.after({ type: "swap", card: a, player: 1 });
  expect(swapped.state.hidden.slice(0, 2).flat()).toEqual([b, c, d, a]);
  expect(() => swapped.after({ type: "swap", card: b, player: 1 })).toThrow(/once a round/);
});
