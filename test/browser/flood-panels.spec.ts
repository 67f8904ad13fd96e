import { PHONE } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const squares = (board, panel = "graph") =>
  `<playproof-flood grid="squares" board="${board}" panel="${panel}"></playproof-flood>`;
const region = (widget, number) =>
  widget.getByRole("option", { name: new RegExp(`^Region ${number} `) });

const expectTable = (widget, ...rows) =>
  expect
    .poll(() =>
      widget
        .getByRole("row")
        .evaluateAll((all) =>
          all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join("|")),
        ),
    )
    .toEqual(rows);

test("the three tables show the graph, and follow a move", async ({ embed }) => {
  const widget = await embed(squares("ABC/DDC", "tables"));
  await expectTable(widget, "Region|Neighbours", "1|2, 4", "2|1, 3, 4", "3|2, 4", "4|1, 2, 3");
  await button(widget, "Adjacency matrix").click();
  await expectTable(widget, "Region|1|2|3|4", "1|0|1|0|1", "2|1|0|1|1", "3|0|1|0|1", "4|1|1|1|0");
  await button(widget, "Incidence matrix").click();
  await expectTable(
    widget,
    "Region|1–2|1–4|2–3|2–4|3–4",
    "1|1|1|0|0|0",
    "2|1|0|1|1|0",
    "3|0|0|1|0|1",
    "4|0|1|0|1|1",
  );
  await region(widget, 2).click();
  await expectTable(widget, "Region|1–3|1–4|3–4", "1|1|1|0", "3|1|0|1", "4|0|1|1");
});

test("a move is stepped through with a queue and a stack, then played", async ({ embed }) => {
  const widget = await embed(squares("AAB/AAB", "search"));
  const step = async (times) => {
    for (let i = 0; i < times; i++) await button(widget, "Next step").click();
  };
  const waiting = (name) => widget.getByRole("list", { name }).getByRole("listitem");
  await step(3);
  await expect(waiting(/^Queue/)).toHaveText(["2", "3"]);
  await expect(widget.getByText(/^1 had no neighbour left/)).toBeVisible();
  await button(widget, "Depth first").click();
  await expect(waiting(/^Stack/)).toHaveText(["4", "3", "2", "1"]);
  await step(4);
  await expect(widget.getByText("The whole region is painted.")).toBeVisible();
  expect((await valueIn(widget)).attempt.moves).toEqual([]);
  await button(widget, "Play this move in blue").click();
  await expectSolved(widget);
});

test("the bounds say whether a search is needed", async ({ embed }) => {
  let widget = await embed(squares("ABABA", "bounds"));
  await expect(button(widget, /^≥/)).toHaveText([
    /≥ 1Colours/,
    /≥ 2Diameter/,
    /≥ 2Radius.*2 steps of 3/,
  ]);
  await expect(widget.getByText(/no search is needed/)).toBeVisible();
  await region(widget, 2).click();
  await expect(widget.getByText(/at least 2 in all.*no move to spare/)).toBeVisible();

  widget = await embed(squares("ABCAB", "bounds"));
  await expect(widget.getByText(/Par is 3.*1 short. Only a search closes the gap/)).toBeVisible();
});

test("pointing at a region lights its vertex", async ({ embed }) => {
  const widget = await embed(squares("ABABA"));
  await region(widget.getByRole("listbox", { name: "The board" }), 4).hover();
  const graph = widget.getByRole("listbox", { name: "The region graph" });
  await expect(graph.getByRole("option", { selected: true })).toHaveAccessibleName(/^Region 4 /);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is played by touch, on its board and on its graph", async ({ embed }) => {
    const widget = await embed(squares("ABABA"));
    await button(widget, "blue").tap();
    await region(widget, 3).tap();
    await expect(widget.getByRole("option", { selected: true })).toHaveAccessibleName(/^Region 2 /);
    await button(widget, "Graph").tap();
    await button(widget, "amber").tap();
    await region(widget, 2).tap();
    await expectSolved(widget);
    await expect(widget.getByText("2 moves made")).toBeVisible();
  });

  test("a table has more room than its tabs", async ({ embed }) => {
    const widget = await embed(squares("ABABA", "tables"));
    const tab = await button(widget, "Adjacency list").boundingBox();
    const table = await widget.getByLabel("The graph as a table").boundingBox();
    expect(table.height).toBeGreaterThan(3 * tab.height);
  });
});

test("the bounds give no centre away where it is to be found", async ({ embed }) => {
  const widget = await embed(squares("ABABA", "graph"));
  await button(widget, "Bounds").click();
  await expect(button(widget, /Radius/)).toContainText("2 steps of some region");
});
