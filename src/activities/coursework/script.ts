/** One person's work under one ID: what it earns at each exercise, and why any of it earns nothing. */
import { groupBy } from "../../math/lists.ts";
import { count } from "../../text/words.ts";
import {
  better,
  type Candidate,
  candidate,
  type Examiner,
  isFlawed,
  type Outcome,
} from "./examiner.ts";
import type { HandIn, HandInEntry } from "./hand-in.ts";
import { ANY_PAGE, isIllustration, isSharedLink, type Name, type Syllabus } from "./set-work.ts";
import type { Submitter } from "./submitters.ts";

/** What is being marked, and the course that it is part of, if any. */
export interface Paper {
  readonly examiners: readonly Examiner[];
  readonly syllabus?: Syllabus;
}

/** A short heading for each exercise, with its page where the name alone would not do. */
export function headings(examiners: readonly Examiner[]): string[] {
  return examiners.map(({ set: { page, name } }) => {
    const isShared = examiners.filter(({ set }) => set.name === name).length > 1;
    return isShared ? `${page || "index"}#${name}` : name;
  });
}

/** A page outside the course can have any address, so there an exercise is known by its name alone. */
function isNamedBy({ set }: Examiner, { page, exercise }: Name): boolean {
  const isOutside = set.page === ANY_PAGE || /^([a-z]+:|embed\/)/.test(page);
  return exercise === set.name && (page === set.page || isOutside);
}

function isInCourse(syllabus: Syllabus | undefined, name: Name): boolean {
  if (!syllabus) return false;
  const exercises = syllabus.pages.find(({ page }) => page === name.page)?.exercises ?? [];
  return isIllustration(syllabus, name) || exercises.some((set) => set.name === name.exercise);
}

const MOST_FORMER_IDS = 20;

interface Remark {
  readonly kind: string;
  readonly about?: string;
  readonly text: string;
}

export class Script {
  readonly files: string[] = [];
  /** One for each exercise, where it was attempted. */
  readonly outcomes: (Outcome | undefined)[];
  private readonly remarks: Remark[] = [];
  private readonly who: Candidate;

  constructor(
    private readonly paper: Paper,
    /** Empty where no hand-in could be read. */
    readonly student: string,
    readonly submitter?: Submitter,
  ) {
    this.outcomes = paper.examiners.map(() => undefined);
    this.who = candidate(student);
  }

  /** Remarks that differ only in what they are about are made once. */
  get notes(): string[] {
    const names = headings(this.paper.examiners);
    const reasons = this.outcomes.flatMap((outcome, column) =>
      outcome?.mark === 0 && outcome.status !== "written"
        ? [{ ...reasonFor(outcome), about: names[column] }]
        : [],
    );
    const alike = groupBy([...this.remarks, ...reasons], ({ kind, text }) => kind + text);
    return [...alike.values()].map((remarks) => {
      const about = [...new Set(remarks.flatMap((remark) => remark.about ?? []))].join(", ");
      return `${remarks[0].kind}${about && ` (${about})`}: ${remarks[0].text}`;
    });
  }

  remark(kind: string, text: string, about?: string): void {
    this.remarks.push({ kind, about, text });
  }

  add(path: string, { entries, formerly = [] }: HandIn): void {
    for (const id of formerly.slice(0, MOST_FORMER_IDS)) {
      this.remark("Renamed", "Work was moved from another ID, as a typing slip.", id);
    }
    const { examiners } = this.paper;
    const known = this.remarks.length;
    const own: (Outcome | undefined)[] = [];
    for (const entry of entries) {
      const examiner = this.examinerFor(entry);
      if (!examiner) continue;
      const column = examiners.indexOf(examiner);
      const earlier = own[column];
      if (earlier?.mark === 1) continue;
      const outcome = examiner.mark(entry, this.who);
      own[column] = earlier ? better(earlier, outcome) : outcome;
    }
    for (const [column, outcome] of own.entries()) if (outcome) this.count(column, outcome);
    if (own.length === 0 && this.remarks.length === known) {
      const held = count(entries.length, "attempt");
      this.remark("Outdated", `${path} holds ${held}, and none is at an exercise being marked.`);
    }
  }

  private count(column: number, outcome: Outcome): void {
    const earlier = this.outcomes[column];
    const best = earlier ? better(earlier, outcome) : outcome;
    this.outcomes[column] = best;
    if (!earlier) return;
    this.remark(
      "Duplicate",
      "more than one hand-in has this ID, and the best attempt at each exercise counts.",
    );
    const other = best === outcome ? earlier : outcome;
    if (isFlawed(other)) {
      const { kind, text } = reasonFor(other);
      this.remark(kind, text, headings(this.paper.examiners)[column]);
    }
  }

  /** By its name; or, where an exercise has been renamed or moved, by its puzzle. */
  private examinerFor(entry: HandInEntry): Examiner | undefined {
    const { examiners, syllabus } = this.paper;
    const poses = (examiner: Examiner) => examiner.poses(entry, this.student);
    const named = examiners.filter((examiner) => isNamedBy(examiner, entry));
    const meant = named.find(poses);
    if (meant) return meant;
    if (isInCourse(syllabus, entry)) return named[0];
    if (isSharedLink(entry)) {
      this.remark("Outdated", "It was played from a shared link, and not where it was set.");
      return undefined;
    }

    const likeness = ({ set }: Examiner) =>
      Number(set.name === entry.exercise) + Number(set.page === entry.page);
    const [moved] = examiners.filter(poses).sort((a, b) => likeness(b) - likeness(a));
    const made = entry.page.startsWith("embed/")
      ? entry.exercise
      : `${entry.page}#${entry.exercise}`;
    if (!moved && named.length === 0) {
      this.remark("Outdated", "No exercise being marked has this name or this puzzle.", made);
    } else if (moved && (moved.exercise.settings.id || moved.set.page !== ANY_PAGE)) {
      const text = `It was made as ${made}, on the same puzzle, and so it counts.`;
      this.remark("Moved", text, moved.set.name);
    }
    return moved ?? named[0];
  }
}

function reasonFor({ status, note }: Outcome): Remark {
  if (status === "unfinished") return { kind: "Unfinished", text: "The moves do not solve it." };
  if (status === "revealed") return { kind: "Revealed", text: "The solution was shown." };
  if (status === "solved")
    return { kind: "Helped", text: "Hints and wrong answers cost the whole mark." };
  return { kind: status[0].toUpperCase() + status.slice(1), text: note };
}
