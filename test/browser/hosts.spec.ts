/** A widget as a guest in other people's pages. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith } from "../support/courses.ts";
import { onScreen, placeOf } from "./support/board.ts";
import { dragByMouse, pressKeys } from "./support/input.ts";
import {
  button,
  expect,
  expectSolved,
  htmlPage,
  serve,
  solve,
  test,
  valueIn,
} from "./support/site.ts";

const TAG = '<playproof-planarity graph="cube"></playproof-planarity>';

test("from a file on disk, with the script included twice, the solver works", async ({ page }) => {
  const script = `<script src="${pathToFileURL(resolve("dist/embed/playproof.js"))}"></script>`;
  await page.goto(
    pathToFileURL(join(folderWith({ "notes.html": htmlPage(script + TAG + script) }), "notes.html"))
      .href,
  );
  await solve(page.locator("playproof-planarity"));
  await expectSolved(page.locator("playproof-planarity"));
});

test("an application defines the elements by importing the package", async ({ page, site }) => {
  const pages = {
    "/index.html": htmlPage(TAG),
    "/elements.js": readFileSync("lib/components/index.js"),
  };
  const { origin, close } = await serve((path) => pages[path]);
  await page.goto(origin);
  const define = (address) =>
    page.evaluate(
      `import("/elements.js").then((elements) => elements.defineElements("${address}"))`,
    );
  await expect(define(origin)).rejects.toThrow(/no embed script/);
  await define(site);
  await solve(page.locator("playproof-planarity"));
  await expectSolved(page.locator("playproof-planarity"));
  close();
});

test("in an iframe with storage blocked, only saving is lost", async ({ page, site, embed }) => {
  await embed(
    `<iframe sandbox="allow-scripts" width="900" height="720" src="${site}embed/planarity.html?graph=petersen&utm_source=mail"></iframe>`,
  );
  const widget = page.frameLocator("iframe").locator("playproof-planarity");
  await solve(widget);
  await expectSolved(widget);
  await expect(widget.getByText("Progress is not being saved.")).toBeVisible();
});

test("the page’s styles do not reach in, but its custom properties do", async ({ embed }) => {
  const widget = await embed(
    `<style>* { color: red; letter-spacing: 9px } :root { --playproof-ink: rgb(1, 2, 3) }</style>${TAG}`,
  );
  await expect(widget.locator(".task")).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(widget.locator(".task")).toHaveCSS("letter-spacing", "normal");
});

for (const scale of [0.5, 1.5]) {
  test(`in a reveal.js slide at scale ${scale}, the pointer is true and only a clicker turns the slide`, async ({
    page,
    embed,
  }) => {
    await page.setViewportSize({ width: 1000 * scale, height: 760 * scale });
    const files = Object.fromEntries(
      ["reveal.js", "reveal.css"].map((name) => [
        name,
        readFileSync(`node_modules/reveal.js/dist/${name}`),
      ]),
    );
    const widget = await embed(
      `<link rel="stylesheet" href="reveal.css"><div class="reveal" style="position:fixed;inset:0"><div class="slides"><section>${TAG}</section><section>End</section></div></div>
       <script src="reveal.js"></script><script>started = Reveal.initialize({ width: 1000, height: 760, margin: 0, center: false, transition: "none" })</script>`,
      files,
    );
    expect(await page.evaluate("started.then(() => Reveal.getScale())")).toBeCloseTo(scale);

    const board = widget.getByRole("application").first();
    await dragByMouse(page, await placeOf(board, "a"), await onScreen(board, [300, 700]));
    const [{ to }] = (await valueIn(widget)).attempt.moves;
    expect(Math.hypot(to[0] - 300, to[1] - 700)).toBeLessThan(8);

    await pressKeys(page, "ArrowRight", "Space", "n");
    expect(await page.evaluate("Reveal.getIndices().h")).toBe(0);
    await button(widget, "Start again").click();
    await solve(widget);
    await expectSolved(widget);
    await pressKeys(page, "PageDown");
    expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);
  });
}

test("the iframe page speaks SPLICE: it resizes, reports, and resumes from a host that answers twice", async ({
  page,
  site,
  embed,
}) => {
  const host = (state) => `<script>heard = []; addEventListener("message", ({ data, source }) => {
      heard.push(data);
      if (data.subject !== "SPLICE.getState") return;
      for (const state of [${JSON.stringify(state)}, null]) source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state }, "*");
    })</script><iframe sandbox="allow-scripts" width="900" src="${site}embed/planarity.html?graph=K5"></iframe>`;
  const latest = (subject) =>
    page.evaluate((wanted) => heard.findLast((message) => message.subject === wanted), subject);
  const widget = page.frameLocator("iframe").locator("playproof-planarity");

  await embed(host(null));
  await expect.poll(async () => (await latest("lti.frameResize"))?.height).toBeGreaterThan(400);
  await solve(widget);
  await expect.poll(async () => (await latest("SPLICE.reportScoreAndState"))?.score).toBe(1);

  await embed(host((await latest("SPLICE.reportScoreAndState")).state));
  await expectSolved(widget);
});

test("a chapter’s widgets start when they are near, or used, or could be tabbed to", async ({
  page,
  site,
}) => {
  await page.goto(`${site}chapters/planar-graphs.html`, { waitUntil: "networkidle" });
  const widgets = page.locator("[data-figure]");
  const waiting = page.locator("[data-figure]:not([data-started])");
  const [middle, last] = [widgets.nth(3), widgets.last()];
  for (const far of [middle, last]) await expect(far).not.toHaveAttribute("data-started");

  const second = widgets.nth(1);
  await expect(widgets.first()).toHaveAttribute("data-started");
  await second.evaluate((element) =>
    scrollBy(0, element.getBoundingClientRect().top - innerHeight - 200),
  );
  await expect(second).toHaveAttribute("data-started");
  await expect(second).not.toBeInViewport();

  const held = (await middle.boundingBox()).height;
  await middle.scrollIntoViewIfNeeded();
  await expect(middle).toHaveAttribute("data-started");
  expect(Math.abs((await middle.boundingBox()).height - held)).toBeLessThan(60);

  await last.evaluate((element) => element.ready);
  await expect(last).toHaveAttribute("data-started");
  await expect(waiting).not.toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(waiting).toHaveCount(0);
});

test("a widget that cannot be fetched keeps its figure, and starts when it can be", async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site}chapters/trees.html`);
  const widget = page.locator("#dijkstra");
  const { height } = await widget.boundingBox();
  await context.setOffline(true);
  await widget.scrollIntoViewIfNeeded();
  await widget.getByRole("button", { name: "Try again" }).click();
  await expect(widget.getByRole("alert")).toContainText("did not load");
  await expect(widget.locator("figure")).toBeVisible();
  expect((await widget.boundingBox()).height).toBe(height);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await context.setOffline(false);
  await solve(widget.and(page.locator("[data-started]")));
  await expectSolved(widget);

  await context.setOffline(true);
  await button(widget, "More").click();
  await expect(widget.getByRole("alert")).toContainText("did not load");
  await context.setOffline(false);
  await expect(button(widget, /^Save a hand-in/)).toBeVisible();
});

test.describe("a chapter’s puzzles are figures", () => {
  const figures = (page) => page.locator("[data-figure] > figure:visible");

  test("in print", async ({ page, site }) => {
    await page.goto(`${site}chapters/planar-graphs.html`, { waitUntil: "networkidle" });
    await page.locator("#petersen").evaluate((element) => element.ready);
    await expect(page.locator("#petersen > figure")).toBeHidden();
    await page.emulateMedia({ media: "print" });
    await expect(figures(page)).toHaveCount(await page.locator("[data-figure]").count());
    await expect(page.getByRole("application")).toHaveCount(0);
    await expect(page.locator("[data-figure]:not([data-started]) > [slot]")).not.toHaveCount(0);
    await expect(page.locator("[slot=prompt]").filter({ visible: false })).toHaveCount(0);
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("without JavaScript", async ({ page, site }) => {
      await page.goto(`${site}chapters/planar-graphs.html`);
      await expect(page.locator("#petersen").getByRole("img")).toHaveAccessibleName(
        /10 vertices and 15 edges/,
      );
    });
  });
});
