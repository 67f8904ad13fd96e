import { expectAccessible } from "./support/axe.ts";
import { PHONE, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

test.use({ reducedMotion: "reduce" });

const tag = (attributes) => `<playproof-logic id="one" ${attributes}></playproof-logic>`;

test("a table is filled by keyboard alone, and outlives a reload", async ({ page, embed }) => {
  const widget = await embed(tag('claim="P -> Q, ~Q |- ~P"'));
  await tabTo(page, widget.locator('[data-cell="0"]'));
  await page.keyboard.type("tfttftft");
  await page.reload();
  await widget.locator('[data-cell="8"]').focus();
  await page.keyboard.type("001f");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(widget).toContainText("The first column with a mistake is ¬P.");
  await widget.locator('[data-cell="11"]').click();
  await button(widget, "Check").click();
  await expectSolved(widget);
  expect((await valueIn(widget)).attempt.help.wrong).toBe(1);
});

test("a deduction is typed, and a line that fails stays to be mended", async ({ page, embed }) => {
  const widget = await embed(tag('claim="P -> Q & R |- P -> R" methods="deduction"'));
  const field = widget.getByLabel("Next line");
  async function add(formula, rule) {
    await widget.getByLabel("Rule").selectOption(rule);
    await field.fill(formula);
    await field.press("Enter");
  }
  await add("P", "assume");
  await add("R", "modus-ponens");
  await expect(widget).toContainText("R does not follow here");
  await page.reload();
  await expect(field).toHaveValue("R");
  await add("Q and R", "modus-ponens");
  await expect(field).toHaveValue("");
  await expectAccessible(page);
  await add("R", "and-elim");
  await add("P -> R", "implies-intro");
  await expectSolved(widget);
  await expect(widget.getByRole("listitem").last()).toContainText("→ intro 2–4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a negation is written with the row of symbols", async ({ page, embed }) => {
    const widget = await embed(tag('negate="P -> Q"'));
    await widget.getByLabel("Your formula").fill("P");
    await button(widget, "and").tap();
    await button(widget, "not").tap();
    await page.keyboard.type("Q");
    await expect(widget).toContainText("Read as P ∧ ¬Q");
    await button(widget, "Check").tap();
    await expectSolved(widget);
  });

  test("a world and a Venn diagram each refute a claim", async ({ embed }) => {
    const world = await embed(tag('claim="∃x P(x) ⊢ ∀x P(x)"'));
    await button(world, "No: counterexample").tap();
    await button(world, "2").tap();
    await world.getByLabel("P(2)").tap();
    await button(world, "Check").tap();
    await expectSolved(world);

    const sets = await embed(tag('claim="A ∪ B ⊆ A"'));
    await button(sets, "No: counterexample").tap();
    await sets.getByLabel("In B only").tap();
    await button(sets, "Check").tap();
    await expectSolved(sets);
  });
});
