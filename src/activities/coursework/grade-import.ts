/** Marks set against a class list, as a file that its platform imports. */
import { csvFormatRows } from "d3-dsv";
import { groupBy, sum } from "../../math/lists.ts";
import { count, quote } from "../../text/words.ts";
import { normaliseStudent } from "../student.ts";
import { asText, BYTE_ORDER_MARK, fullMarks, pointsOf, rounded } from "./gradebook.ts";
import { type Results, type Row, rowLabel } from "./marking.ts";
import type { Member, Roster } from "./roster.ts";
import { isBlind, isSamePerson, type Submitter } from "./submitters.ts";

const COLUMN = "Playproof";

export interface GradeImport {
  readonly csv: string;
  /** How many it holds, and how to import it. */
  readonly advice: string;
  /** What the lecturer should look at. None is empty. */
  readonly lists: readonly { readonly title: string; readonly people: readonly string[] }[];
}

const lettersOf = (name: string) =>
  [
    ...name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}]/gu, ""),
  ]
    .sort()
    .join("");

/** Platforms put the parts of a name in either order, and drop its accents. */
function isMember({ platform, account, name }: Submitter, member: Member): boolean {
  if (platform === "Blackboard")
    return member.ids.some((id) => normaliseStudent(account).endsWith(`_${id}`));
  if (platform === "Canvas" && member.account) return member.account === account;
  return lettersOf(name) === lettersOf(member.name);
}

/** The member whose ID was typed, or why the row is nobody's. */
function memberFor({ student, submitter }: Row, { members }: Roster): Member | string {
  if (!student) return "no hand-in could be read";
  const typed = members.filter(({ ids }) => ids.includes(student));
  const known = submitter ? members.filter((member) => isMember(submitter, member)) : [];
  const agreed = typed.filter((member) => known.length === 0 || known.includes(member));
  if (agreed.length === 1) return agreed[0];
  if (typed.length === 0) return "nobody on the list has this ID";
  if (agreed.length > 1) return "several people on the list have this ID";
  return `${known[0].name} handed it in under ${typed[0].name}’s ID`;
}

/** Of the rows with one member's ID, those that are theirs. None is, if that cannot be told. */
function ownRows(member: Member, rows: readonly Row[]): readonly Row[] {
  const named = rows.filter(({ submitter }) => submitter && isMember(submitter, member));
  const isOnePerson = (some: readonly Row[]) => {
    const people = some.flatMap(({ submitter }) => submitter ?? []);
    return people.every((person) => isSamePerson(person, people[0]));
  };
  return [rows, named].find(isOnePerson) ?? [];
}

export function gradeImport(results: Results, roster: Roster): GradeImport {
  const unmatched: string[] = [];
  const doubtful: string[] = [];
  const totals = new Map<Member, number>();
  for (const [member, rows] of groupBy(results.rows, (row) => memberFor(row, roster))) {
    const isMatched = typeof member !== "string";
    const own = isMatched ? ownRows(member, rows) : [];
    const why = isMatched ? "another person handed in under this ID" : member;
    unmatched.push(
      ...rows.filter((row) => !own.includes(row)).map((row) => `${rowLabel(row)}: ${why}`),
    );
    if (!isMatched || own.length === 0) continue;
    const strangers = own.filter(
      ({ submitter }) => submitter && !isBlind(submitter) && !isMember(submitter, member),
    );
    doubtful.push(...strangers.map((row) => `${rowLabel(row)}: the mark goes to ${member.name}`));
    const points = own.map((row) => pointsOf(results, row));
    totals.set(member, sum(points[0].map((_, i) => Math.max(...points.map((each) => each[i])))));
  }

  const marked = roster.members.filter((member) => totals.has(member));
  const absent = roster.members.filter(
    (member) =>
      !totals.has(member) &&
      !results.rows.some(
        ({ submitter, files }) => submitter && files.length > 0 && isMember(submitter, member),
      ),
  );
  const lines = marked.map((member) => [
    ...member.cells.map(asText),
    String(rounded(totals.get(member) ?? 0)),
  ]);
  const possible = roster.columns.map((_, i) => (i === 0 ? "Points Possible" : ""));
  const top = roster.isCanvas ? [[...possible, String(fullMarks(results))]] : [];
  return {
    csv: `${BYTE_ORDER_MARK}${csvFormatRows([[...roster.columns, COLUMN], ...top, ...lines])}\n`,
    advice: `It has marks for ${count(marked.length, "student")}, each out of ${fullMarks(results)}. ${howToImport(roster, marked)}`,
    lists: [
      { title: "Matched no one, and left out", people: unmatched },
      { title: "Handed in under a name that is not the list’s, so check", people: doubtful },
      { title: "Handed in nothing", people: absent.map(memberLabel(roster)) },
    ].filter(({ people }) => people.length > 0),
  };
}

const memberLabel =
  ({ keys }: Roster) =>
  ({ name, cells }: Member) => {
    const id = keys.map((k) => cells[k]).find(Boolean) ?? name;
    return id === name ? name : `${name} (${id})`;
  };

/** One empty ID makes Moodle refuse the whole file, so it must be given a column that has none. */
function howToImport(
  { isCanvas, columns, keys, members }: Roster,
  marked: readonly Member[],
): string {
  if (isCanvas) return "Import it from Canvas’s gradebook.";
  const isSound = (k: number) => {
    const holders = groupBy(members, ({ cells }) => cells[k]);
    return marked.every(({ cells }) => cells[k] && holders.get(cells[k])?.length === 1);
  };
  const key = keys.find(isSound);
  if (key === undefined) {
    return "No one column identifies everybody in it. Export the class list again with email addresses.";
  }
  return `In Moodle, identify users by ${quote(columns[key])}, and map ${quote(COLUMN)} to a new grade item.`;
}
