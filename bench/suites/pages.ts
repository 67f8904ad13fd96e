/** The built site in Chromium: what each widget weighs, and how smoothly a graph drags. */

import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";
import { REGISTRY } from "../../src/components/registry.ts";
import { sum } from "../../src/math/lists.ts";
import { duration, median, print, quantile } from "../measure.ts";
import { newPage, SETTLING_MILLISECONDS, SITE, SLOWDOWN, slowDown } from "../site.ts";

const DRAG_STEPS = 120;

const browser = await chromium.launch({ executablePath: findChromium() });

/** A bare page on another origin, with one widget. */
async function open(name: string, attributes = ""): Promise<{ page: Page; bytes: number }> {
  const tag = `<playproof-${name} ${attributes}></playproof-${name}>`;
  const { page, fetched } = await newPage(
    browser,
    `<!doctype html><script src="${SITE}/embed/playproof.js"></script>${tag}`,
  );
  await page.goto("http://notes.invalid/");
  await page.evaluate(`document.querySelector("playproof-${name}").ready`);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  return { page, bytes: sum(fetched.map((body) => gzipSync(body).length)) };
}

/** The time between frames while the pointer circles, pressed on a vertex or not. */
async function frameTimes(page: Page, dragging: boolean): Promise<number[]> {
  const box = await page.locator(".vertex .halo").first().boundingBox();
  const [x, y] = [(box?.x ?? 0) + (box?.width ?? 0) / 2, (box?.y ?? 0) + (box?.height ?? 0) / 2];
  await page.mouse.move(x, y);
  if (dragging) await page.mouse.down();
  await page.evaluate(
    "stamps = []; (function tick(time) { stamps.push(time); frame = requestAnimationFrame(tick); })(performance.now())",
  );
  for (let step = 0; step < DRAG_STEPS; step++) {
    await page.mouse.move(x + 60 * Math.sin(step / 10), y + 60 - 60 * Math.cos(step / 10));
  }
  const stamps = await page.evaluate<number[]>("cancelAnimationFrame(frame); stamps.slice(1)");
  await page.mouse.up();
  return stamps.slice(1).map((time, i) => time - stamps[i]);
}

const CASES = [
  ...Object.keys(REGISTRY).map((name) => [name, ""]),
  ["colouring", 'graph="a-b b-c"'],
  ["colouring", `src="g.csv" data-files='{"g.csv":"source,target\\na,b"}'`],
];
for (const [name, attributes] of CASES) {
  const { page, bytes } = await open(name, attributes);
  const label = `${name} ${attributes.replace(/ data-files.*/, "")}`.trim();
  print(`${label}, gzipped, to start playing`, `${(bytes / 1000).toFixed(1)} kB`);
  await page.close();
}

const { page } = await open("planarity", 'size="50" density="0.08"');
await slowDown(page);
for (const [label, dragging] of [
  [`A frame while dragging among 50 vertices, slowed ${SLOWDOWN} times`, true],
  ["  the pointer alone, as a baseline", false],
] as const) {
  const times = await frameTimes(page, dragging);
  print(label, `median ${duration(median(times))}, 95% within ${duration(quantile(times, 0.95))}`);
}
await browser.close();
