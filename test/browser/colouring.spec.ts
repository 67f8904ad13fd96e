import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { onScreen, placeOf, vertex } from "./support/board.ts";
import { dragByMouse, PHONE, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const element = (options) => `<playproof-colouring ${options}></playproof-colouring>`;

test.use({ reducedMotion: "reduce" });

/** The tools of an argument load when one is first chosen. */
const loaded = (widget) => expect(widget.locator(".workbench > p").first()).not.toBeEmpty();

async function click(page, widget, labels) {
  await loaded(widget);
  for (const label of labels) {
    const { x, y } = await placeOf(widget, label);
    await page.mouse.click(x, y);
  }
}

test("the Grötzsch graph is finished by a colouring and a proof by cases", async ({
  page,
  embed,
}) => {
  const widget = await embed(element('graph="grotzsch"'));
  await expect(button(widget, "Four colours")).toHaveCount(0);
  await click(page, widget, "ab");
  await expect(vertex(widget, "a")).toHaveAccessibleName(/Colour 1, clashing with b/);
  for (const [colour, labels] of ["cfh", "bdgi", "ej", "k"].entries()) {
    await button(widget, `Colour ${colour + 1}`).click();
    await click(page, widget, labels);
  }
  await expect(widget.locator(".bounds")).toHaveText("1 ≤ χ ≤ 4");
  await expect(widget.locator(".swatch")).toHaveCount(4);

  await button(widget, "Cases").click();
  await button(widget, "Assume they will do").click();
  await click(page, widget, "k");
  // All that is needed to choose each step is in the names of the vertices.
  const stuck = button(widget, /No colour left/);
  const open = button(widget, /Could be \d or \d\./);
  for (let step = 0; step < 80 && !(await valueIn(widget)).solved; step++) {
    const next = (await stuck.count()) > 0 ? stuck : open;
    await click(page, widget, (await next.first().getAttribute("aria-label"))[0]);
  }
  await expect(widget.locator(".status")).toContainText(/χ = 4.*closing \d+ cases/);
});

test("a planar graph is finished through the four colour theorem", async ({ page, embed }) => {
  const graph = "a@200,200 b@1000,200 c@1000,800 d@200,800 e@600,950 a-b-c-d-a-c b-d c-e-d";
  const widget = await embed(element(`graph="${graph}"`));
  await button(widget, "Four colours").click();
  await button(widget, "Apply it").click();
  await expect(widget.locator(".status")).toContainText("needs a plane drawing");

  const board = widget.getByRole("application");
  await dragByMouse(page, await placeOf(board, "a"), await onScreen(board, [800, 550]));
  await button(widget, "Apply it").click();
  await button(widget, "Clique").click();
  await click(page, widget, "abcd");
  await button(widget, "This is a clique").click();
  await expect(widget.locator(".status")).toContainText(
    "χ = 4: at most 4 by the four colour theorem",
  );
});

test("an odd cycle is finished by keyboard alone, once Brooks has failed", async ({
  page,
  embed,
}) => {
  const widget = await embed(element('graph="C5"'));
  const board = widget.getByRole("application");
  const press = async (name, key) => {
    await tabTo(page, button(widget, name), key);
    await page.keyboard.press("Enter");
  };
  await tabTo(page, board);
  await pressKeys(page, ..."a1b2c1d2e3");
  await press("Brooks");
  await loaded(widget);
  await tabTo(page, widget.getByLabel("What is Δ?"));
  await pressKeys(page, "2", "Enter");
  await expect(widget.locator(".status")).toContainText("this graph is an odd cycle");
  await press("Odd cycle", "Shift+Tab");
  await tabTo(page, board, "Shift+Tab");
  for (const label of "abcdea") await pressKeys(page, label, "Enter");
  await press("This is an odd cycle");
  await expectSolved(widget);
});

test("edges are coloured on the graph itself", async ({ page, embed }) => {
  const widget = await embed(element('graph="C4" mode="edge"'));
  await click(page, widget, ["ab", "cd"]);
  await button(widget, "Colour 2").click();
  await click(page, widget, ["bc", "da"]);
  await button(widget, "Clique").click();
  await click(page, widget, ["ab", "bc"]);
  await button(widget, "This is a clique").click();
  await expect(widget.locator(".status")).toContainText("χ′ = 2");
});

test("Vizing’s theorem is given Δ, and an edge’s colour is numbered inside its disc", async ({
  page,
  embed,
}) => {
  const widget = await embed(element('graph="petersen" mode="edge"'));
  await click(page, widget, ["jg"]);
  await expect(vertex(widget, "jg")).toHaveText("1");
  await button(widget, "Vizing").click();
  await widget.getByLabel("What is Δ?").fill("3");
  await button(widget, "Apply it").click();
  await expect(widget.locator(".bounds")).toHaveText("1 ≤ χ′ ≤ 4");
});

test("the editor takes a dropped file, explains a broken one, and saves a drawing", async ({
  page,
  embed,
}) => {
  const widget = await embed(element(""));
  await button(widget, "More").click();
  await button(widget, /Draw your own graph/).click();
  await button(widget, "Files").click();
  const broken = {
    name: "a.col",
    mimeType: "text/plain",
    buffer: Buffer.from("p edge 2 1\ne 1 3"),
  };
  await widget.locator("input[type=file]").setInputFiles(broken);
  await expect(widget.locator(".problem")).toContainText("In a.col, line 2");

  const device = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [resolve("test/fixtures/formats/graphs/edges.csv")],
    dragOperationsMask: 1,
  };
  const at = await onScreen(widget.getByRole("application"), [600, 500]);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await device.send("Input.dispatchDragEvent", { type, data, ...at });
  }
  await expect(vertex(widget, "New York")).toHaveAccessibleName(/joined to Zoë and c/);

  const saving = page.waitForEvent("download");
  await button(widget, "TikZ").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("{New York}");
  await button(widget, "Play this graph").click();
  await expect(widget.locator(".bounds")).toHaveText("1 ≤ χ ≤ 5");
});

test("a class list is read as its clashes, once the reader says so", async ({ embed }) => {
  const widget = await embed(element(""));
  await button(widget, "More").click();
  await button(widget, /Draw your own graph/).click();
  await widget.locator("textarea").fill("Student,Exam\nAda,Logic\nAda,Sets\nBo,Sets\nBo,Groups");
  await expect(button(widget, /An edge table 5 vertices and 4 edges/)).toBeVisible();
  await expect(button(widget, "Play this graph")).toBeDisabled();

  await button(widget, /A class list/).click();
  await expect(widget.getByText("Read 3 vertices and 2 edges, from a class list.")).toBeVisible();
  await button(widget, "Play this graph").click();
  await expect(vertex(widget, "Sets")).toHaveAccessibleName(/joined to Logic and Groups/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bad order makes first-fit use four colours", async ({ page, embed }) => {
    const widget = await embed(element('graph="crown-4" mode="greedy" colours="4"'));
    for (const label of "aebfcgdh") {
      const { x, y } = await placeOf(widget, label);
      await page.touchscreen.tap(x, y);
    }
    await expectSolved(widget);
  });

  test("each bound is a tab, and its methods, the board and the palette share a screen", async ({
    page,
    embed,
  }) => {
    const widget = await embed(element('graph="C4"'));
    const tap = async (labels) => {
      await loaded(widget);
      for (const label of labels) {
        const { x, y } = await placeOf(widget, label);
        await page.touchscreen.tap(x, y);
      }
    };
    await expect(button(widget, "Clique")).toBeHidden();
    for (const name of ["At least 1", "Brooks", "Colour 2"]) {
      await expect(button(widget, name)).toBeInViewport({ ratio: 1 });
    }
    await tap("ac");
    await button(widget, "Colour 2").tap();
    await tap("bd");
    await expect(button(widget, "At most 2")).toBeVisible();
    await button(widget, "At least 1").tap();
    await tap("ab");
    await button(widget, "This is a clique").tap();
    await expectSolved(widget);
  });
});
