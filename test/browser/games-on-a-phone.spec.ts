/** The chapters' own exercises, whose prompts and diagrams are larger than the defaults. */
import { PHONE } from "./support/input.ts";
import { button, expect, expectSolved, test } from "./support/site.ts";

test.use(PHONE);

async function opened(page, id) {
  const widget = page.locator(`#${id}[data-prevent-swipe]`);
  await widget.scrollIntoViewIfNeeded();
  await widget.evaluate((element) => element.ready);
  return widget;
}

async function expectToFit(widget, what) {
  await expect(widget.getByRole("progressbar", { name: "Loading" })).toHaveCount(0);
  expect.soft((await widget.boundingBox()).height, what).toBeLessThanOrEqual(PHONE.viewport.height);
}

async function expectTabsToFit(widget, id, tabs) {
  for (const tab of tabs) {
    await button(widget, tab).tap();
    await expectToFit(widget, `${id}, ${tab}`);
  }
}

test("flood's lessons fit, before a move and after one", async ({ page, site }) => {
  await page.goto(`${site}chapters/flooding.html`);
  for (const id of ["tables", "search", "bounds", "rose-window"]) {
    const widget = await opened(page, id);
    await expectTabsToFit(widget, id, ["Tables", "Search", "Bounds"]);
    await widget.evaluate(async (element) => element.play((await element.solution())[0]));
    await expectTabsToFit(widget, `${id} after a move`, ["Tables", "Search", "Bounds"]);
  }
});

test("doing what the search exercise asks solves it", async ({ page, site }) => {
  await page.goto(`${site}chapters/flooding.html`);
  const widget = await opened(page, "search");
  await expect(widget.getByText(/Then play the move/)).toBeVisible();
  for (const name of ["Next step", "Depth first", "Next step", /^Play this move/]) {
    await button(widget, name).tap();
  }
  await expectSolved(widget);
});

test("adventures fit while they are walked, repaired and designed", async ({ page, site }) => {
  await page.goto(`${site}chapters/adventure-games.html`);
  for (const id of ["two-tolls", "island-dash"]) await expectToFit(await opened(page, id), id);
  for (const id of ["triple-chance", "mine-repair", "tenfold-chance"]) {
    const widget = await opened(page, id);
    await expectTabsToFit(widget, id, ["Play", "Analyse", "Text", "Edit"]);
    await button(widget, "Add object").tap();
    await widget.getByLabel("Part to edit").selectOption({ index: 1 });
    await expectToFit(widget, `${id}, with a verdict and a location to edit`);
  }
});
