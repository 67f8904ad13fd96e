import { placeOf, vertex } from "./support/board.ts";
import { dragByMouse, PHONE, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";
import { choose } from "./support/student.ts";

test.use({ reducedMotion: "reduce" });

const BOW_TIE = `<playproof-euler id="tie" graph="a-b-c-a c-d-e-c" closed="true"></playproof-euler>`;

test("a trail is tapped and dragged out, with a detour where it got stuck", async ({
  page,
  embed,
}) => {
  const widget = await embed(BOW_TIE);
  const board = widget.getByRole("application");
  for (const label of "abca") await vertex(board, label).click();
  await expect(widget.locator(".instruction")).toContainText("You are stuck");
  await vertex(board, "c").click();
  for (const [from, to] of ["cd", "de", "ec"]) {
    await dragByMouse(page, await placeOf(board, from), await placeOf(board, to));
  }
  await expect(widget.getByLabel("Your trail")).toHaveValue("a b c d e c a");
  await button(widget, "Check").click();
  await expectSolved(widget);
  await expect(widget.locator(".written-proof")).toContainText("a, b, c, d, e, c, a");
  await expect(widget.locator(".written-proof")).toHaveText(/^There is .*Proof\./);
});

test("a trail is walked by keyboard alone", async ({ page, embed }) => {
  const widget = await embed(BOW_TIE);
  await tabTo(page, widget.getByRole("application"));
  for (const label of "abcdeca") await pressKeys(page, label, "Enter");
  await tabTo(page, button(widget, "Check"));
  await page.keyboard.press("Enter");
  await expectSolved(widget);
});

test("typed evidence outlives a reload, and is not checked until it can be read", async ({
  page,
  embed,
}) => {
  const widget = await embed(BOW_TIE);
  const field = widget.getByLabel("Your trail");
  await field.fill("a b c d e c z");
  await button(widget, "Check").click();
  await expect(widget.getByRole("alert")).toHaveText("There is no vertex called “z”.");
  expect((await valueIn(widget)).attempt?.moves ?? []).toEqual([]);
  await page.reload();
  await expect(field).toHaveValue("a b c d e c z");
  await field.fill("a b c d e c a");
  await button(widget, "Check").click();
  await expectSolved(widget);
});

test("a reader draws a graph with arrows, a loop and a repeat, and plays it", async ({ embed }) => {
  const widget = await embed(`<playproof-euler graph="a-b"></playproof-euler>`);
  await choose(widget, "Draw your own graph");
  const board = widget.getByRole("application");
  await button(widget, "Arrows").click();
  for (const label of "bab") await vertex(board, label).click();
  await button(widget, "Add a loop").click();
  await expect(widget.getByRole("textbox")).toHaveValue("a->b b->a b->b");
  await button(widget, "Play this graph").click();
  await widget.getByLabel("Your trail").fill("a b b a");
  await button(widget, "Check").click();
  await expectSolved(widget);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Königsberg is settled by its odd degrees", async ({ embed }) => {
    const widget = await embed(`<playproof-euler graph="konigsberg"></playproof-euler>`);
    const board = widget.getByRole("application");
    await button(widget, "No: odd degrees").tap();
    for (const label of "AB") await vertex(board, label).tap();
    await button(widget, "Check").tap();
    await expect(widget.locator(".status")).toContainText("That is not enough");
    await vertex(board, "D").tap();
    await button(widget, "Check").tap();
    await expectSolved(widget);
  });
});
