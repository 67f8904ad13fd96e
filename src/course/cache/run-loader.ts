/** A program that stands in for a loader. It runs the loader only if something that it read has changed. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants, getPriority, setPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { allHold, answer, type Fact, type Question } from "./facts.ts";
import { WITH_TRACE, WITH_TSX } from "./loaders.ts";
import { keep, recall } from "./store.ts";

interface Run {
  readonly facts: readonly Fact[];
  readonly output: Uint8Array;
}

/** These decide what an import means, and are read before the trace begins. */
const SETTINGS: readonly Question[] = [
  ["file", "package.json"],
  ["file", "tsconfig.json"],
];

/** Gives nothing if the loader fails, and this program then fails as it did. */
function run(command: readonly string[]): Run | undefined {
  const folder = mkdtempSync(join(tmpdir(), "playproof-"));
  const [trace, output] = [join(folder, "trace"), join(folder, "output")];
  try {
    writeFileSync(
      trace,
      SETTINGS.map((question) => `${JSON.stringify([question, answer(question)])}\n`).join(""),
    );
    // Pages are compiled on one thread, which should not have to queue behind every loader.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    const file = openSync(output, "w");
    const { status } = spawnSync(process.execPath, [...WITH_TSX, ...WITH_TRACE, ...command], {
      stdio: ["ignore", file, "inherit"],
      env: { ...process.env, PLAYPROOF_TRACE: trace },
    });
    closeSync(file);
    process.exitCode = status ?? 1;
    if (status !== 0) return undefined;
    const lines = new Set(readFileSync(trace, "utf8").trim().split("\n"));
    return { facts: [...lines].map((line) => JSON.parse(line)), output: readFileSync(output) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const command = process.argv.slice(2);
const slot = `loader ${JSON.stringify(command)}`;
const key = `${process.version} ${process.cwd()}`;

const kept = recall<Run>(slot, key);
const result = kept && allHold(kept.facts) ? kept : run(command);
if (result && result !== kept) keep(slot, key, result);
if (result) process.stdout.write(result.output);
