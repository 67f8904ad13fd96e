import { asAttributes } from "../../src/activities/attributes.ts";
import { EXAMPLES } from "../../src/activities/question/examples.ts";
import { elementTag } from "../../src/export/snippets.ts";
import { violationsIn } from "./support/axe.ts";
import { button, expect, expectSolved, test } from "./support/site.ts";
import { choose, downloadFrom, giveId, movesIn } from "./support/student.ts";

const tag = (options) =>
  elementTag({ widget: "question", options: asAttributes(options), files: {} });
const check = (widget) => button(widget, "Check").click();

test("on another origin, a bar spans all that it is over", async ({ embed }) => {
  const ask = String.raw`How large is $\overline{A \cup B}$?`;
  const widget = await embed(tag({ parts: [{ ask, answer: 1 }] }));
  const barred = widget.locator("mrow", { hasText: /^A∪B‾$/ }).last();
  await expect(barred).toHaveCSS("border-top-width", "1px");
});

test("a formula is typeset as it is typed, and a wrong one is shown where it fails", async ({
  embed,
}) => {
  const widget = await embed(tag({ parts: [{ formula: "2^(n-1)", for: "n >= 1" }] }));
  const field = widget.getByRole("textbox");
  await field.fill("C(n,4)+C(n,2)+1");
  await expect(widget.locator(".echo annotation")).toHaveText("\\binom{n}{4}+\\binom{n}{2}+1");
  await field.press("Enter");
  await expect(widget.locator(".feedback")).toContainText(
    "= 6, yours gives 31, but it should give 32.",
  );
  await field.fill("2^n/2");
  await field.press("Enter");
  await expectSolved(widget);
});

test("a question with no mathematics in it does not fetch KaTeX", async ({ page, embed }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const widget = await embed(tag(EXAMPLES.primes));
  for (const name of [/^\w 2$/, /97/]) await widget.getByRole("checkbox", { name }).press("Space");
  await check(widget);
  await expectSolved(widget);
  await expect(widget.getByText("It is 7 × 13.")).toBeVisible();
  expect(fetched.filter((url) => /katex/i.test(url))).toEqual([]);
});

test("a relation is drawn as arrows or ticked, and each condition shows its witness", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag({ ...EXAMPLES.preorder, parameters: { n: 3 } }));
  const vertex = (i) => widget.locator(".vertex").nth(i - 1);
  for (const i of [1, 1, 1, 2]) await vertex(i).click();
  await vertex(2).press("Enter");
  await vertex(2).press("Enter");
  await expect(widget.getByRole("textbox")).toHaveValue("{(1, 1), (1, 2), (2, 2)}");
  await check(widget);
  await expect(widget.getByRole("listitem").first()).toContainText("not met. (3, 3) is missing.");
  await page.reload();
  await button(widget, "Grid").click();
  await widget.getByRole("checkbox", { name: "(3, 3)" }).check();
  await check(widget);
  await expectSolved(widget);
});

test("a graph is drawn, and outlives a look at “There is none”", async ({ embed }) => {
  const widget = await embed(tag(EXAMPLES.tree));
  for (let i = 0; i < 6; i++) await button(widget, "Add a vertex").click();
  for (const i of [0, 1, 0, 2, 0, 3, 1, 4, 1, 5]) await widget.locator(".vertex").nth(i).click();
  await button(widget, "There is none").click();
  await widget.getByRole("radio", { name: /odd sum/ }).check();
  await check(widget);
  await expect(widget.locator(".feedback")).toContainText("They add up to 10.");
  await button(widget, "Here is one").click();
  await check(widget);
  await expectSolved(widget);
});

test("cards are dragged, or dealt from the keyboard", async ({ embed }) => {
  const widget = await embed(tag(EXAMPLES.growth));
  await button(widget, "1, 4, 9, 16").dragTo(widget.locator(".place").last());
  for (let i = 0; i < 3; i++) {
    const held = await widget.getByRole("button", { pressed: true }).textContent();
    await button(widget, held.includes("54") ? "Geometric" : "Arithmetic").press("Enter");
  }
  await check(widget);
  await expectSolved(widget);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a Venn diagram is shaded by touch", async ({ page, embed }) => {
    const widget = await embed(tag(EXAMPLES.shading));
    for (const name of ["In A only", "In B only", "In A and B only"]) {
      const { x, y } = await widget.getByRole("checkbox", { name }).boundingBox();
      await page.touchscreen.tap(x + 6, y - 12);
    }
    await button(widget, "Check").tap();
    await expectSolved(widget);
  });

  test("every kind of part fits, and axe finds nothing", async ({ page, embed }) => {
    await embed([...Object.values(EXAMPLES), { parts: [{ written: "Any." }] }].map(tag).join(""));
    for (const widget of await page.locator("playproof-question").all()) {
      await widget.scrollIntoViewIfNeeded();
      await expect(widget.getByRole("button", { name: /Check|Save/ }).first()).toBeVisible();
      await expect(widget.getByRole("progressbar")).toHaveCount(0);
      expect((await widget.boundingBox()).height).toBeLessThanOrEqual(740);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const violations = await violationsIn(page);
    expect(violations.filter((each) => !each.startsWith("landmark-unique:"))).toEqual([]);
  });
});

test("the builder writes a question from a form, and publishes a sealed one without its answer", async ({
  page,
  site,
}) => {
  await page.goto(`${site}builder.html`);
  await page.getByLabel("Widget").selectOption("question");
  await button(page, "Add a parameter").first().click();
  await page.getByLabel("Name", { exact: true }).fill("k");
  await page.getByLabel("Values", { exact: true }).fill("4");
  await button(page, "Add a part").click();
  await page.getByLabel("The student gives").selectOption("formula");
  await page.getByLabel("What it asks").fill("Multiply by {{k}}, then add the secret.");
  await page.getByLabel("The formula").fill("k n + 31337");
  const preview = page.locator("playproof-question");
  await expect(preview.getByText("Multiply by 4")).toBeVisible();
  await preview.getByRole("textbox").fill("31337 + 4n");
  await check(preview);
  await expectSolved(preview);

  await page.getByLabel("sealed", { exact: true }).selectOption("true");
  await expect(page.getByLabel("Snippet", { exact: true })).toHaveValue(/withheld/);
  await expect(page.getByLabel("Snippet", { exact: true })).not.toHaveValue(/31337/);
  await button(page, /SCORM/).click();
  await expect(page.getByText(/SCORM package cannot mark a sealed question/)).toBeVisible();
});

test("a written answer is marked on the marking page and in the report, and the mark is kept", async ({
  page,
  site,
  embed,
}, info) => {
  const snippet = tag({
    id: "proof",
    weight: 8,
    parts: [{ ask: "Why?", written: "Two cases.", marks: 4 }],
  });
  const widget = await embed(snippet);
  await widget.getByRole("textbox").fill("Since $n^2$ is <b>even</b>.");
  await button(widget, "Save").click();
  expect(await movesIn(widget)).toHaveLength(1);
  await choose(widget, "Save a hand-in");
  await giveId(widget, "ann");
  const handIn = await downloadFrom(page, button(widget, "Save the file"));

  const box = page.getByLabel("Mark for ANN at proof (a)");
  async function markAfresh() {
    await page.goto(`${site}marking.html`);
    await page.getByLabel("Exercises").selectOption("?");
    await page.getByLabel("Your page", { exact: true }).fill(snippet);
    await page.getByLabel(/Drop hand-ins/).setInputFiles(handIn);
  }
  await markAfresh();
  await expect(page.getByRole("cell", { name: /<b>even/ })).toBeVisible();
  await box.fill("3");
  await box.blur();
  await markAfresh();
  const gradebook = await downloadFrom(page, button(page, "Download the gradebook"));
  expect(String(gradebook.buffer)).toContain("ANN,,6,6,75,,");

  const saving = page.waitForEvent("download");
  await button(page, /Download the report/).click();
  await (await saving).saveAs(info.outputPath("report.html"));
  await page.goto(`file://${info.outputPath("report.html")}`);
  await expect(box).toHaveValue("3");
  await box.fill("4");
  await page.reload();
  const saved = await downloadFrom(page, button(page, "Save the written marks"));
  expect(Object.values(JSON.parse(String(saved.buffer)).marks)).toEqual([4]);
});

test("a question with everyday mathematics is typeset on another origin without KaTeX", async ({
  page,
  embed,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const parts = `parts='[{"formula": "n/2"}]'`;
  const widget = await embed(
    String.raw`<playproof-question question="Simplify $\frac{n^2}{2n}$." ${parts}></playproof-question>`,
  );
  await expect(widget.locator(".wording mfrac")).toBeVisible();
  await widget.getByRole("textbox").fill("sqrt(n)");
  await expect(widget.locator(".echo msqrt")).toBeVisible();
  expect(fetched.filter((url) => /katex/i.test(url))).toEqual([]);

  await embed(
    String.raw`<playproof-question question="Find $\hat{z}$." ${parts}></playproof-question>`,
  );
  await expect(page.locator(".wording .katex mover")).toBeVisible();
});

test("a written answer that was saved outlives Undo and a reload", async ({ page, embed }) => {
  const parts = JSON.stringify([{ ask: "Prove it.", written: "Any proof." }]);
  const widget = await embed(`<playproof-question parts='${parts}'></playproof-question>`);
  await widget.getByRole("textbox").fill("My long proof.");
  await button(widget, "Save").click();
  await button(widget, "Undo").click();
  await page.reload();
  await expect(widget.getByRole("textbox")).toHaveValue("My long proof.");
});
