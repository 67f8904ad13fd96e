import { EXAMPLES } from "../../src/activities/proof/examples.ts";
import { elementTag } from "../../src/export/snippets.ts";
import { expectAccessible } from "./support/axe.ts";
import { centreOf, dragByMouse, PHONE, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const tag = (options) => elementTag({ widget: "proof", options, files: {} });
const WORDS = { lines: "1. First.\n2. Second.\n3. Third.\n- Stray. [decoy: It wanders.]" };
const card = (widget, text) => widget.locator(".card", { hasText: text });
const laid = (widget) => widget.locator(".laid .card > span");

test("a proof is built and mended by keyboard alone", async ({ page, embed }) => {
  const widget = await embed(tag(WORDS));
  for (const text of ["Third", "Stray", "First", "Second"]) {
    await card(widget, text).press("Enter");
    await expect(widget.locator(":focus")).toHaveCount(1);
  }
  await page.keyboard.press("Enter");
  await expect(widget.locator(".status")).toContainText("Line 1 does not follow yet");
  await expectAccessible(page);

  await tabTo(page, card(widget, "Third"), "Shift+Tab");
  await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowDown");
  await tabTo(page, card(widget, "Stray"), "Shift+Tab");
  await page.keyboard.press("Delete");
  await pressKeys(page, "Tab", "Enter");
  await expectSolved(widget);
  await expect(widget.locator(".written")).toHaveText("Proof. First. Second. Third.");
  await expect(widget.locator(".proof")).toBeFocused();
});

test("cards are dragged in, about and out", async ({ page, embed }) => {
  const widget = await embed(tag(WORDS));
  const drag = async (text, target) =>
    dragByMouse(page, await centreOf(card(widget, text)), await centreOf(target));
  await drag("Second", widget.locator(".laid"));
  await drag("First", card(widget, "Second"));
  await expect(laid(widget)).toHaveText(["First.", "Second."]);
  await drag("First", card(widget, "Stray"));
  await expect(laid(widget)).toHaveText(["Second."]);
});

test("a wrong proof keeps a half-made choice, and counts a wrong one", async ({ page, embed }) => {
  const widget = await embed(tag(EXAMPLES.flaw));
  await widget.getByRole("radio", { name: /^4 / }).check();
  await page.reload();
  await widget.getByRole("radio", { name: /factorises/ }).check();
  await button(widget, "Check").click();
  await expect(widget.locator(".status")).toContainText("Line 4 is not the first to fail, or else");
  await widget.getByRole("radio", { name: /zero/ }).check();
  await button(widget, "Check").click();
  await expectSolved(widget);
  expect((await valueIn(widget)).attempt.help.wrong).toBe(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("lines are tapped into order, and gaps are filled across a reload", async ({
    page,
    embed,
  }) => {
    const widget = await embed(tag(EXAMPLES.gaps));
    for (const text of ["the second", "the first", "in brackets", "Their sum"])
      await card(widget, text).tap();
    await button(widget, "Move line 4 up").tap();
    await card(widget, "remainder").tap();
    await button(widget, "Check").tap();

    const fields = widget.getByRole("textbox");
    await fields.last().fill("0");
    await fields.last().press("Enter");
    await fields.first().fill("a+b");
    await page.reload();
    await expect(widget.locator(".written")).toContainText("the remainder 0 on");
    await expect(fields.first()).toHaveValue("a+b");
    await fields.first().press("End");
    await button(widget, "plus").tap();
    await pressKeys(page, "1", "Enter");
    await expectSolved(widget);
  });
});
