import { range } from "../../src/math/lists.ts";
import { expectAccessible } from "./support/axe.ts";
import { centreOf, dragByMouse, PHONE, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const tag = (attributes) => `<playproof-adventure ${attributes}></playproof-adventure>`;
const node = (widget, name) => widget.locator(`[data-node="${name}"]`);
const findings = (widget) => widget.getByRole("group", { name: "Analysis" });
const status = (widget) => widget.locator(".status");

const labelPixels = (widget) =>
  widget
    .locator("[data-node] text")
    .first()
    .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);

async function press(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("a repair on the diagram changes the verdict", async ({ page, embed }) => {
  const widget = await embed(tag('level="mine" mode="repair"'));
  await expect(findings(widget)).toContainText("Always winnable No");
  await node(widget, "lift").click();
  await expectAccessible(page);
  await button(widget, "Connect…").click();
  await node(widget, "lamp").click();
  await expect(findings(widget)).toContainText("1 fault");
  await button(widget, "Remove").click();

  await node(widget, "lift").click();
  await button(widget, "Connect…").click();
  await node(widget, "camp").click();
  await expect(findings(widget)).toContainText("Always winnable Yes");
  await expectSolved(widget);
});

test("a game is repaired by keyboard alone", async ({ page, embed }) => {
  const widget = await embed(tag('level="ferry" mode="repair"'));
  await tabTo(page, widget.getByLabel("Part to edit"));
  await page.keyboard.type("inn takes");
  await press(page, button(widget, "Remove"));
  await expectSolved(widget);
});

test("a trap is found by keyboard alone, from what a screen reader is told", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag('level="ferry" mode="trap"'));
  await expect(widget.getByRole("figure")).toContainText("quay → ferry, needing coin × 2");
  await expect(button(widget, "Analyse")).toHaveCount(0);
  await press(page, button(widget, "square"));
  for (const name of ["inn", "lane", "square"]) {
    await expect(button(widget, name)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await press(page, button(widget, "I am trapped"));
  await expectSolved(widget);
});

test("the route into a trap is replayed on the diagram", async ({ page, embed }) => {
  const widget = await embed(tag('level="ferry"'));
  await button(widget, "Analyse").click();
  await expect(widget).toContainText("into a trap: bank → square → inn → lane → square.");
  await tabTo(page, widget.getByRole("slider", { name: "Place on the route" }));
  await page.keyboard.press("Home");
  await expect(widget).toContainText("1 of 5. At bank, holding coin × 3.");
  await button(widget, "Next step").click();
  await button(widget, "Next step").click();
  await expect(widget).toContainText("3 of 5. At inn, holding coin × 2.");
  await expectAccessible(page);
});

test("the analysis follows the text, and a mistake gets its line", async ({ page, embed }) => {
  const widget = await embed(tag('level="ferry"'));
  await button(widget, "Text").click();
  const field = widget.getByLabel("The game as text");
  const text = await field.inputValue();
  await field.fill(text.replace("deprives: {coin: 1}", "deprives: {coin: -1}"));
  await expect(widget).toContainText("line 6: “coin” must be a count");
  await expectAccessible(page);
  await field.fill(`# Free beer\n${text.replace("deprives: {coin: 1}, ", "")}`);
  await expect(findings(widget)).toContainText("Always winnable Yes");
  await expect(field).toHaveValue(/^# Free beer/);
  await button(widget, "Undo").click();
  await expect(field).toHaveValue(text);
});

test("dragging a node is not an edit", async ({ page, embed }) => {
  const widget = await embed(tag('level="ferry" mode="repair"'));
  await expect(findings(widget)).toBeVisible();
  const [from, to] = [
    await centreOf(node(widget, "market")),
    await centreOf(node(widget, "ferry")),
  ];
  await dragByMouse(page, from, { x: from.x, y: to.y });
  await expect(status(widget)).toContainText("You moved “market");
  expect((await valueIn(widget)).attempt.moves).toMatchObject([{ node: { at: [0, 2] } }]);
});

test("a game past the budget is unknown, and its names stay text", async ({ embed }) => {
  const game = `{objects: {coin: {countable: true}},
    locations: {"<b>$a$": {start: true, provides: coin}, end: {goal: true}},
    connections: [{from: "<b>$a$", to: "<b>$a$"}, {from: "<b>$a$", to: end, requires: {coin: 999999}}]}`;
  const widget = await embed(tag(`game='${game}'`));
  await button(widget, "<b>$a$").click();
  await expect(status(widget)).toContainText("You went to <b>$a$.");
  await button(widget, "Analyse").click();
  await expect(widget.getByText("Searches of up to 100,000 states")).toBeVisible({
    timeout: 20_000,
  });
  await expect(findings(widget)).toContainText("Winnable Unknown");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger walks the diagram, and a locked exit says what it needs", async ({ embed }) => {
    const widget = await embed(tag('level="locked-door" mode="shortest"'));
    await node(widget, "hall").tap();
    await expect(widget.getByRole("group", { name: "Exits" })).toContainText("garden needs key");
    await node(widget, "garden").tap();
    await expect(status(widget)).toContainText("It needs key.");
    for (const name of ["stairs", "attic", "hall", "garden"]) await node(widget, name).tap();
    await expectSolved(widget);
  });

  test("a map too large for the screen stays legible, and follows the player", async ({
    embed,
  }) => {
    const rooms = range(12).map(
      (i) => `room${i}: {at: [${i}, 0], start: ${i === 0}, goal: ${i === 11}}`,
    );
    const doors = range(11).map((i) => `{from: room${i}, to: room${i + 1}}`);
    const widget = await embed(
      tag(`game="{locations: {${rooms.join(", ")}}, connections: [${doors.join(", ")}]}"`),
    );
    expect(await labelPixels(widget)).toBeGreaterThan(11);
    expect((await widget.boundingBox()).height).toBeLessThanOrEqual(PHONE.viewport.height);
    await expect(node(widget, "room9")).not.toBeInViewport();
    for (const i of range(9)) await button(widget, `room${i + 1}`).tap();
    await expect(node(widget, "room9")).toBeInViewport();
  });
});

test("twenty locations fit a chapter's width, with labels of 12 pixels", async ({ embed }) => {
  const widget = await embed(`<div style="width: 704px">${tag('level="island"')}</div>`);
  expect(await labelPixels(widget)).toBeGreaterThanOrEqual(12);
  for (const name of ["beach", "ship"])
    await expect(node(widget, name)).toBeInViewport({ ratio: 1 });
});

test("the chapter charts the simulated players", async ({ page, site }) => {
  await page.goto(`${site}chapters/adventure-games.html`);
  await expect(page.locator('svg[aria-label^="The share of shortest wins"]')).toContainText("1/8");
});
