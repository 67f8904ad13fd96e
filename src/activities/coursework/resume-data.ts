/**
 * What a SCORM platform keeps between visits, in the little room that it gives.
 *
 *     1;key:mark:hints:revealed[:wrong],…;key:attempt,…;sitting
 *
 * Every exercise's best mark and record of help comes first. Whole attempts follow while they fit.
 * The sitting names the platform's attempt, and may be missing.
 */
import * as v from "valibot";
import { digest } from "../../math/hash.ts";
import { type Attempt, attemptSchema, type Help } from "../attempt.ts";
import { pack, unpack } from "../packing.ts";

/** The standard promises 4,096 characters, and some platforms lose the grade when that is neared. */
export const RESUME_CHARACTERS = 3800;

/** As many as always leave room for their marks, at 20 characters each. */
export const MOST_RESUMED_EXERCISES = 180;

/** Options and seed are left out, since the package itself has them. */
const movesSchema = v.pick(attemptSchema, ["version", "digest", "moves"]);

export interface Standing {
  readonly mark: number;
  readonly help: Help;
  readonly attempt?: Pick<Attempt, "version" | "digest" | "moves">;
}

export function resumeKey(exercise: string): string {
  return digest(exercise).slice(0, 7);
}

/** Also gives the keys of the attempts that did not fit. Unfinished ones are first in line. */
export function writeResumeData(
  standings: ReadonlyMap<string, Standing>,
  sitting = "",
): {
  text: string;
  dropped: string[];
} {
  const tail = sitting && `;${sitting}`;
  const headWith = (wrongAnswers: boolean) => {
    const marks = [...standings].map(([key, { mark, help }]) => {
      const figures = [Math.round(mark * 1000), Math.min(help.hints, 9999), Number(help.revealed)];
      return [key, ...figures, ...(wrongAnswers && help.wrong ? [help.wrong] : [])].join(":");
    });
    return `1;${marks.join(",")};`;
  };
  const head = headWith((headWith(true) + tail).length <= RESUME_CHARACTERS);
  const attempts: string[] = [];
  const dropped: string[] = [];
  for (const [key, { attempt }] of [...standings].sort(([, a], [, b]) => a.mark - b.mark)) {
    if (!attempt?.moves.length) continue;
    const packed = pack(v.parse(movesSchema, attempt));
    const entry = `${key}:${packed}`;
    if (packed && (head + [...attempts, entry].join(",") + tail).length <= RESUME_CHARACTERS) {
      attempts.push(entry);
    } else {
      dropped.push(key);
    }
  }
  return { text: head + attempts.join(",") + tail, dropped };
}

export function sittingOf(text: string): string {
  return text.split(";")[3] ?? "";
}

/** Whatever can be read is taken, even from text that was cut short. */
export function readResumeData(text: string): Map<string, Standing> {
  const [format, marks = "", attempts = ""] = text.split(";");
  const standings = new Map<string, Standing>();
  if (format !== "1") return standings;
  const packed = new Map(
    attempts
      .split(",")
      .map((entry) => [entry.slice(0, entry.indexOf(":")), entry.slice(entry.indexOf(":") + 1)]),
  );
  for (const [, key, mark, hints, revealed, wrong] of marks.matchAll(
    /(\w+):(\d+):(\d+):([01])(?::(\d+))?/g,
  )) {
    const attempt = v.safeParse(movesSchema, unpack(packed.get(key) ?? ""));
    standings.set(key, {
      mark: Math.min(1, Number(mark) / 1000),
      help: {
        hints: Number(hints),
        revealed: revealed === "1",
        ...(wrong && { wrong: Number(wrong) }),
      },
      attempt: attempt.success ? attempt.output : undefined,
    });
  }
  return standings;
}
