import { csvParseRows } from "d3-dsv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { gradeImport } from "../../src/activities/coursework/grade-import.ts";
import { readRoster } from "../../src/activities/coursework/roster.ts";
import { InputError } from "../../src/text/input-error.ts";
import { entry, file, results, right, solved } from "../support/hand-ins.ts";
import { fixture } from "../support/playing.ts";

const MOODLE = fixture("formats/roster-moodle.csv");
const CANVAS = fixture("formats/roster-canvas.csv");
const good = (student) => file(student, entry("fixed", right));

async function imported(files, roster) {
  const made = gradeImport(await results(files), readRoster(roster));
  const listed = (title) => made.lists.find((list) => list.title.startsWith(title))?.people;
  const [missing, unmatched, doubtful] = ["Handed in nothing", "Matched", "Handed in under"].map(
    listed,
  );
  return { ...made, missing, unmatched, doubtful, rows: csvParseRows(made.csv.slice(1)) };
}

it("writes Moodle’s own spellings, whichever ID was typed, and nobody else", async () => {
  const { rows, advice, missing, unmatched } = await imported(
    { a: good("AB001"), b: good("second@example.edu"), c: good("zz9"), d: new Uint8Array(3) },
    MOODLE,
  );
  expect(rows).toEqual([
    ["First name", "Last name", "ID number", "Username", "Email address", "Playproof"],
    ["First", "Student", "ab001", "user1", "first@example.edu", "3"],
    ["Second", "Student", "", "user2", "Second@example.edu", "3"],
  ]);
  expect(advice).toContain("identify users by “Username”");
  expect(missing).toEqual(["Third Student (00123)"]);
  expect(unmatched).toEqual(["ZZ9: nobody on the list has this ID", "d: no hand-in could be read"]);
});

it("writes the shape that Canvas exports, with the points possible", async () => {
  const { rows, missing } = await imported({ "studentfirst_101_7_a.json": good("user1") }, CANVAS);
  expect(rows).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Playproof"],
    ["Points Possible", "", "", "", "", "4"],
    ["Student, First", "101", "ab001", "user1", "Group A", "3"],
  ]);
  expect(missing).toEqual(["Student, Second (ab002)"]);
});

it("adds up one student’s work under two of their IDs", async () => {
  const own = file("user1", entry("own", (await solved("own", "user1")).attempt));
  const { rows } = await imported({ a: good("ab001"), b: own }, MOODLE);
  expect(rows.slice(1).map((row) => row.at(-1))).toEqual(["4"]);
});

it("gives nobody the mark of a file that someone else handed in", async () => {
  const { rows, unmatched } = await imported(
    {
      "First Student_1_assignsubmission_file_/a.json": file("ab001"),
      "Second Student_2_assignsubmission_file_/a.json": good("ab001"),
    },
    MOODLE,
  );
  expect(rows.slice(1).map((row) => [row[0], row.at(-1)])).toEqual([["First", "0"]]);
  expect(unmatched).toEqual([
    expect.stringMatching(/^AB001, Second Student: Second Student handed it in/),
  ]);
});

it("points out a mark that was handed in under a name that is not on the list", async () => {
  const { doubtful } = await imported(
    { "Other Name_1_assignsubmission_file_/a": good("ab001") },
    MOODLE,
  );
  expect(doubtful).toEqual(["AB001, Other Name: the mark goes to First Student"]);
});

it("leaves out an ID that two people handed in blind, or that two on the list have", async () => {
  const blind = [1, 2].map((n) => [`Participant_${n}_assignsubmission_file_/a`, good("ab001")]);
  const twice = await imported(Object.fromEntries(blind), MOODLE);
  const shared = await imported({ a: good("x") }, "Username,ID number\nx,1\ny,x");
  expect([twice.rows.length, twice.unmatched.length]).toEqual([1, 2]);
  expect(shared.unmatched).toEqual(["X: several people on the list have this ID"]);
});

it("keeps a name that looks like a formula as text", async () => {
  const { rows } = await imported({ a: good("x") }, "Name;Username\r\n=1+1;x\r\n");
  expect(rows[1]).toEqual(["'=1+1", "x", "3"]);
});

it("reads any text as a class list, or says what is wrong with it", () => {
  expect(() => readRoster("Name,Mark\nA,1")).toThrow(/needs a column headed “ID number”/);
  const cell = fc.oneof(fc.constantFrom("Username", "Student", "ID", "Section", '"'), fc.string());
  fc.assert(
    fc.property(fc.array(fc.array(cell)), (rows) => {
      try {
        expect(readRoster(rows.join("\n")).members).not.toEqual([]);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
