import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { IDENTITY, spin, turned } from "../../../src/math/cube/cube.ts";
import { designWith, faceReader, readFaces, stickerLetters } from "../../../src/math/cube/faces.ts";
import { placesOn } from "../../../src/math/cube/geometry.ts";
import { readScrambles, readTurns, written } from "../../../src/math/cube/notation.ts";
import { TURNS } from "../../../src/math/cube/turns.ts";
import { readWordList, readWords } from "../../../src/math/cube/word-list.ts";
import { InputError } from "../../../src/text/input-error.ts";

const WORDS = ["LOVE", "STAR", "MILK", "FOOD", "BOOK", "HAND"];
const sequences = fc.array(fc.constantFrom(...TURNS));

/** The stickers, clockwise, of a face whose rows show these letters. */
function faceShowing(text) {
  const [a, b, c, d] = [...text].map((letter) => stickerLetters(WORDS).indexOf(letter));
  return [a, b, d, c];
}

function outcome(read, text) {
  try {
    return read(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return [];
  }
}

describe("a face", () => {
  const loose = faceReader(designWith("words", WORDS, ["RATS", "MOVE", "ZOOM"]));
  const strict = faceReader(designWith("strict", WORDS, ["RATS", "MOVE"]));

  it.each(["LOVE", "OELV", "EVOL", "VLEO"])("that shows %s reads LOVE", (text) => {
    expect(loose(faceShowing(text)).word).toBe("LOVE");
    expect(strict(faceShowing(text)).word).toBe("LOVE");
  });

  it.each(["OVEL", "VELO", "ELOV", "LVOE", "OOOO"])("that shows %s reads as nothing", (text) => {
    expect(loose(faceShowing(text))).toBeUndefined();
  });

  it("may spell a word that was not dealt", () => {
    expect(loose(faceShowing("MOVE")).word).toBe("MOVE");
    expect(strict(faceShowing("MOVE")).word).toBe("MOVE");
    expect(designWith("words", WORDS, ["MOVE", "ZOOM", "LOVE", "MIME"]).others).toEqual(["MOVE"]);
  });

  it("is not strict if it borrows an O that lies the wrong way", () => {
    const secondOfFood = 15;
    expect(loose([0, secondOfFood, 2, 3]).word).toBe("LOVE");
    expect(strict([0, secondOfFood, 2, 3])).toBeUndefined();
  });

  it("is strict just when it is a word whose letters all lean as it does", () => {
    const property = fc.property(sequences, (turns) => {
      const cube = turned(IDENTITY, turns.slice(0, 2));
      for (const [face, reading] of readFaces(cube, loose).entries()) {
        const leans = placesOn(face).map((place) => spin(cube[place], place));
        const aligned = reading !== undefined && leans.every((lean) => lean === reading.first);
        expect(readFaces(cube, strict)[face] !== undefined).toBe(aligned);
      }
    });
    fc.assert(property);
  });
});

describe("notation", () => {
  it.each([
    ["RUR'", "R U R'"],
    ["R’ U′ F´\u00a0B`", "R' U' F' B'"],
    ["r, u2, X'", "R U2 x'"],
    ["R2' U'2 F3 D²", "R2 U2 F' D2"],
    ["(R U)2 (R U)'", "R U R U U' R'"],
    ["[R U, F]", "R U F U' R' F'"],
    ["[F: [R, U]]", "F R U R' U' F'"],
    ["RUR⁻¹ R^2 F^{-1} U^4 D^7", "R U R' R2 F' D'"],
    ["(RU)^2 (RU)⁻¹", "R U R U U' R'"],
    ["  ", ""],
  ])("reads %s", (text, turns) => expect(readTurns(text).join(" ")).toBe(turns));

  it.each([
    ["R M", "“M” is not a turn"],
    ["R^", "A power is a whole number"],
    ["Rw", "“w” is not a turn"],
    ["R22", "“R22” is not a turn"],
    ["(R U", "needs its “)”"],
    ["[R, U, F]", "two sequences"],
    ["((R)999)999", "at most 1,000 turns"],
    ["()99999999999", "at most 1,000 turns"],
    ["(".repeat(5000), "at most 20 deep"],
  ])("refuses case %#", (text, why) => expect(() => readTurns(text)).toThrow(why));

  it("reads what it writes, with or without spaces", () => {
    fc.assert(
      fc.property(sequences, (turns) => {
        expect(readTurns(written(...turns))).toEqual(turns);
        expect(readTurns(turns.join(""))).toEqual(turns);
      }),
    );
  });

  it("gives turns or a reason for any text", () => {
    const near = fc.string({ unit: fc.constantFrom(..."RUx'2 3()[],:#\n.") });
    const property = fc.property(fc.oneof(near, fc.string({ unit: "binary" })), (text) => {
      expect(TURNS).toEqual(expect.arrayContaining(outcome(readScrambles, text).flat()));
    });
    fc.assert(property, { numRuns: 3000 });
  });

  it("names the line of a bad scramble", () => {
    expect(() => readScrambles("R U\r\n\r\nR Q")).toThrow("line 3: “Q”");
  });
});

describe("a word list", () => {
  it("keeps accents however they were typed, and other alphabets", () => {
    expect(readWordList('cafe\u0301; "CAFÉ"\r\nniño,weiß\tмама')).toEqual([
      "CAFÉ",
      "NIÑO",
      "WEIß",
      "МАМА",
    ]);
  });

  it("names a bad entry and its line", () => {
    expect(() => readWordList("tree\ngraph")).toThrow("line 2: “graph” has 5 letters");
    expect(() => readWordList("<b>x")).toThrow("“<b>x” is not made of letters only");
  });

  it("gives words that fill a face, or a reason, for any text", () => {
    const near = fc.string({
      unit: fc.constantFrom(..."aßŉİé\u0301 "),
      minLength: 4,
      maxLength: 5,
    });
    const property = fc.property(fc.oneof(near, fc.string({ unit: "grapheme" })), (text) => {
      const words = outcome(readWords, text);
      expect(stickerLetters(words).join("")).toHaveLength(words.join("").length);
      expect(readWords(words.join(" "))).toEqual(words);
    });
    fc.assert(property, { numRuns: 3000 });
  });
});
