import { onScreen, placeOf } from "./support/board.ts";
import { dragByMouse, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test } from "./support/site.ts";

test.use({ reducedMotion: "reduce" });

const ELEMENT = `<playproof-construct degrees="2" bipartite="true" example="C6"></playproof-construct>`;

test("a graph other than the example is drawn, mended and accepted", async ({ page, embed }) => {
  const widget = await embed(ELEMENT);
  const board = widget.getByRole("application");
  const click = ({ x, y }) => page.mouse.click(x, y);
  const join = async (...edges) => {
    for (const label of edges.join("")) await click(await placeOf(board, label));
  };
  for (const point of [
    [300, 200],
    [900, 200],
    [900, 800],
    [300, 800],
  ]) {
    await click(await onScreen(board, point));
  }
  await join("ab", "bc", "ca");
  await expect(widget.getByRole("listitem")).toContainText(["d has degree 0", "is an odd cycle"]);
  await button(widget, "This is my graph").click();
  await expect(widget.locator(".status")).toContainText("every degree 2");

  await join("ca", "cd", "da");
  await expect(widget.locator(".conditions .met")).toHaveCount(2);
  await button(widget, "This is my graph").click();
  await expectSolved(widget);
});

test("a graph is drawn by keyboard alone", async ({ page, embed }) => {
  const widget = await embed(ELEMENT);
  await tabTo(page, button(widget, "Add a vertex"));
  await pressKeys(page, "Enter", "Enter", "Enter", "Enter");
  await tabTo(page, widget.getByRole("application"), "Shift+Tab");
  for (const label of "abbccdda") await pressKeys(page, label, "Enter");
  await tabTo(page, button(widget, "This is my graph"));
  await page.keyboard.press("Enter");
  await expectSolved(widget);
});

test("a typed graph keeps its names, and dragging one vertex on to another joins them", async ({
  page,
  embed,
}) => {
  const widget = await embed(ELEMENT);
  await button(widget, "Files").click();
  await widget.getByLabel("A graph as text").fill("1 2\n2 3\n3 4");
  await button(widget, "Draw it").click();
  await expect(widget.locator(".conditions")).toContainText("1 has degree 1");
  await widget.evaluate((element) => element.scrollIntoView());
  const join = async () =>
    dragByMouse(page, await placeOf(widget, "1"), await placeOf(widget, "4"));
  await join();
  await expect(widget.locator(".conditions .met")).toHaveCount(2);
  await expect(widget.getByText("Press “This is my graph” to finish")).toBeVisible();
  await join();
  await expect(widget.locator(".status")).toHaveText("The edge 1–4 is there already.");
});
