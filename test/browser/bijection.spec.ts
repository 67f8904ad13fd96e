import { centreOf, dragByFinger, dragByMouse, PHONE, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test } from "./support/site.ts";

const loose = (widget, text) => button(widget, `${text}, unmatched`);
const spare = (widget, text) => button(widget, `${text}, unused partner`);

async function typeProgram(page, widget, source) {
  await widget.getByRole("textbox", { name: "Your program" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(source);
  await page.keyboard.press("ControlOrMeta+Enter");
}

test("a level is solved by dragging and tapping, and then proved", async ({ page, embed }) => {
  const widget = await embed(
    '<playproof-bijection level="two-alphabets" size="1"></playproof-bijection>',
  );
  await dragByMouse(
    page,
    await centreOf(spare(widget, '"1"')),
    await centreOf(loose(widget, '"A"')),
  );
  await loose(widget, '"B"').click();
  await spare(widget, '"0"').click();
  await expectSolved(widget);
  await button(widget, "See the proof").click();
  await expect(widget.getByText(/A map with an inverse is a bijection/)).toBeVisible();
  await button(widget, "Step through it as a program").click();
  await expect(widget.getByText(/Step 1 of/)).toBeVisible();
});

for (const [name, options, pairs] of [
  ["bijection", 'level="two-alphabets" size="1"', { A: "0", B: "1" }],
  ["catalan", 'from="brackets" to="dyck-paths" size="2"', { "(())": "UUDD", "()()": "UDUD" }],
] as const) {
  test(`${name} is solved by keys alone`, async ({ page, embed }) => {
    const widget = await embed(`<playproof-${name} ${options}></playproof-${name}>`);
    for (const [from, to] of Object.entries(pairs)) {
      for (const card of [loose(widget, `"${from}"`), spare(widget, `"${to}"`)]) {
        await tabTo(page, card);
        await page.keyboard.press("Enter");
      }
    }
    await expectSolved(widget);
  });
}

test("runaway programs are stopped, and a typed one solves the level and is saved", async ({
  page,
  embed,
}) => {
  const widget = await embed(
    '<playproof-bijection id="a" level="two-alphabets" methods="program"></playproof-bijection>',
  );
  for (const [source, message] of [
    ["while true do endwhile", /Does it ever end/],
    ["function f(a) return f(a) endfunction return f(x)", /over 200 deep/],
    ["y <- [1] while true do y <- y + y endwhile", /too much memory/],
    ["return 9^9^9", /too large/],
  ]) {
    await typeProgram(page, widget, source);
    await expect(widget.getByText(message)).toBeVisible();
  }
  await typeProgram(page, widget, 'return join([position("AB", c) - 1 for c in x])');
  await expectSolved(widget);
  await expect(widget.getByText(/known one: Substitution/)).toBeVisible();
  await button(widget, "See the map that it makes").click();
  await expect(button(widget, '"ABA", matched with "010"')).toBeVisible();
  await page.reload();
  await expectSolved(widget);
});

test("sizes that do not fit together take turns, and undo goes back to its own", async ({
  embed,
}) => {
  const widget = await embed(
    '<playproof-catalan from="triangulations" to="binary-trees" style="width: 700px"></playproof-catalan>',
  );
  const board = (n) => widget.getByRole("group", { name: `n = ${n}` });
  for (let pairs = 0; pairs < 7; pairs++) {
    await button(widget, /unmatched$/)
      .first()
      .click();
    await button(widget, /unused partner$/)
      .first()
      .click();
  }
  await expect(board(4)).toBeHidden();
  await button(widget, "Go on to n = 4").click();
  await expect(button(board(4), /unused partner$/)).toHaveCount(14);
  expect((await widget.boundingBox()).height).toBeLessThanOrEqual(720);
  await button(widget, "Undo").click();
  await expect(button(board(3), /unused partner$/)).toHaveCount(1);
  await button(widget, "All").click();
  await expect(widget.getByRole("group", { name: /^n = / })).toHaveCount(4);
});

test("the quiz is typed an element at a time, and the route is proved a step at a time", async ({
  page,
  embed,
}) => {
  const widget = await embed(
    '<playproof-catalan from="brackets" to="staircases" methods="quiz"></playproof-catalan>',
  );
  await widget.getByRole("textbox").click();
  for (const { answer } of await widget.evaluate((element) => element.solution())) {
    await expect(widget.getByRole("textbox")).toHaveValue("");
    await page.keyboard.type(`${answer}\n`);
  }
  await expectSolved(widget);
  await button(widget, "Proof").click();
  await expect(widget.getByText("Step 1 of 2. Brackets as steps.")).toBeVisible();
  await button(widget, "Next step").click();
  await expect(widget.getByText("Step 2 of 2. Falls before each rise.")).toBeVisible();
});

test("the quiz says why a prediction is not in the family, and keeps it", async ({ embed }) => {
  const widget = await embed(
    '<playproof-bijection level="self-conjugate" methods="quiz"></playproof-bijection>',
  );
  await widget.getByRole("textbox").fill("[100]");
  await button(widget, "Predict").click();
  await expect(widget.getByText(/its parts must add up to n/).first()).toBeVisible();
  await expect(widget.getByRole("textbox")).toHaveValue("[100]");
});

test("a counting question is answered by keys alone", async ({ page, embed }) => {
  const widget = await embed(
    `<playproof-counting parts='[{"ask":"How many?","answer":"2^10"}]'></playproof-counting>`,
  );
  await tabTo(page, widget.getByRole("textbox"));
  await page.keyboard.type("10^2\n");
  await expect(widget.getByText(/^Not 100/)).toBeVisible();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("1,024");
  await expect(widget.getByText(/^Not 100/)).toBeHidden();
  await page.keyboard.press("Enter");
  await expectSolved(widget);
});

test("the atlas carries a typed object to every family", async ({ embed }) => {
  const widget = await embed("<playproof-catalan-atlas></playproof-catalan-atlas>");
  await widget.getByRole("textbox").fill("UUDDUD");
  await widget.getByRole("textbox").press("Enter");
  await expect(widget.getByRole("img", { name: '"(())()"' })).toBeVisible();
  await button(widget, /^Binary trees/).click();
  await button(widget, "Follow the route").click();
  await button(widget, "Next step").click();
  await expect(widget.getByText("[[0, 0], [0, 0]]")).toBeVisible();
});

test("a new Catalan puzzle is a pair that has not been met", async ({ embed }) => {
  const widget = await embed('<playproof-catalan difficulty="easy"></playproof-catalan>');
  const met = [];
  for (let puzzles = 0; puzzles < 8; puzzles++) {
    met.push(await widget.locator(".family summary").allTextContents());
    await button(widget, "New puzzle").click();
    await expect(widget.locator(".family summary")).not.toHaveText(met.at(-1));
  }
  expect(new Set(met.map((pair) => pair.sort().join())).size).toBe(8);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const expectToFit = (widget) =>
    expect.poll(async () => (await widget.boundingBox()).height).toBeLessThanOrEqual(740);

  test("fourteen pairs are matched a row at a time, on one screen", async ({ embed }) => {
    const widget = await embed(
      '<playproof-catalan from="triangulations" to="binary-trees"></playproof-catalan>',
    );
    await button(widget, /^(n = )?4$/).click();
    for (let left = 14; left > 0; left--) {
      await expectToFit(widget);
      await expect(button(widget, /unused partner$/)).toHaveCount(left);
      await button(widget, /unmatched$/)
        .first()
        .tap();
      await button(widget, /unused partner$/)
        .first()
        .tap();
    }
    await button(widget, "Earlier pairs").tap();
    await expect(button(widget, "Later pairs")).toBeEnabled();
  });

  test("the program and what became of it fit one screen", async ({ page, embed }) => {
    const widget = await embed(
      '<playproof-catalan from="binary-trees" to="triangulations"></playproof-catalan>',
    );
    await button(widget, "Program").click();
    await expect(widget.getByText("The basics")).toBeAttached();
    await expectToFit(widget);
    await typeProgram(page, widget, `${"y <- 1\n".repeat(12)}return {[1, 2]}`);
    await expect(widget.getByText(/is a side of the polygon/).first()).toBeVisible();
    await expectToFit(widget);
    await button(widget, "Step through it").click();
    await expect(widget.getByText(/Step 1 of/)).toBeAttached();
    await expectToFit(widget);
  });

  test("the atlas shows the route", async ({ embed }) => {
    const widget = await embed("<playproof-catalan-atlas></playproof-catalan-atlas>");
    await button(widget, /^Triangulations/).tap();
    await expect(
      widget.getByText("Dyck paths → Brackets → Binary trees → Triangulations"),
    ).toBeVisible();
    await expect(button(widget, /^Binary trees/).locator(".stop")).toHaveText("2");
    await expectToFit(widget);
  });

  test("a finger drags each card to its partner", async ({ page, embed }) => {
    const widget = await embed(
      '<playproof-bijection level="two-alphabets" size="1"></playproof-bijection>',
    );
    for (const [from, to] of [
      ['"0"', '"A"'],
      ['"1"', '"B"'],
    ]) {
      await dragByFinger(
        page,
        await centreOf(spare(widget, from)),
        await centreOf(loose(widget, to)),
      );
    }
    await expectSolved(widget);
  });
});
