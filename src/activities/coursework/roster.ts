/** A class list, as a learning platform exports it. */

import { range } from "../../math/lists.ts";
import { headedTable } from "../../text/headed-table.ts";
import { InputError } from "../../text/input-error.ts";
import { numeral, quote } from "../../text/words.ts";
import { normaliseStudent } from "../student.ts";

const MOST_MEMBERS = 20_000;

/** Headings, in small letters with nothing between the words. Students may type any of these. */
const TYPED = /^(idnumber|student(id|number)|sis(user|login)id|username|loginid|email(address)?)$/;
const NAMING = /^((first|last|full|given|family)?name|surname|student)$/;
/** The other columns by which Canvas knows a student. */
const CANVAS = /^(id|integrationid|rootaccount|section)$/;

const plain = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export interface Member {
  /** Under the roster's `columns`, as the platform spells them. */
  readonly cells: readonly string[];
  readonly name: string;
  /** Each ID that they might type, as a hand-in has it. */
  readonly ids: readonly string[];
  /** Canvas's own number for them, which is in the names of their files. */
  readonly account?: string;
}

export interface Roster {
  readonly isCanvas: boolean;
  /** The headings of the columns that say who someone is. Earlier marks are left behind. */
  readonly columns: readonly string[];
  /** Which of those hold an ID. */
  readonly keys: readonly number[];
  readonly members: readonly Member[];
}

export function readRoster(text: string): Roster {
  const table = headedTable(text, (heading) => TYPED.test(plain(heading)));
  if (!table) {
    throw new InputError(
      "The class list needs a column headed “ID number”, “Username”, “Email address”, “SIS User ID” or “SIS Login ID”. Export it from your platform as CSV, with its headings in English.",
    );
  }
  if (table.rows.length > MOST_MEMBERS) {
    throw new InputError(`A class list may have at most ${numeral(MOST_MEMBERS)} people.`);
  }
  const headings = table.header.map(plain);
  const isCanvas = ["student", "id", "section"].every((heading) => headings.includes(heading));
  const patterns = isCanvas ? [TYPED, NAMING, CANVAS] : [TYPED, NAMING];
  const kept = range(headings.length).filter((i) => patterns.some((p) => p.test(headings[i])));
  const twice = kept.find((i) => headings.indexOf(headings[i]) !== i);
  if (twice !== undefined) {
    throw new InputError(`Two columns of the class list are headed ${quote(table.header[twice])}.`);
  }
  const among = (pattern: RegExp) =>
    range(kept.length).filter((k) => pattern.test(headings[kept[k]]));
  const keys = among(TYPED);

  const members = table.rows.flatMap(({ row, cells: all }): Member[] => {
    if (all.slice(headings.length).join("").trim() !== "") {
      throw new InputError(`Row ${row} of the class list has more cells than there are headings.`);
    }
    const cells = kept.map((i) => all[i]?.trim() ?? "");
    const name = among(NAMING)
      .map((k) => cells[k])
      .join(" ")
      .trim();
    const ids = keys.map((k) => normaliseStudent(cells[k])).filter(Boolean);
    const account = isCanvas ? cells[among(/^id$/)[0]] : undefined;
    // Canvas adds rows about its columns, and a student for lecturers to try things as.
    const isPerson = isCanvas
      ? account && name !== "Student, Test"
      : ids.length > 0 || cells.filter(Boolean).length > 1;
    const isHeader = cells.every((cell, k) => plain(cell) === headings[kept[k]]);
    return isPerson && !isHeader ? [{ cells, name: name || cells[keys[0]], ids, account }] : [];
  });
  if (members.length === 0) throw new InputError("There is nobody on the class list.");
  return { isCanvas, columns: kept.map((i) => table.header[i]), keys, members };
}
