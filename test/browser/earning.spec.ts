/** What help and wrong answers cost, and that no copy of a puzzle gets round it. */
import { button, expect, expectSolved, solve, test, valueIn } from "./support/site.ts";
import { choose, downloadFrom, giveId, play } from "./support/student.ts";

const counting = (attributes) =>
  `<playproof-counting parts='[{"answer": "35", "hint": "Choose three."}]' ${attributes}></playproof-counting>`;
const recordOf = (widget) => widget.evaluate((element) => element.record());

async function answer(widget, text) {
  await widget.getByRole("textbox").fill(text);
  await widget.getByRole("textbox").press("Enter");
}

test("a wrong answer costs what was said beforehand, whatever is undone", async ({
  page,
  embed,
}) => {
  const widget = await embed(counting('try-cost="0.25"'));
  await expect(widget.getByText("Each wrong answer costs 25% of the mark.")).toBeVisible();
  await answer(widget, "7!/3!4!");
  await answer(widget, "34");
  await button(widget, "Undo").click();
  await page.reload();
  await answer(widget, "35");
  await expectSolved(widget);
  expect((await recordOf(widget)).mark).toBe(0.75);
});

test("the last try ends the exercise, and a reload gives no more", async ({ page, embed }) => {
  const widget = await embed(counting('tries="2"'));
  await answer(widget, "1");
  await expect(widget.getByText("You have 1 try left.")).toBeVisible();
  await answer(widget, "2");
  await page.reload();
  await expect(widget.getByText("That was your last try")).toBeVisible();
  await expect(button(widget, "Start again")).toBeDisabled();
  await expect(play(widget, { type: "answer", part: 0, answer: "35" })).rejects.toThrow(/last try/);
});

test("a hint that has been paid for stays, and is not charged for again", async ({
  page,
  embed,
}) => {
  const widget = await embed(counting(""));
  await button(widget, "Hint").click();
  await button(widget, "An idea costs 1").click();
  await expect(widget.locator(".hint")).toContainText("Choose three.");
  await answer(widget, "1");
  await page.reload();
  await button(widget, "Hint").click();
  await expect(widget.locator(".hint")).toHaveText("Choose three.");
  await button(widget, /^Too many or too few/).click();
  await expect(widget.locator(".hint")).toContainText("Too few.");
  await answer(widget, "2");
  await expect(widget.locator(".hint")).toContainText("From an earlier position: Too few.");
  await button(widget, "An idea free").click();
  await expect(widget.locator(".hint")).toHaveText("Choose three.");
  expect((await valueIn(widget)).attempt.help.hints).toBe(2);
});

test("a personal exercise says if it is shared, and its link and hand-in give nothing away", async ({
  page,
  embed,
}) => {
  const widget = await embed(counting('personal="true" id="p"'));
  await expect(widget.getByText(/Every student gets this same puzzle/)).toBeVisible();
  await giveId(widget, "a1");
  await answer(widget, "1");
  await choose(widget, "Save a hand-in");
  const { buffer } = await downloadFrom(page, button(widget, "Save the file"));
  expect(String(buffer)).not.toContain("Choose three");
  await button(widget, "Close").click();

  await choose(widget, "Share a link");
  await page.goto(await widget.getByLabel("Link", { exact: true }).inputValue());
  const copy = page.locator("playproof-counting");
  await button(copy, "Stop stepping through").click();
  await expect(button(copy, "Hint")).toHaveCount(0);
  await expect(play(copy, { type: "answer", part: 0, answer: "35" })).rejects.toThrow(/replay/);
});

test("the builder warns of a personal exercise that does not vary", async ({ page, site }) => {
  const design = {
    widget: "counting",
    options: { parts: '[{"answer": "1"}]', personal: "true" },
    files: {},
  };
  await page.goto(`${site}builder.html#${encodeURIComponent(JSON.stringify(design))}`);
  await expect(page.getByRole("alert")).toContainText("every student gets the same puzzle");
});

test("a new puzzle makes up for one whose solution was shown, and earns no mark", async ({
  page,
  site,
}) => {
  await page.goto(`${site}chapters/planar-graphs.html`);
  const widget = page.locator("#petersen");
  await choose(widget, "Show a solution");
  await button(widget, "Show the solution").click();
  await button(widget, "Stop stepping through").click();
  await button(widget, "New puzzle").click();
  await expect(button(widget, "Back to the set puzzle")).toBeVisible();
  await solve(widget);

  await page.goto(`${site}progress.html`);
  await expect(page.getByText(/^1 of \d+ exercises solved/)).toBeVisible();
  await page.locator("summary", { hasText: "Planar graphs" }).click();
  await expect(page.getByText("mark 0%, solution shown")).toBeVisible();
  await expect(page.getByRole("link", { name: /\(petersen\)/ })).toHaveCount(0);
});

test("a mark that wrong answers have lowered is shown with the verdict", async ({ embed }) => {
  const widget = await embed(
    '<playproof-euler graph="konigsberg" try-cost="0.2"></playproof-euler>',
  );
  await widget.evaluate((element) => element.play({ type: "prove", odd: [0] }));
  await widget.evaluate((element) => element.play({ type: "prove", odd: [0, 1, 2] }));
  await expect(widget.locator(".status")).toContainText("Your mark is 80%.");
});

test("where help is limited, no button can untangle a graph by chance", async ({ embed }) => {
  for (const [name, methods] of [
    ["planarity", "drawing"],
    ["colouring", "four-colour clique"],
  ]) {
    const widget = await embed(
      `<playproof-${name} graph="octahedron" methods="${methods}" reveal="false"></playproof-${name}>`,
    );
    await expect(button(widget, "Fit")).toBeVisible();
    await expect(button(widget, /Scatter|Relax/)).toHaveCount(0);
  }
});
