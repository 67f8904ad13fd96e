/** What passes between the small embed script and the shell that it loads. */
import type { Attempt } from "../../activities/attempt.ts";
import type { RawOptions } from "../../activities/options.ts";
import type { LoadChunk } from "./chunks.ts";

/** What the bundler tells the embed script. */
export interface Manifest {
  /** A chunk has the version of the first entry with which its name starts. */
  readonly versions: readonly (readonly [start: string, version: string])[];
  /** Every element's name, without its prefix. */
  readonly elements: readonly string[];
  /** Whether the course has an embed builder. */
  readonly hasBuilder: boolean;
  /** The course's own files, each of which is a chunk. */
  readonly files: readonly string[];
}

export interface Site extends Pick<Manifest, "files" | "hasBuilder"> {
  /** The address of the folder that holds the embed script, with its final slash. */
  readonly base: string;
  /** Whether the page is an export, which holds all its code and has no site behind it. */
  readonly standalone: boolean;
  readonly load: LoadChunk;
}

export interface Value {
  readonly solved: boolean;
  readonly score: number;
  readonly attempt: Attempt | null;
}

export const NO_VALUE: Value = { solved: false, score: 0, attempt: null };

/** What a learning platform needs to know of the set puzzle. */
export interface ExerciseRecord {
  readonly name: string;
  readonly weight: number;
  /** The attempt's score, less the cost of its hints. */
  readonly mark: number;
  readonly attempt: Attempt;
}

export interface Mounting {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly site: Site;
  readonly options: RawOptions;
  /** The student's ID, where a platform vouches for it. */
  readonly student?: string;
  /** Aborted when the options change, and another mounting takes over. */
  readonly signal: AbortSignal;
  changed(value: Value): void;
}

export interface Controller {
  readonly value: Value;
  readonly record?: ExerciseRecord;
  play(move: unknown): Promise<void>;
  restore(attempt: unknown): Promise<void>;
  solution(): Promise<readonly unknown[]>;
}

/** For an element with nothing to judge. */
export function unjudged(name: string): Controller {
  const refuse = () => Promise.reject(new Error(`${name} has no moves and no solution.`));
  return { value: NO_VALUE, play: refuse, restore: refuse, solution: refuse };
}

/** Shows a widget. It rejects, with a message for the reader, if that cannot be done. */
export type Mount = (mounting: Mounting) => Promise<Controller>;
