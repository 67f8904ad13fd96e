import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { numeral } from "../text/words.ts";

export function writeOutput(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  console.log(`Wrote ${path}`);
}

const BAR_WIDTH = 30;

/** Draws a bar on a terminal. A log gets a line at each quarter. */
export function progressBar(label: string, total: number): (done: number) => void {
  const { isTTY } = process.stderr;
  const stage = (done: number) => Math.floor(((isTTY ? 100 : 4) * done) / total);
  return (done) => {
    if (stage(done) === stage(done - 1)) return;
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "·");
    const line = `${label} [${bar}] ${numeral(done)} of ${numeral(total)}`;
    process.stderr.write(isTTY ? `\r${line}${done === total ? "\n" : ""}` : `${line}\n`);
  };
}
