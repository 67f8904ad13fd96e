import { readFileSync } from "node:fs";
import { button, expect, expectSolved, solve, test, valueIn } from "./support/site.ts";
import { choose, movesIn, play } from "./support/student.ts";

const tag = (attributes = "") => `<playproof-planarity ${attributes}></playproof-planarity>`;
const DELETE = { type: "delete-vertex", vertex: 0 };

test("undo, redo and starting again work by button and by key", async ({ page, embed }) => {
  const widget = await embed(tag());
  await play(widget, DELETE);
  await button(widget, "Undo").click();
  expect(await movesIn(widget)).toEqual([]);
  await page.keyboard.press("Control+Shift+Z");
  expect(await movesIn(widget)).toEqual([DELETE]);
  await button(widget, "Start again").click();
  await button(widget, "Redo").click();
  expect(await movesIn(widget)).toEqual([DELETE]);
});

test("starting again can be undone, even after another move and a reload", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag());
  await play(widget, DELETE);
  await button(widget, "Start again").click();
  await play(widget, { type: "delete-vertex", vertex: 1 });
  await page.reload();
  await button(widget, "Undo").click();
  await button(widget, "Undo").click();
  await expect.poll(() => movesIn(widget)).toEqual([DELETE]);
  await button(widget, "Undo").click();
  await expect(button(widget, "Undo")).toBeDisabled();
});

test("input fires when the value changes, and at no other time", async ({ page, embed }) => {
  const widget = await embed(
    `<script>inputs = 0; addEventListener("input", () => inputs++)</script>${tag('graph="K4" methods="faces"')}`,
  );
  await widget.getByRole("textbox").fill("abc");
  await button(widget, "Help").click();
  await page.keyboard.press("Escape");
  await expect(play(widget, DELETE)).rejects.toThrow(/does not use minors/);
  expect(await page.evaluate("inputs")).toBe(0);
  await button(widget, "Add").click();
  expect(await page.evaluate("inputs")).toBe(1);
});

test("options can be changed, and a bad one is explained in place", async ({ embed }) => {
  const widget = await embed(tag('grahp="K5" class="wide"'));
  await expect(widget.getByRole("alert")).toContainText("Did you mean “graph”?");
  await widget.evaluate((element) => {
    element.removeAttribute("grahp");
    element.options = { graph: "K5", reveal: false, prompt: "<b>Is</b> $K_5$ planar?" };
    return element.ready;
  });
  await expect(widget.locator("math")).toHaveCount(1);
  await expect(widget.getByText("<b>Is</b>")).toBeVisible();
  await expect(solve(widget)).rejects.toThrow(/does not reveal/);
});

test("a hint shows its cost, is charged once, and stops at the budget", async ({ embed }) => {
  const widget = await embed(tag('graph="K5" hints="1"'));
  await play(widget, DELETE);
  await button(widget, "Hint").click();
  await button(widget, "Am I on track? costs 1").click();
  await expect(widget.locator(".hint")).toContainText("Your last deletion made it planar");
  await button(widget, "Am I on track? free").click();
  await expect(button(widget, /Where should I look/)).toBeDisabled();
  expect((await valueIn(widget)).attempt.help.hints).toBe(1);
});

test("a solution is confirmed, stepped through on a copy, and then scores nothing", async ({
  embed,
}) => {
  const widget = await embed(tag('graph="K5" methods="minor"'));
  await choose(widget, "Show a solution");
  expect((await valueIn(widget)).attempt.help.revealed).toBe(false);
  await button(widget, "Show the solution").click();
  await button(widget, "Next").click();
  await expect(widget.getByLabel("Your proof")).toBeVisible();
  await button(widget, "Stop stepping through").click();
  expect(await movesIn(widget)).toEqual([]);
  await solve(widget);
  expect(await valueIn(widget)).toMatchObject({ solved: true, score: 0 });
});

test("work is saved by exercise, and waits beneath a practice puzzle", async ({ page, embed }) => {
  const widget = await embed(tag() + tag());
  await play(widget, DELETE);
  await button(widget, "New puzzle").click();
  await expect.poll(() => movesIn(widget)).toEqual([]);
  await page.reload();
  await button(widget, "Back to the set puzzle").click();
  expect(await movesIn(widget)).toEqual([DELETE]);
  expect(await movesIn(page.locator("playproof-planarity").last())).toEqual([]);
});

test("an attempt outlives a change to its exercise, and returns if that is undone", async ({
  page,
  embed,
}) => {
  await play(await embed(tag('id="a" graph="K5"')), DELETE);
  const changed = await embed(tag('id="a" graph="K6"'));
  await expect(changed.getByText(/has been kept.*exercise has changed/)).toBeVisible();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(changed, "Download it").click(),
  ]);
  expect(JSON.parse(readFileSync(await saved.path(), "utf8"))[0].moves).toEqual([DELETE]);
  expect(await movesIn(await embed(tag('id="a" graph="K5"')))).toEqual([DELETE]);
});

test("a second tab follows the first", async ({ page, context, embed }) => {
  const widget = await embed(tag());
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator("playproof-planarity").evaluate((element) => element.ready);
  await play(widget, DELETE);
  await expect.poll(() => movesIn(other.locator("playproof-planarity"))).toEqual([DELETE]);
});

test("a share link carries the moves and the file", async ({ page, embed }) => {
  const widget = await embed(tag('src="mine.txt"'), { "mine.txt": "north-south south-east" });
  await play(widget, DELETE);
  await choose(widget, "Share a link");
  await page.goto(await widget.getByLabel("Link", { exact: true }).inputValue());
  await expect(page.getByRole("button", { name: /^north, joined to south/ })).toBeVisible();
  expect(await movesIn(page.locator("playproof-planarity"))).toEqual([DELETE]);
});

test("a timed run counts solved puzzles, ends on time, and keeps the best", async ({
  page,
  embed,
}) => {
  await page.clock.install();
  const widget = await embed(tag('methods="minor"'));
  await choose(widget, "Timed run");
  await expect(widget.getByRole("timer")).toBeVisible();
  await solve(widget);
  await expect(widget.getByText("1 solved")).toBeVisible();
  await expect.poll(() => movesIn(widget)).toEqual([]);
  await page.clock.fastForward("03:00");
  await expect(widget.locator(".notice")).toContainText(
    "Time is up. You solved 1 puzzle. That is your best yet.",
  );
  await page.reload();
  await button(widget, "More").click();
  await expect(button(widget, /^Timed run/)).toContainText("Your best is 1");
});

test("a personal exercise asks once for an ID, and gives each its own puzzle", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag('id="a" personal="true"') + tag('id="b" personal="true"'));
  async function digestFor(id) {
    await widget.getByLabel("Student ID", { exact: true }).fill(id);
    await button(widget, "Continue").click();
    await button(widget, /^Yes, I am/).click();
    await expect(button(page, `ID: ${id.replace(" ", "").toUpperCase()} (change)`)).toHaveCount(2);
    await expect(button(page, "New puzzle")).toHaveCount(0);
    const { digest } = (await valueIn(widget)).attempt;
    await button(widget, /^ID: /).click();
    return digest;
  }
  const first = await digestFor("ab 123");
  expect(await digestFor("AB124")).not.toBe(first);
  expect(await digestFor("AB123")).toBe(first);
});

test("full screen fills the window, with larger labels", async ({ embed }) => {
  const widget = await embed(`<div style="width:500px">${tag('graph="K5" methods="minor"')}</div>`);
  await button(widget, "Full screen").click();
  await expect
    .poll(async () => (await widget.getByRole("group").first().boundingBox()).width)
    .toBe(1280);
  await button(widget, "It is K₅ or K₃,₃").click();
  await expectSolved(widget);
  await button(widget, "Leave full screen").click();
  await expect(button(widget, "Full screen")).toBeVisible();
});
