/** What every widget owes its users, and every page. */
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import katex from "katex";
import { REGISTRY } from "../../src/components/registry.ts";
import { expectAccessible, violationsIn } from "./support/axe.ts";
import { button, expect, expectSolved, htmlPage, solve, test, valueIn } from "./support/site.ts";

/** Their puzzles are typeset mathematics, so they need KaTeX in order to start. */
const TYPESET = ["question", "proof", "counting", "techniques", "induction", "yeti", "yeti-lab"];

const PAGES = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => file.replace(/md$/, "html"));

async function expectFigures(page) {
  const widgets = await page.locator("[data-figure]").count();
  await expect(page.locator("[data-figure] > figure:visible")).toHaveCount(widgets);
}

/** Gives a function for the gzipped bytes that the page has fetched since. */
function weigh(page) {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  return async () =>
    (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
}

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const name of Object.keys(REGISTRY)) {
  const tag = `<playproof-${name}></playproof-${name}>`;

  test(`${name} starts light, and is solved on another origin`, async ({ page, embed }) => {
    const weight = weigh(page);
    const widget = await embed(tag);
    await page.waitForLoadState("networkidle");
    await expect(button(widget, "Help")).toBeVisible();
    expect(await weight()).toBeLessThan(TYPESET.includes(name) ? 150_000 : 60_000);

    if ((await valueIn(widget)).attempt === null) return;
    await solve(widget);
    await expectSolved(widget);
    await expectAccessible(page);
  });

  test(`${name} fits a laptop and a phone, and axe finds nothing in either theme`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site}embed/${name}.html`, { waitUntil: "networkidle" });
    const widget = page.locator(`playproof-${name}`);
    expect((await widget.boundingBox()).height).toBeLessThanOrEqual(720);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => overflow(page)).toBeLessThanOrEqual(0);
    await expect.poll(async () => (await widget.boundingBox()).height).toBeLessThanOrEqual(740);
    await expectAccessible(page);
  });
}

test("yeti starts within its weight when its cards are typeset at once", async ({
  page,
  embed,
}) => {
  const weight = weigh(page);
  const widget = await embed('<playproof-yeti mode="sort"></playproof-yeti>');
  await expect(widget.locator("math").first()).toBeVisible();
  expect(await weight()).toBeLessThan(150_000);
});

for (const path of PAGES) {
  test(`${path} runs cleanly, asks nothing of other sites, and axe finds nothing`, async ({
    page,
    site,
  }) => {
    const strays = [];
    page.on(
      "request",
      (request) =>
        request.url().startsWith(site) ||
        /^(blob|data):/.test(request.url()) ||
        strays.push(request.url()),
    );
    page.on("response", (response) => response.status() < 400 || strays.push(response.url()));
    await page.goto(site + path, { waitUntil: "networkidle" });
    await expect(page.locator("observablehq-loading")).toHaveCount(0);
    await expect(page.locator(".observablehq--error, .katex-error, [role=alert]")).toHaveCount(0);
    expect(strays).toEqual([]);
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => overflow(page)).toBeLessThanOrEqual(0);

    await page.emulateMedia({ media: "print" });
    await expectFigures(page);
    await expect(button(page, "Help")).toHaveCount(0);
  });
}

test("axe finds a formula that is too faint, in whole or in part", async ({ page }) => {
  const formula = (tex) =>
    `<span class="formula">${katex.renderToString(tex, { output: "html" })}</span>`;
  const [whole, part] = [formula("ab"), formula("c\\color{#ccc}{12}")];
  await page.setContent(htmlPage(`<p style="color:#ccc">${whole}</p><p>${part}</p>`));
  expect(await violationsIn(page)).toEqual([
    expect.stringMatching(/^color-contrast: .*>ab</),
    expect.stringMatching(/^color-contrast: .*>12</),
  ]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("every widget of every page is a figure", async ({ page, site }) => {
    for (const path of PAGES) {
      await page.goto(site + path);
      await expectFigures(page);
    }
  });
});
