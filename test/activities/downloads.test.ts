/** Every person in a download has a row, and whatever earns nothing has a reason. */
import { strFromU8, strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { bijection } from "../../src/activities/bijection/index.ts";
import { Examiner } from "../../src/activities/coursework/examiner.ts";
import { writeHandIn } from "../../src/activities/coursework/hand-in.ts";
import { planarity } from "../../src/activities/planarity/index.ts";
import { escapeHtml } from "../../src/export/markup.ts";
import { filled, range } from "../../src/math/lists.ts";
import { entry, examiners, file, marks, right, solved } from "../support/hand-ins.ts";
import { begin, finish, reading } from "../support/playing.ts";

const good = (student) => file(student, entry("fixed", right));
const moodle = (who, name = "work.json") => `${who}_assignsubmission_file_/${name}`;
const brief = async (files) =>
  (await marks(files)).map((row) => [row["ID number"], row.Name, row.Total, row.Notes]);

async function paperOf(activity, options) {
  const set = { page: "week", name: options.id, activity: activity.name, options, files: {} };
  return { examiners: [await Examiner.of(set, activity, reading())] };
}

describe("an exercise that has been renamed or moved", () => {
  it.each([
    [entry("old-name", right), "week#old-name"],
    [{ ...entry("fixed", right), page: "last-week" }, "last-week#fixed"],
  ])("is found by its puzzle, with a note", async (moved, made) => {
    expect(await marks({ "a.json": file("A", moved) })).toMatchObject([
      {
        fixed: "3",
        Notes: `Moved (fixed): It was made as ${made}, on the same puzzle, and so it counts.`,
      },
    ]);
  });

  it("gets a reason beside work that does count, if its puzzle is gone too", async () => {
    const gone = entry("gone", (await solved("own", "B")).attempt);
    const [row] = await marks({ "a.json": file("A", entry("fixed", right), gone) });
    expect([row.Total, row.Notes]).toEqual(["3", expect.stringMatching(/^Outdated \(week#gone\)/)]);
  });

  it("is not confused with the same puzzle elsewhere in the course, or in a shared link", async () => {
    const pages = [{ page: "week", exercises: [{ name: "twin" }], illustrations: ["figure"] }];
    const entries = ["twin", "figure", "link-0123456789abcdef"].map((name) => entry(name, right));
    const [row] = await marks(
      { "a.json": file("A", ...entries) },
      { examiners, syllabus: { pages } },
    );
    expect([row.Total, row.Notes]).toEqual([
      "0",
      expect.stringMatching(/^Outdated: .* shared link/),
    ]);
  });
});

describe("a zip", () => {
  it("gives both of two members with one path", async () => {
    const zip = Buffer.from(zipSync({ "one.json": good("A"), "two.json": good("B") }));
    const same = Buffer.from(zip.toString("latin1").replaceAll("two.json", "one.json"), "latin1");
    expect((await brief(same)).map(([id]) => id)).toEqual(["A", "B"]);
  });

  it("loses only the member that is corrupt", async () => {
    const names = ["Ann_1", "Bo_2", "Cy_3"];
    const zip = zipSync(Object.fromEntries(names.map((who) => [moodle(who), good(who[0])])));
    const start = Buffer.from(zip).indexOf(moodle("Bo_2")) + moodle("Bo_2").length;
    zip.fill(255, start, start + 20);
    expect(await brief(zip)).toEqual([
      ["A", "Ann", "3", ""],
      ["C", "Cy", "3", ""],
      ["", "Bo", "", expect.stringMatching(/corrupt/)],
    ]);
  });

  const docx = zipSync({ "[Content_Types].xml": strToU8("<a/>"), "word/document.xml": good("A") });
  const deep = zipSync({ "inner.zip": zipSync({ "a.json": good("A") }) });
  it.each([
    ["an empty zip", { [moodle("Ann_1", "work.zip")]: zipSync({}) }, /zip is empty/],
    ["an empty folder", { [moodle("Ann_1", "")]: {} }, /handed in no file/],
    ["only clutter", { [moodle("Ann_1", ".DS_Store")]: strToU8("x") }, /handed in no file/],
    ["an empty file", { [moodle("Ann_1")]: strToU8("") }, /It is empty/],
    ["a Word document", { [moodle("Ann_1", "work.docx")]: docx }, /office document/],
    ["a photograph", { [moodle("Ann_1", "a.jpg")]: Uint8Array.of(255, 216, 0) }, /not a hand-in/],
    ["a zip too deep", { [moodle("Ann_1", "work.zip")]: deep }, /limit is two deep/],
    [
      "too many entries",
      { [moodle("Ann_1")]: file("A", ...filled(2001, entry("fixed"))) },
      /limit of 2,000 entries/,
    ],
  ])("gives one row to a person who hands in %s", async (_, files, note) => {
    expect(await brief(files)).toEqual([["", "Ann", "", expect.stringMatching(note)]]);
  });

  it("marks a file called .json, and notes a stray file on its owner’s row", async () => {
    const files = { [moodle("Ann_1", ".json")]: good("A"), [moodle("Ann_1", "a.docx")]: docx };
    expect(await brief(files)).toEqual([["A", "Ann", "3", expect.stringMatching(/a\.docx/)]]);
  });
});

describe("people", () => {
  it("with one name and one ID are not added together", async () => {
    const own = file("A", entry("own", (await solved("own", "A")).attempt));
    const rows = await brief({ [moodle("Ann_1")]: good("A"), [moodle("Ann_2")]: own });
    expect(rows).toEqual(
      ["3", "1"].map((total) => ["A", "Ann", total, expect.stringMatching(/^Duplicate/)]),
    );
  });

  it.each([
    [moodle("Participant_17"), "Participant 17"],
    ["Ann Lee_17_assignsubmission_file_hand-in.json", "Ann Lee"],
    ["leeann_123_456_hand-in.json", "leeann"],
    ["leeann_LATE_123_456_hand_in_1_2_a.json", "leeann"],
    ["anon_LATE_x8Kq2_456_hand-in.json", "Anonymous x8Kq2"],
    ["Week 3_alee7_attempt_2027-01-15-09-30-00_hand-in.json", "alee7"],
    ["maths_2026_27_week/hand-in.json", ""],
  ])("are named from %s", async (path, name) => {
    expect(await brief({ [path]: good("A") })).toEqual([["A", name, "3", ""]]);
  });

  const pasted = (text) =>
    strToU8(`<html><p>Here:&nbsp;<span>${escapeHtml(text)}</span></p>Thanks`);
  it.each([
    ["Ann_1_assignsubmission_onlinetext/onlinetext.html", pasted, "Ann"],
    ["leeann_123_text.html", pasted, "leeann"],
    [
      "W_alee7_attempt_2027-01-15-09-30-00.txt",
      (text) => strToU8(`Field:\n${text}\nFiles:`),
      "alee7",
    ],
  ])("may paste a hand-in into %s", async (path, write, name) => {
    expect(await brief({ [path]: write(strFromU8(good("A"))) })).toEqual([["A", name, "3", ""]]);
  });

  it("are told apart on Blackboard, though their usernames end alike", async () => {
    const stem = (user) => `W 1_${user}_attempt_2027-01-15-09-30-00`;
    const files = {
      [`${stem("ann_b")}.txt`]: strToU8("Name: Ann Lee (ann_b)\n"),
      [`${stem("ann_b")}_a.json`]: good("A"),
      [`${stem("cy_b")}.txt`]: strToU8("Name: Cy Lee (cy_b)\n"),
    };
    expect(await brief(files)).toEqual([
      ["A", "Ann Lee", "3", ""],
      ["", "Cy Lee", "", expect.stringMatching(/^Missing/)],
    ]);
  });

  it("get no second row for Blackboard’s receipt", async () => {
    const stem = "W_alee7_attempt_2027-01-15-09-30-00";
    const files = { [`${stem}.txt`]: strToU8("Name: Ann"), [`${stem}_a.json`]: good("A") };
    expect(await brief(files)).toEqual([["A", "alee7", "3", ""]]);
  });
});

describe("an ID", () => {
  const options = { id: "own", personal: "true", graph: "petersen" };

  it("cannot be put on a classmate’s attempt, though their puzzles are alike", async () => {
    const { attempt } = finish(await begin(planarity, { ...options, seed: "1/own/A" }));
    const [row] = await marks(
      { "b.json": file("B", entry("own", attempt)) },
      await paperOf(planarity, options),
    );
    expect([row.Total, row.Notes]).toEqual(["0", expect.stringMatching(/^Altered.*“A”/)]);
  });

  it("that work was moved from is noted", async () => {
    const { text } = writeHandIn("B", [entry("fixed", right)], ["A"]);
    expect(await brief({ "b.json": strToU8(text) })).toEqual([
      ["B", "", "3", expect.stringMatching(/^Renamed \(A\)/)],
    ]);
  });

  it("is blind to an unseen character, and keeps the mark earned with one", async () => {
    const typed = "A\u200B1";
    const { attempt } = finish(
      await begin(planarity, { kind: "non-planar", seed: `1/own/${typed}` }),
    );
    const files = { "a.json": file(typed, entry("own", attempt)), "b.json": good("A1") };
    expect(await brief(files)).toEqual([["A1", "", "4", ""]]);
  });
});

it("names the limit on moves", async () => {
  const long = { ...right, moves: filled(10_001, right.moves[0]) };
  const [row] = await marks({ "a.json": file("A", entry("fixed", long)) });
  expect(row.Notes).toMatch(/limit of 10,000 moves/);
});

it("stops replaying slow programs after a fixed number of steps, but tries the last", async () => {
  const options = { id: "slow", level: "compositions", methods: "program" };
  const start = await begin(bijection, options);
  const [{ source }] = finish(start).moves;
  // A string of 100,000 letters costs as many steps, and next to no time.
  const padding = 'for i in 1..9\n  wasted <- "a" * 100000\nendfor\n';
  const moves = range(200).map((i) => ({ type: "program", source: `# ${i}\n${padding}${source}` }));
  const slow = entry("slow", { ...start.attempt, moves });
  const rows = await marks(
    {
      "a.json": file("A", slow),
      "c.json": file("C", ...filled(50, slow)),
      "b.json": file(
        "B",
        entry("slow", {
          ...start.attempt,
          moves: [...moves.slice(1), { type: "program", source }],
        }),
      ),
    },
    await paperOf(bijection, options),
  );
  expect(rows).toMatchObject([
    { Total: "0", Notes: expect.stringMatching(/^Slow.*limit of 100,000,000 steps/) },
    { Total: "1", Notes: "" },
    { Total: "0", Notes: expect.stringMatching(/^Slow/) },
  ]);
});
