/** How soon each chapter opens on a slow phone, against the same page with no widgets. */
import { readdirSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";
import { median, print } from "../measure.ts";
import { newPage, SETTLING_MILLISECONDS, SITE, SLOWDOWN, slowDown } from "../site.ts";

const PHONE = { width: 390, height: 844 };
const LOADS = { survey: 5, again: 15 };
const SUSPECTS = 2;

const WATCH = `blocking = 0;
  shift = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) blocking += duration - 50;
  }).observe({ type: "longtask" });
  new PerformanceObserver((shifts) => {
    for (const { value } of shifts.getEntries()) shift += value;
  }).observe({ type: "layout-shift" });`;

interface Load {
  /** All the time that the page's thread was at work. */
  readonly busy: number;
  /** The sum of what each task took beyond 50 ms. */
  readonly blocking: number;
  /** How far what was on show moved, as the browser scores it. */
  readonly shift: number;
}

interface Comparison {
  readonly chapter: string;
  readonly times: number;
  readonly more: number;
  readonly shift: number;
}

const browser = await chromium.launch({ executablePath: findChromium() });

/** Opens a chapter, and waits until it has nothing more to do. */
async function load(chapter: string, withWidgets: boolean): Promise<Load> {
  const { page } = await newPage(browser);
  await page.setViewportSize(PHONE);
  if (!withWidgets) await page.route("**/embed/**", (route) => route.abort());
  const device = await slowDown(page);
  await device.send("Performance.enable");
  await page.addInitScript(WATCH);
  await page.goto(`${SITE}/chapters/${chapter}`, { waitUntil: "networkidle" });
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const { metrics } = await device.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  const watched = await page.evaluate<Omit<Load, "busy">>("({ blocking, shift })");
  await page.close();
  return { busy: 1000 * seconds, ...watched };
}

function usualOf(loads: readonly Load[]): Load {
  const usual = (figure: keyof Load) => median(loads.map((each) => each[figure]));
  return { busy: usual("busy"), blocking: usual("blocking"), shift: usual("shift") };
}

const loadInWords = ({ busy, blocking }: Load) =>
  `busy ${Math.round(busy)} ms, blocking ${blocking} ms`;

/** With widgets and without. The two take turns, so that a slow spell of the machine falls on both. */
async function compare(chapter: string, loads: number): Promise<Comparison> {
  const [wholes, texts]: Load[][] = [[], []];
  while (wholes.length < loads) {
    wholes.push(await load(chapter, true));
    texts.push(await load(chapter, false));
  }
  const [whole, text] = [wholes, texts].map(usualOf);
  print(`Opening ${chapter} ${loads} times, slowed ${SLOWDOWN} times`, loadInWords(whole));
  print("  with embed/ blocked, as a baseline", loadInWords(text));
  const [times, more] = [whole.busy / text.busy, whole.blocking - text.blocking];
  return { chapter, times, more, shift: whole.shift };
}

function summarise(label: string, all: readonly Comparison[], pick: typeof median): void {
  const of = (figure: "times" | "more" | "shift") => pick(all.map((each) => each[figure]));
  const busy = `busy ${of("times").toFixed(2)} times as long`;
  print(label, `${busy}, blocking ${of("more")} ms more, shift ${of("shift").toFixed(3)}`);
}

const largest = (figures: readonly number[]) => Math.max(...figures);

const surveyed: Comparison[] = [];
for (const chapter of readdirSync("dist/chapters")) {
  surveyed.push(await compare(chapter, LOADS.survey));
}
summarise("The median chapter, against its baseline", surveyed, median);
summarise("The worst of each figure", surveyed, largest);

// The worst of many figures is partly the unluckiest, so those chapters are timed afresh.
const suspects = (["times", "more"] as const).flatMap((figure) =>
  surveyed.toSorted((a, b) => b[figure] - a[figure]).slice(0, SUSPECTS),
);
const again: Comparison[] = [];
for (const { chapter } of new Set(suspects)) again.push(await compare(chapter, LOADS.again));
summarise("The worst of each figure, timed afresh", again, largest);
await browser.close();
