/** What has been typed or drawn outlives a reload, a tab, Back and any button. */
import { button, expect, test, valueIn } from "./support/site.ts";
import { choose } from "./support/student.ts";

const tag = (name, attributes = "") => `<playproof-${name} ${attributes}></playproof-${name}>`;

test("an unchecked program", async ({ page, embed }) => {
  const widget = await embed(tag("bijection", 'level="two-alphabets" methods="program"'));
  const program = widget.getByRole("textbox", { name: "Your program" });
  await program.click();
  await page.keyboard.insertText("return my idea");
  await page.reload();
  await expect(program).toContainText("return my idea");

  await choose(widget, "Show a solution");
  await button(widget, "Show the solution").click();
  await button(widget, "Next").click();
  await expect(program).not.toContainText("my idea");
  await button(widget, "Stop stepping through").click();
  await expect(program).toContainText("return my idea");

  await button(widget, "New puzzle").click();
  await expect(program).not.toContainText("my idea");
  await program.click();
  await page.keyboard.insertText("return for practice");
  await button(widget, "Back to the set puzzle").click();
  await expect(program).toContainText("return my idea");
  await button(widget, "Go back to it").click();
  await expect(program).toContainText("return for practice");
});

test("a graph in the editor, and then on show", async ({ page, embed }) => {
  const widget = await embed(tag("planarity"));
  const field = widget.getByLabel(/type its edges/);
  await choose(widget, "Draw your own graph");
  await field.fill("north-south south-east");
  await expect(button(widget, /^north, joined/)).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue("north-south south-east");
  await button(widget, "Cancel").click();
  await choose(widget, "Draw your own graph");
  await button(widget, "Play this graph").click();

  await button(widget, "New puzzle").click();
  await button(widget, "Back to the set puzzle").click();
  await page.reload();
  await choose(widget, "Earlier puzzles");
  await button(widget, /Your own puzzle/).click();
  await expect.poll(async () => (await valueIn(widget)).attempt.options.graph).toContain("north");
});

test("a painted level", async ({ page, embed }) => {
  const widget = await embed(tag("flood", 'grid="squares" board="ABA/AAA"'));
  await choose(widget, "Choose, paint");
  await button(widget, "Paint").click();
  await widget.getByRole("application").press("Enter");
  const regions = widget.getByText(/^2 regions|^3 regions/);
  await button(widget, "Share").click();
  const painted = await widget.getByLabel(/The text grid/).inputValue();
  expect(painted).toContain("BBA");
  await page.reload();
  await expect(regions).toBeVisible();
  await button(widget, "Share").click();
  await expect(widget.getByLabel(/The text grid/)).toHaveValue(/BBA/);

  await button(widget, "Discard it").click();
  await button(widget, "Share").click();
  await expect(widget.getByLabel(/The text grid/)).toHaveValue(/ABA/);
});

test("an adventure’s text with a mistake in it", async ({ page, embed }) => {
  const widget = await embed(tag("adventure", 'level="ferry"'));
  const field = widget.getByLabel("The game as text");
  await button(widget, "Text").click();
  const typed = `${await field.inputValue()}\noops: [`;
  await field.fill(typed);
  await button(widget, "Play").click();
  await page.reload();
  await button(widget, "Text").click();
  await expect(field).toHaveValue(typed);
  await button(widget, "Edit").click();
  await button(widget, /Add location/).click();
  await button(widget, "Text").click();
  await expect(widget.getByText("The game has changed since this text was begun.")).toBeVisible();
  await button(widget, "Discard this text").click();
  await expect(field).not.toHaveValue(/oops/);
});

for (const [name, attributes, text] of [
  ["counting", "", "C(7,"],
  ["cube", "", "R U"],
  ["cube-sandbox", "", "R U ("],
  ["planarity", 'graph="K4" methods="faces"', "a b"],
  ["bijection", 'methods="quiz"', "[1,"],
]) {
  test(`a half-typed answer in ${name}`, async ({ page, embed }) => {
    const field = (await embed(tag(name, attributes))).getByRole("textbox").first();
    await field.fill(text);
    await page.reload();
    await expect(field).toHaveValue(text);
  });
}

test("the builder’s design, whose snippets always have an id of their own", async ({
  page,
  site,
}) => {
  await page.goto(`${site}builder.html`);
  const graph = page.getByLabel("graph", { exact: true });
  const idFor = async (text) => {
    await graph.fill(text);
    await expect(page.getByLabel("Snippet", { exact: true })).toHaveValue(new RegExp(text));
    return / id="(.+?)"/.exec(await page.getByLabel("Snippet", { exact: true }).inputValue())[1];
  };
  expect(await idFor("a-b b-c")).not.toBe(await idFor("x-y y-z z-w"));

  await page.goto(`${site}glossary.html`);
  await page.goBack();
  await expect(graph).toHaveValue("x-y y-z z-w");
  await page.getByLabel("Start from").selectOption("petersen");
  await expect(graph).toHaveValue("petersen");
  await button(page, /x-y y-z z-w/).click();
  await expect(graph).toHaveValue("x-y y-z z-w");
});
