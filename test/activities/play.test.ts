import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { exerciseName, readExercise } from "../../src/activities/exercise.ts";
import { decodeLink, encodeLink } from "../../src/activities/link.ts";
import { booleanOption, withDefault } from "../../src/activities/options.ts";
import { pack } from "../../src/activities/packing.ts";
import { Play } from "../../src/activities/play.ts";
import { decodeText } from "../../src/text/text-file.ts";
import { after, begin } from "../support/playing.ts";

/** Add up to ten exactly. A six is a throw of the die, and cannot be taken back. */
const toTen = {
  name: "to-ten",
  version: 1,
  options: {},
  move: v.number(),
  load: async () => null,
  generate: () => 10,
  start: () => 0,
  apply: (total, move) => total + move,
  isFinal: (move) => move === 6,
  describe: (_, move) => `Add ${move}.`,
  judge: (total) => ({
    status: total < 10 ? "open" : total === 10 ? "solved" : "lost",
    score: Number(total === 10),
    why: "",
  }),
};

const start = await begin(toTen);

describe("a play", () => {
  it("is restored by redo after undo, and after starting again", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(1), { minLength: 1, maxLength: 9 }), (moves) => {
        const play = after(start, ...moves);
        expect(play.undo().moves).toEqual(moves.slice(0, -1));
        expect(play.undo().redo().attempt).toEqual(play.attempt);
        expect(play.reset().redo().attempt).toEqual(play.attempt);
      }),
    );
  });

  it("cannot undo chance", () => {
    expect(after(start, 6, 1).undo().undo().moves).toEqual([6]);
  });

  it("takes no move once it is lost", () => {
    expect(() => after(start, 9, 9, -8)).toThrow(/finished/);
  });

  it("remembers help through undo and reset, and scores nothing once revealed", () => {
    const play = start.after(1).withHelp({ hints: 2, revealed: true }).undo().reset().after(10);
    expect([play.solved, play.score, play.help]).toEqual([true, 0, { hints: 2, revealed: true }]);
  });

  it("tells a changed exercise from an illegal move", () => {
    expect(() => Play.replay(toTen, start.posed, { ...start.attempt, digest: "0" })).toThrow(
      /has changed/,
    );
    expect(() => Play.replay(toTen, start.posed, { ...start.attempt, moves: [1, "x"] })).toThrow(
      /Move 2/,
    );
  });
});

describe("a link", () => {
  const link = encodeLink({
    attempt: start.attempt,
    settings: { hints: 5, reveal: true },
    files: {},
  });

  it("that is cut short, or is any other text, gets a message", () => {
    const damaged = fc.oneof(
      fc.string(),
      fc.nat(link.length - 4).map((length) => link.slice(0, length)),
    );
    fc.assert(
      fc.property(damaged, (text) => void expect(() => decodeLink(text)).toThrow(/damaged/)),
    );
  });

  it("is refused past its limits", () => {
    expect(() => decodeLink("a".repeat(60_001))).toThrow(/60,000/);
    expect(pack("a".repeat(3_000_000))).toBeUndefined();
  });
});

it("an exercise with no id keeps its name when a later release adds an option", () => {
  const nameIn = (subject, raw) => exerciseName(subject, readExercise(subject, raw), () => false);
  const added = withDefault(booleanOption("New."), true);
  const later = { ...toTen, options: { ...toTen.options, added } };
  expect(nameIn(later, { seed: "7" })).toBe(nameIn(toTen, { seed: "7" }));
  expect(nameIn(later, { seed: "7", added: false })).not.toBe(nameIn(toTen, { seed: "7" }));
});

describe("the common options", () => {
  it("hide the solution of a personal exercise unless told otherwise", () => {
    expect(readExercise(toTen, { personal: "true" }).settings.reveal).toBe(false);
    expect(readExercise(toTen, { personal: true, reveal: "true" }).settings.reveal).toBe(true);
  });

  it.each([{ hints: "" }, { hints: "1.5" }, { hints: "1e2" }, { reveal: "yes" }, { weight: "-1" }])(
    "refuse %o",
    (raw) => {
      expect(() => readExercise(toTen, raw)).toThrow(Object.keys(raw)[0]);
    },
  );
});

it("text files are read as UTF-8 or marked UTF-16, and never guessed at", () => {
  expect(decodeText("a", Buffer.from("\uFEFFé", "utf8"))).toBe("é");
  expect(decodeText("a", Buffer.from("\uFEFFé", "utf16le"))).toBe("é");
  expect(() => decodeText("a", Buffer.from("a\né", "latin1"))).toThrow(/line 2/);
});
