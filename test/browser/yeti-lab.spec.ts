import { fixture } from "../support/playing.ts";
import { PHONE } from "./support/input.ts";
import { button, expect, test } from "./support/site.ts";

const SLOW = { timeout: 20_000 };

test("the lab's workers reproduce the loader's figures, and a sweep recommends", async ({
  embed,
}) => {
  const widget = await embed(`<playproof-yeti-lab></playproof-yeti-lab>`);
  const opening = await widget.locator(".figures").textContent();
  await button(widget, "Run").click();
  await expect(widget.getByText("The run has finished.")).toBeAttached(SLOW);
  await expect(widget.locator(".figures")).toHaveText(opening);

  await widget.getByRole("combobox", { name: "Games" }).selectOption("1,000,000 games");
  await button(widget, "Run").click();
  await button(widget, "Cancel").click();
  await expect(widget.getByRole("progressbar")).toHaveCount(0);

  await button(widget, "Sweep").click();
  await widget.getByRole("combobox", { name: "Games" }).selectOption("1,000 games");
  await button(widget, "Run").click();
  await expect(widget.getByText(/Recommended: 1[12]\./)).toBeVisible(SLOW);
});

test("the lab says why it cannot run, what was cancelled, and when nothing will do", async ({
  embed,
}) => {
  const widget = await embed(`<playproof-yeti-lab yetis="40"></playproof-yeti-lab>`);
  const choose = (name, label) => widget.getByRole("combobox", { name }).selectOption({ label });
  await button(widget, "Sweep").click();
  await choose("Fields, convergent", "0");
  await choose("Fields, divergent", "0");
  await expect(widget.getByRole("alert")).toContainText("The mat has 5 fields");
  await expect(button(widget, "Run")).toBeDisabled();

  await choose("Fields, grey", "8");
  await choose("Games", "1,000,000 games");
  await button(widget, "Run").click();
  await button(widget, "Cancel").click();
  await expect(widget.getByText("The sweep was cancelled. Press Run")).toBeVisible();

  await choose("Games", "1,000 games");
  await button(widget, "Run").click();
  await expect(widget.getByText("No value is recommended.")).toBeVisible(SLOW);
  await expect(widget.getByText(/Recommended:|cancelled\. Press/)).toHaveCount(0);
});

test("a deck is opened from a file, and a false claim in one gets its row", async ({
  page,
  embed,
}) => {
  const widget = await embed(`<playproof-yeti-lab></playproof-yeti-lab>`);
  async function open(text) {
    const picker = page.waitForEvent("filechooser");
    await button(widget, "Open a deck…").click();
    await (await picker).setFiles({
      name: "mine.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(text),
    });
    await button(widget, "Run").click();
  }
  await button(widget, "Pairing graph").click();
  await open("series,class\n1/n,convergent");
  await expect(widget.getByRole("alert")).toContainText(
    "“mine.csv”: row 2: It is marked convergent, but it diverges.",
    SLOW,
  );
  await open(fixture("formats/yeti-deck.csv"));
  await expect(widget.getByText(/has 4 cards and 6 pairs/)).toBeVisible(SLOW);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the setup is a tab, and running it turns to the results", async ({ embed }) => {
    const widget = await embed(`<playproof-yeti-lab games="500"></playproof-yeti-lab>`);
    await button(widget, "Setup").tap();
    await widget.getByRole("combobox", { name: "Hand" }).selectOption("6");
    await button(widget, "Run").tap();
    await expect(widget.getByText("Knowledge over luck: missed")).toBeVisible(SLOW);
    await expect(widget.getByRole("img", { name: /win rate/ }).locator("svg")).toBeVisible();
    expect((await widget.boundingBox()).height).toBeLessThanOrEqual(PHONE.viewport.height);
  });
});

test("the chapter charts the wins against the size of the hand", async ({ page, site }) => {
  await page.goto(`${site}chapters/tuning-a-game.html`);
  await expect(page.locator('svg[aria-label^="The share of games won"]')).toContainText(
    "experienced",
  );
  await expect(page.getByText(/They reach the\s+target at 11, so twelve/)).toBeVisible();
});
