import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { candidate, Examiner } from "../../src/activities/coursework/examiner.ts";
import { readHandIn } from "../../src/activities/coursework/hand-in.ts";
import { exercisesIn } from "../../src/activities/coursework/pasted-work.ts";
import {
  MOST_RESUMED_EXERCISES,
  RESUME_CHARACTERS,
  readResumeData,
  resumeKey,
  writeResumeData,
} from "../../src/activities/coursework/resume-data.ts";
import { submissionsIn } from "../../src/activities/coursework/submissions.ts";
import { planarity } from "../../src/activities/planarity/index.ts";
import {
  fenceSnippet,
  iframeSnippet,
  pageAddress,
  scriptSnippet,
} from "../../src/export/snippets.ts";
import { range } from "../../src/math/lists.ts";
import { entry, file, marks, right, solved } from "../support/hand-ins.ts";
import { begin, finish, reading } from "../support/playing.ts";

describe("marking", () => {
  it("says where a student stopped in plain text", async () => {
    const options = { graph: '"$x$"-b b-c c-"$x$"' };
    const set = { page: "week", name: "own", activity: "planarity", options, files: {} };
    const examiner = await Examiner.of(set, planarity, reading());
    const move = { type: "delete-vertex", vertex: 0 };
    const { attempt } = (await begin(planarity, options)).after(move);
    expect(examiner.mark(entry("own", attempt), candidate("A")).note).toContain(
      "vertex $x$ was deleted.",
    );
  });

  it("weighs each exercise, charges for hints, and is blind to an ID’s case and spaces", async () => {
    const hinted = (await solved("fixed")).withHelp({ hints: 2 }).attempt;
    const [row] = await marks({
      "a.json": file(
        " ab 12",
        entry("fixed", hinted),
        entry("own", (await solved("own", "AB12")).attempt),
      ),
    });
    expect(row).toMatchObject({
      "ID number": "AB12",
      fixed: "2.4",
      own: "1",
      Total: "3.4",
      Percentage: "85",
      Notes: "",
    });
  });

  it("counts the best attempt, though the student began again", async () => {
    const [row] = await marks({
      "a.json": file(
        "A",
        entry(
          "fixed",
          { ...right, moves: [] },
          { solved: true, score: 1, mark: 1, attempt: right },
        ),
      ),
    });
    expect(row.fixed).toBe("3");
  });

  it.each([
    [
      "a forged score",
      async () =>
        entry("fixed", undefined, {
          solved: true,
          score: 1,
          mark: 1,
          attempt: { ...right, moves: [] },
        }),
      /Altered.*claims a score/,
    ],
    [
      "an easier puzzle",
      async () => entry("fixed", finish(await begin(planarity, { graph: "K5" })).attempt),
      /Outdated/,
    ],
    [
      "an easier puzzle under the right digest",
      async () =>
        entry("fixed", {
          ...finish(await begin(planarity, { graph: "K5" })).attempt,
          digest: right.digest,
        }),
      /^Unfinished/,
    ],
    [
      "an illegal move",
      async () =>
        entry("fixed", { ...right, moves: [{ type: "contract", edge: [0, 2] }, ...right.moves] }),
      /Altered.*Move 1/,
    ],
    [
      "another student’s puzzle",
      async () => entry("own", (await solved("own", "B")).attempt),
      /Altered.*student ID/,
    ],
    [
      "a revealed solution",
      async () => entry("fixed", { ...right, help: { hints: 0, revealed: true } }),
      /^Revealed/,
    ],
    ["an attempt that is no attempt", async () => entry("fixed", 7), /Damaged/],
    [
      "an exercise that is no longer set",
      async () => entry("gone", (await solved("own", "B")).attempt),
      /Outdated \(week#gone\)/,
    ],
  ])("gives nothing for %s", async (_, make, note) => {
    const [row] = await marks({ "a.json": file("A", await make()) });
    expect(row.Total).toBe("0");
    expect(row.Notes).toMatch(note);
  });

  it("gives damaged and duplicate hand-ins a row, and marks the rest", async () => {
    const good = file("A", entry("fixed", right));
    const rows = await marks({
      "=1+1_7_assignsubmission_file_/a.json": good,
      "Second_8_assignsubmission_file_/a.json": good,
      "cut.json": good.slice(0, 50),
      "photo.jpg": new Uint8Array([255, 216, 255, 0]),
      "__MACOSX/._a.json": good,
    });
    expect(rows.map((row) => [row.Name, row.Total, row.Notes.split(":")[0]])).toEqual([
      ["'=1+1", "3", "Duplicate"],
      ["Second", "3", "Duplicate"],
      ["", "", "Damaged"],
      ["", "", "Damaged"],
    ]);
  });

  it("opens a student’s own zip inside the platform’s", async () => {
    const own = zipSync({ "a.json": file("A", entry("fixed", right)) });
    expect(await marks({ "First_7_assignsubmission_file_/work.zip": own })).toMatchObject([
      { Name: "First", Total: "3" },
    ]);
  });

  it("refuses a zip that says it unpacks past the limit", () => {
    const zip = zipSync({ "a.json": randomBytes(600_000) });
    const directory = Buffer.from(zip).lastIndexOf("PK\x01\x02");
    new DataView(zip.buffer).setUint32(directory + 24, 510_000_000, true);
    expect(() => submissionsIn("big.zip", zip)).toThrow(/limit of 500,000,000 bytes/);
  });

  it("survives any value in any part of an entry", async () => {
    const parts = fc.constantFrom("moves", "options", "help", "seed", "version", "digest");
    await fc.assert(
      fc.asyncProperty(parts, fc.jsonValue(), async (part, value) => {
        expect(
          await marks({ "a.json": file("A", entry("fixed", { ...right, [part]: value }, value)) }),
        ).toHaveLength(1);
      }),
    );
  });

  it("says why a file is not a hand-in", () => {
    expect(() => readHandIn('{"kind":"playproof-hand-in","format":2}')).toThrow(/later release/);
    expect(() => readHandIn("[]")).toThrow(/not a hand-in/);
  });
});

it("finds the same exercise again in each snippet of the embed builder", async () => {
  const subjectOf = async (name) => (name === "planarity" ? planarity : undefined);
  await fc.assert(
    fc.asyncProperty(
      fc.string({ minLength: 1 }),
      fc.string({ unit: "grapheme" }),
      async (prompt, text) => {
        const design = {
          widget: "planarity",
          options: { id: "q", prompt, src: "g.txt" },
          files: { "g.txt": text },
        };
        for (const write of [scriptSnippet, iframeSnippet, pageAddress, fenceSnippet]) {
          const [found, ...others] = await exercisesIn(
            write(design, "https://example.edu/embed/", "Title"),
            subjectOf,
          );
          expect([found.options, found.files, others]).toEqual([
            design.options,
            write === fenceSnippet ? {} : design.files,
            [],
          ]);
        }
      },
    ),
  );
});

it("counts an exercise once however often a page gives it, and refuses two of one name", async () => {
  const address = "https://example.edu/embed/planarity.html?graph=K5&id=w3";
  const found = (page) => exercisesIn(page, async () => planarity);
  expect(
    await found(`<iframe src='${address}'></iframe> [open it](${address}). Or ${address}.`),
  ).toMatchObject([{ name: "w3" }]);
  await expect(found(`${address} ${address.replace("K5", "K6")}`)).rejects.toThrow(
    /Two different exercises/,
  );
});

it("reads the named entities that a platform’s editor writes into an attribute", async () => {
  const page = '<playproof-planarity graph="Zo&euml;-&Oslash;rn &alpha;-b"></playproof-planarity>';
  const [{ options }] = await exercisesIn(page, async () => planarity);
  expect(options.graph).toBe("Zoë-Ørn α-b");
});

it("resume data keeps every mark within its budget, and names the attempts that did not fit", () => {
  const help = { hints: 1000, revealed: true };
  for (const size of [5, 40, MOST_RESUMED_EXERCISES]) {
    const standings = new Map(
      range(size).map((i) => [
        resumeKey(`exercise-${i}`),
        { mark: i % 2 ? 1 : 0.25, help, attempt: right },
      ]),
    );
    const { text, dropped } = writeResumeData(standings);
    expect(text.length).toBeLessThanOrEqual(RESUME_CHARACTERS);
    expect(dropped.length > 0).toBe(size > 5);
    const read = readResumeData(text);
    for (const [key, { mark }] of standings) {
      expect(read.get(key)).toMatchObject({ mark, help });
      expect(read.get(key).attempt?.moves).toEqual(dropped.includes(key) ? undefined : right.moves);
    }
  }
});
