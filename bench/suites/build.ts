/** Builds and previews a copy of the course: from nothing, and after one edit to one chapter. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";
import { duration, median, print, timed } from "../measure.ts";

const COPIED = ["src", "lib", "data", "package.json", "tsconfig.json", "observablehq.config.ts"];
const CHAPTER = "chapters/planar-graphs";
const EDITS = [1, 2, 3, 4, 5];
/** An author reads the page before the next edit. */
const PAUSE_MILLISECONDS = 1500;

const cwd = mkdtempSync(join(tmpdir(), "playproof-bench-"));
for (const path of COPIED) {
  cpSync(path, join(cwd, path), { recursive: true, filter: (from) => !from.includes("/.") });
}
symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));

const build = () =>
  timed(() => execFileSync(process.execPath, ["lib/cli/main.js", "build"], { cwd, stdio: "pipe" }))
    .milliseconds;
const addToChapter = (text: string) =>
  appendFileSync(join(cwd, `src/${CHAPTER}.md`), `\n${text}\n`);

const first = build();
const later = median(
  EDITS.map((edit) => {
    addToChapter(`This is edit ${edit}.`);
    return build();
  }),
);
print("A build after one edit to one chapter", duration(later));
print("  the first build, as a baseline", duration(first));

const preview = spawn(process.execPath, ["lib/cli/main.js", "preview", "--port", "0"], { cwd });
const [address] = /http:\S+/.exec(String(await once(preview.stdout, "data"))) ?? [];
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.goto(`${address}${CHAPTER}.html`);

async function timeToShow(text: string, act: () => unknown): Promise<number> {
  await page.waitForTimeout(PAUSE_MILLISECONDS);
  const began = performance.now();
  await act();
  await page.waitForFunction(`document.body?.textContent.includes(${JSON.stringify(text)})`);
  return performance.now() - began;
}

const saves: number[] = [];
const links: number[] = [];
const reloads: number[] = [];
for (const edit of EDITS) {
  const text = `This is save ${edit}.`;
  saves.push(await timeToShow(text, () => addToChapter(text)));
  const link = `Link ${edit}`;
  links.push(await timeToShow(link, () => addToChapter(`[${link}](../index.md)`)));
  reloads.push(await timeToShow(text, () => page.reload({ waitUntil: "commit" })));
}
print("The preview, from save to screen", duration(median(saves)));
print("  where the edit adds a link", duration(median(links)));
print("  reloading with no edit, as a baseline", duration(median(reloads)));

await browser.close();
preview.kill();
await once(preview, "exit");
rmSync(cwd, { recursive: true });
