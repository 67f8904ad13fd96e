import { onScreen, placeOf, vertex } from "./support/board.ts";
import { dragByFinger, dragByMouse, PHONE, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const SPOKES = ["fa", "gb", "hc", "id", "je"];

/** The cube's back face goes inside its front face. */
const INSIDE = { e: [360, 480], f: [600, 480], g: [360, 750], h: [600, 750] };

const drawingOf = (widget) => widget.getByRole("application", { name: "The graph to untangle" });
const minorOf = (widget) => widget.getByRole("application", { name: "The minor" });

async function giveCounts(widget, ...counts) {
  for (const [i, count] of counts.entries()) {
    await widget.getByRole("spinbutton").nth(i).fill(String(count));
  }
  await button(widget, "Apply it").click();
}

async function inChapter(page, site, id) {
  await page.goto(`${site}chapters/planar-graphs.html`);
  const widget = page.locator(`#${id}`);
  await widget.evaluate((element) => element.ready);
  await page.evaluate(() => document.fonts.ready);
  await widget.evaluate((element) => element.scrollIntoView());
  return widget;
}

for (const [hand, drag, press, device] of [
  ["mouse", dragByMouse, "click", {}],
  ["touch", dragByFinger, "tap", PHONE],
]) {
  test.describe(`by ${hand}`, () => {
    test.use(device);

    test("the Petersen graph is proved not planar", async ({ page, site }) => {
      const widget = await inChapter(page, site, "petersen");
      const board = minorOf(widget);
      for (const [inner, outer] of SPOKES) {
        await drag(page, await placeOf(board, inner), await placeOf(board, outer));
      }
      await button(widget, "It is K₅ or K₃,₃")[press]();
      await expectSolved(widget);
      await expect(widget.getByLabel("Your proof")).toHaveValue(/K₅ is a minor of G/);
    });

    test("the cube is proved planar", async ({ page, site }) => {
      const widget = await inChapter(page, site, "cube");
      const board = drawingOf(widget);
      for (const [label, to] of Object.entries(INSIDE)) {
        await drag(page, await placeOf(board, label), await onScreen(board, to));
      }
      await expect(widget.getByText("8 vertices − 12 edges + 6 faces = 2")).toBeVisible();
    });
  });
}

test.describe("by keyboard alone", () => {
  test("the Petersen graph is proved not planar", async ({ page, embed }) => {
    const widget = await embed('<playproof-planarity graph="petersen"></playproof-planarity>');
    await tabTo(page, minorOf(widget));
    for (const [inner, outer] of SPOKES) await pressKeys(page, inner, "Enter", outer, "Enter", "+");
    await tabTo(page, button(widget, "It is K₅ or K₃,₃"));
    await pressKeys(page, "Enter");
    await expectSolved(widget);
    await expect(widget.getByRole("status").last()).toContainText("not planar");
  });

  test("the cube is proved planar", async ({ page, embed }) => {
    const widget = await embed('<playproof-planarity graph="cube"></playproof-planarity>');
    await tabTo(page, drawingOf(widget));
    const steps = { e: [-3, 13], f: [-15, 13], g: [-3, 2], h: [-15, 2] };
    for (const [label, [across, down]] of Object.entries(steps)) {
      await pressKeys(
        page,
        label,
        ...Array(-across).fill("Shift+ArrowLeft"),
        ...Array(down).fill("Shift+ArrowDown"),
      );
    }
    await expectSolved(widget);
  });

  test("faces prove it with no sight of the picture", async ({ page, embed }) => {
    const widget = await embed(
      '<playproof-planarity graph="K4" methods="faces"></playproof-planarity>',
    );
    await tabTo(page, widget.getByRole("textbox"));
    for (const face of ["abc", "a-b-d-a", "a, c, d", "b c d"]) {
      await page.keyboard.type(`${face}\n`);
    }
    await tabTo(page, button(widget, "These are all the faces"));
    await pressKeys(page, "Enter");
    await expectSolved(widget);
  });

  test("a vertex tells its neighbours and crossings, and the arrows walk them", async ({
    page,
    embed,
  }) => {
    const board = drawingOf(
      await embed('<playproof-planarity graph="cube"></playproof-planarity>'),
    );
    await tabTo(page, board);
    await expect(vertex(board, "a")).toHaveAccessibleName(/joined to b, c and e\. a–b crosses e–g/);
    await pressKeys(page, "ArrowDown", "ArrowDown");
    await expect(vertex(board, "c")).toBeFocused();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps move a vertex, and a finger on the background scrolls", async ({
    page,
    embed,
  }) => {
    const widget = await embed(
      '<playproof-planarity graph="cube"></playproof-planarity><div style="height:200vh"></div>',
    );
    const board = drawingOf(widget);
    for (const { x, y } of [await placeOf(board, "a"), await onScreen(board, [80, 80])]) {
      await page.touchscreen.tap(x, y);
    }
    expect((await valueIn(widget)).attempt.moves).toMatchObject([{ type: "move", vertex: 0 }]);
    await dragByFinger(
      page,
      await onScreen(board, [1150, 950]),
      await onScreen(board, [1150, 300]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test("the layout tools each make one move, of whole numbers", async ({ embed }) => {
  // A planar graph might be untangled by chance, and that would add the move that claims it.
  const widget = await embed(
    '<playproof-planarity size="12" kind="non-planar"></playproof-planarity>',
  );
  for (const [done, tool] of ["Scatter", "Relax", "Shrink", "Fit"].entries()) {
    await button(widget.locator(".drawing"), tool).click();
    await expect.poll(async () => (await valueIn(widget)).attempt.moves.length).toBe(done + 1);
  }
  expect(
    (await valueIn(widget)).attempt.moves
      .flatMap((move) => move.positions.flat())
      .every(Number.isInteger),
  ).toBe(true);
});

test("a reader draws a graph of their own, and plays it", async ({ page, embed }) => {
  const widget = await embed("<playproof-planarity></playproof-planarity>");
  await button(widget, "More").click();
  await button(widget, /Draw your own/).click();
  await widget.getByRole("textbox").fill("K4");
  const board = widget.getByRole("application");
  await expect(board.getByRole("button")).toHaveCount(4);
  const corner = await onScreen(board, [70, 70]);
  await page.mouse.click(corner.x, corner.y);
  for (const label of "eaebeced") await vertex(board, label).click();
  await button(widget, "Play this graph").click();
  await button(widget, "Too many edges").click();
  await giveCounts(widget, 5, 10, 3);
  await expectSolved(widget);
});

test("the edge bound is given its numbers by the student, whose typing is kept", async ({
  page,
  embed,
}) => {
  const widget = await embed('<playproof-planarity graph="petersen"></playproof-planarity>');
  await button(widget, "Too many edges").click();
  await expect(widget).not.toContainText(/10 vertices|15 edges/);
  await giveCounts(widget, 10, 15, 4);
  await expect(widget.locator(".status")).toContainText("three numbers is wrong");
  await page.reload();
  await button(widget, "Too many edges").click();
  await expect(widget.getByLabel("Edges, m")).toHaveValue("15");
  await giveCounts(widget, 10, 15, 5);
  const proof = widget.getByLabel("Your proof");
  await expect(proof).toHaveValue(/^The graph G is not planar/);
  expect(await proof.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
});

test("a vertex that is dropped on a non-neighbour goes back, and is told why", async ({
  page,
  embed,
}) => {
  const widget = await embed('<playproof-planarity graph="petersen"></playproof-planarity>');
  const board = minorOf(widget);
  await dragByMouse(page, await placeOf(board, "a"), await placeOf(board, "c"));
  await expect(widget.locator(".status")).toHaveText(
    "No edge joins a and c, so there is nothing to contract.",
  );
  expect((await valueIn(widget)).attempt.moves).toEqual([]);
});
