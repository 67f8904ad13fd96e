/** The contract's other half: in every activity, a mark takes the mathematics. */
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { describe, expect, it } from "vitest";
import { isActivity } from "../../src/activities/activity.ts";
import { REGISTRY } from "../../src/components/registry.ts";
import { range } from "../../src/math/lists.ts";
import { seededRandom } from "../../src/math/random.ts";
import { PACKAGE } from "../support/courses.ts";
import { Guesser, tryMove, tryMoves, typedIn, withLeaf } from "../support/guessing.ts";
import { after, ample, begin, finish } from "../support/playing.ts";

const TRIALS = 12;
const SERVICES = { files: new Map(), options: {}, host: { querySelectorAll: () => [] } };
const ORDER =
  /^(Add|Apply|Choose|Claim|Clear|Colour|Contract|Delete|Draw|Go|Lay|Mark|Match|Move|Offer|Paint|Pair|Play|Rearrange|Remove|Sort|Take|Turn|Use)\b(?! \S+ (was|became|went))/;

/** Guessing can always get through a choice of two in the end, but each wrong guess is on record. */
const isClean = ({ score, help }) => score === 1 && !help.wrong;

/** Views import their style sheets, so only their source can be loaded. */
const viewCode = (path) => import(/* @vite-ignore */ `${PACKAGE}src/components/${path}`);
const { ServicesContext } = await viewCode("shell/services.ts");

const entries = await Promise.all(Object.values(REGISTRY).map((load) => load()));

describe.each(entries.filter(({ subject }) => isActivity(subject)))(
  "$subject.name",
  async ({ subject, Figure }) => {
    const { default: widget } = await viewCode(`widgets/${subject.name}/widget.tsx`);
    const examples = Object.entries(subject.examples);
    const step = Math.ceil(examples.length / 5);
    const cases = [["no options", {}], ...examples.filter((_, i) => i % step === step - 1)];

    async function setUp(label, options) {
      const start = await begin(subject, options);
      const { moves } = finish(start);
      return { start, moves, guesser: new Guesser(subject, moves, seededRandom(label)) };
    }

    async function shareSolved(movesOf) {
      const outcomes = [];
      for (const [label, options] of cases) {
        const { start, moves, guesser } = await setUp(label, options);
        outcomes.push(
          ...range(TRIALS).map(() => isClean(tryMoves(start, movesOf(guesser, moves)))),
        );
      }
      return outcomes.filter(Boolean).length / outcomes.length;
    }

    it("is hardly ever solved by random play", async () => {
      const random = seededRandom(subject.name);
      // A guesser is not told which kind of move this puzzle needs.
      const solutions = await Promise.all(cases.map((each) => setUp(...each)));
      const guesses = (_, { length }) =>
        range(2 * length + 2).map(() => random.pick(solutions).guesser.guess());
      expect(await shareSolved(guesses)).toBeLessThan(0.1);
    });

    // Some are other right answers, such as a drawing with one vertex elsewhere.
    it("is not solved by most near misses of its solution", async () => {
      expect(await shareSolved((guesser) => guesser.nearMiss())).toBeLessThan(0.5);
    });

    it.each(cases)(
      "gives no answer away in a refusal or an example: %s",
      async (label, options) => {
        const { start, moves } = await setUp(label, options);
        const { state, verdict, posed } = start;
        const screen = [
          h(widget.Help),
          h(widget.View, { state, verdict }),
          h(Figure, { ...posed, state }),
        ];
        const shown = renderToString(h(ServicesContext.Provider, { value: SERVICES }, screen));
        for (const [index, move] of moves.entries()) {
          const before = after(start, ...moves.slice(0, index));
          for (const { path, value } of typedIn(subject, move).filter(
            (leaf) => leaf.value.length > 3,
          )) {
            const replies = ["?", "", "0", "[]"].map((junk) =>
              tryMove(before, withLeaf(move, path, junk)),
            );
            const said = replies.flatMap(({ play, refusal }) => [refusal, play.verdict.why]);
            expect(
              [shown.replace(/<[^>]*>/g, " "), ...said].filter((text) => text.includes(value)),
            ).toEqual([]);
          }
        }
      },
    );

    it.each(cases)(
      "is finished by its solver from the middle of a game: %s",
      async (label, options) => {
        const { start, moves, guesser } = await setUp(label, options);
        const halfway = after(start, ...moves.slice(0, moves.length >> 1));
        expect(finish(halfway).solved).toBe(true);
        // What chance has dealt cannot be taken back, so it may leave no way to win.
        const guesses = range(4).map(() => guesser.guess());
        const strayed = tryMoves(
          halfway,
          guesses.filter((move) => !subject.isFinal?.(move)),
        );
        const solution = subject.solve(strayed.state, ample());
        if (solution.status === "found") expect(finish(strayed).solved).toBe(true);
        else expect(strayed.moves.some((move) => subject.isFinal?.(move))).toBe(true);
      },
    );

    it.each(cases)("tells what was done, and does not order it: %s", async (label, options) => {
      const { start, moves } = await setUp(label, options);
      let play = start;
      for (const move of moves) {
        play = play.after(move);
        expect(play.narration).not.toMatch(ORDER);
      }
    });
  },
);
