/** Work belongs to one student and one exercise, and is found there again. */
import { fixture } from "../support/playing.ts";
import { button, expect, expectSolved, solve, test, valueIn } from "./support/site.ts";
import { choose, downloadFrom, giveId, movesIn, play } from "./support/student.ts";

const DELETE = { type: "delete-vertex", vertex: 0 };
const tag = (attributes) => `<playproof-planarity ${attributes}></playproof-planarity>`;
const solvedCount = (page, n) =>
  expect(page.getByText(new RegExp(`^${n} of \\d+ exercises`))).toBeVisible();
const contents = ({ buffer }) => JSON.parse(buffer);

async function changeId(page, id, answer) {
  await button(page, /^ID: /).click();
  await giveId(page, id, answer);
}

async function solveAsA({ page, context, site }) {
  await page.goto(`${site}embed/planarity.html?id=w&graph=K5`);
  const widget = page.locator("playproof-planarity");
  await solve(widget);
  const progress = await context.newPage();
  await progress.goto(`${site}progress.html`);
  await giveId(progress, "a1");
  await expect(widget.getByText("Playing as A1")).toBeVisible();
  return { widget, progress };
}

test("another person gets none of the work, in any tab, and it waits for its owner", async ({
  page,
  context,
  site,
}) => {
  const { widget, progress } = await solveAsA({ page, context, site });
  await changeId(progress, "b2", /another person/);
  await button(progress, "Save my hand-in").click();
  await expect(progress.getByText(/no work under the ID B2/)).toBeVisible();
  await expect(widget.getByText("Playing as B2")).toBeVisible();
  expect(await movesIn(widget)).toEqual([]);

  await button(progress, "Reset my progress").click();
  await button(progress, "Yes, reset").click();
  await changeId(progress, "a1", /another person/);
  await expectSolved(widget);
});

test("a typing slip is corrected, and the work moves", async ({ page, context, site }) => {
  const { widget, progress } = await solveAsA({ page, context, site });
  await changeId(progress, "a7", /typing slip/);
  await expect(widget.getByText("Playing as A7")).toBeVisible();
  await choose(widget, "Save a hand-in");
  expect(contents(await downloadFrom(page, button(widget, "Save the file")))).toMatchObject({
    student: "A7",
    formerly: ["A1"],
    entries: [{ best: { solved: true } }],
  });
});

test("two people’s work is not merged by one press", async ({ page, context, site }) => {
  const { widget, progress } = await solveAsA({ page, context, site });
  await changeId(progress, "b2", /another person/);
  await expect(widget.getByText("Playing as B2")).toBeVisible();
  await play(widget, DELETE);
  await expect(progress.getByText("begun")).toBeVisible();
  await changeId(progress, "a1", /typing slip/);
  await expect(progress.getByRole("alert")).toContainText("A1 already has work here");
  expect(await movesIn(widget)).toEqual([DELETE]);
});

test("work that release 1.0 stored beside an ID is that student’s", async ({ page, site }) => {
  const stored = JSON.parse(fixture("formats/storage-1.json").replaceAll("SITE", site));
  await page.goto(`${site}glossary.html`);
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    ...stored,
    [`playproof:["${site}","student"]`]: '"U123"',
  });
  await page.goto(`${site}progress.html`);
  await solvedCount(page, 1);
  await changeId(page, "b2", /another person/);
  await solvedCount(page, 0);
  await changeId(page, "u123", /another person/);
  await solvedCount(page, 1);
});

const pasted = (graph) => JSON.stringify({ "pasted.txt": graph });
const GRAPHS = ["a-b b-c c-a", "a-b b-c c-d d-a"];

test("iframes that differ only in a pasted file keep their own work, and fall quiet", async ({
  page,
  site,
  embed,
}) => {
  const frames = GRAPHS.map(
    (graph) =>
      `<iframe src="${site}embed/planarity.html?src=pasted.txt#files=${encodeURIComponent(pasted(graph))}"></iframe>`,
  );
  await embed(frames.join(""));
  const widgets = [0, 1].map((i) =>
    page.frameLocator(`iframe >> nth=${i}`).locator("playproof-planarity"),
  );
  for (const [vertex, widget] of widgets.entries()) await play(widget, { ...DELETE, vertex });
  await page.reload();
  for (const [vertex, widget] of widgets.entries()) {
    await expect.poll(() => movesIn(widget)).toEqual([{ ...DELETE, vertex }]);
    await expect(widget.getByText(/has been kept/)).toHaveCount(0);
  }
});

test("elements that differ only in a pasted file are marked apart", async ({
  page,
  site,
  embed,
}) => {
  const notes = GRAPHS.map((graph) => tag(`src="pasted.txt" data-files='${pasted(graph)}'`)).join(
    "",
  );
  await embed(notes);
  const second = page.locator("playproof-planarity").last();
  await solve(second);
  await choose(second, "Save a hand-in");
  await giveId(second, "a1");
  const handIn = await downloadFrom(page, button(second, "Save the file"));

  await page.goto(`${site}marking.html`);
  await page.getByRole("combobox").selectOption({ label: "Widgets on a page of my own…" });
  await page.getByLabel("Your page", { exact: true }).fill(notes);
  await page.getByLabel(/Drop hand-ins/).setInputFiles(handIn);
  await expect(page.getByRole("columnheader", { name: "Total, of 2" })).toBeVisible();
  await expect(page.getByRole("row", { name: "A1 1", exact: true })).toBeVisible();
});

test("rewording an iframe keeps its work, even work that release 1.0 stored", async ({
  page,
  site,
}) => {
  const { attempt } = JSON.parse(fixture("formats/splice-state-1.json"));
  const query = "id=w&graph=petersen&methods=minor";
  await page.goto(`${site}glossary.html`);
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    [`playproof:["${site}","embed/planarity?${query}&prompt=First","w","","set"]`]:
      JSON.stringify(attempt),
  });
  for (const prompt of ["Second", "Third"]) {
    await page.goto(`${site}embed/planarity.html?${query}&prompt=${prompt}`);
    await expectSolved(page.locator("playproof-planarity"));
  }
});

test("a hand-in from a lecturer’s own page is shown, handed in again, and restored there", async ({
  page,
  site,
  embed,
}) => {
  const widget = await embed(tag('id="mine" graph="K5"'));
  const notes = page.url();
  await solve(widget);
  await choose(widget, "Save a hand-in");
  await giveId(widget, "a1");
  const first = await downloadFrom(page, button(widget, "Save the file"));
  await page.evaluate(() => localStorage.clear());

  await page.goto(`${site}progress.html`);
  await page.getByLabel(/To restore/).setInputFiles(first);
  await expect(
    page.getByRole("listitem").filter({ hasText: /mine, at http.*solved/ }),
  ).toBeVisible();
  const second = await downloadFrom(page, button(page, "Save my hand-in"));
  expect(contents(second)).toEqual(contents(first));

  await page.goto(notes);
  await choose(widget, "Save a hand-in");
  await widget.locator("input[type=file]").setInputFiles(second);
  await expectSolved(widget);
});

test("an older and longer attempt does not replace one that is solved", async ({ page, site }) => {
  const handIn = JSON.parse(fixture("formats/hand-in-1.json"));
  await page.goto(`${site}progress.html`);
  const restore = async () => {
    const buffer = Buffer.from(JSON.stringify(handIn));
    await page
      .getByLabel(/To restore/)
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect(page.getByText("Restored 1 of 1 attempt.")).toBeVisible();
  };
  const [entry] = handIn.entries;
  const { attempt } = entry.best;
  entry.attempt = attempt;
  await restore();
  const moves = [0, 1, 2, 3, 4, 5, 6].map((vertex) => ({ ...DELETE, vertex }));
  Object.assign(entry, { attempt: { ...attempt, moves }, best: undefined });
  await restore();
  await page.goto(`${site}chapters/planar-graphs.html`);
  await expectSolved(page.locator("#petersen"));
});

test.describe("with storage full", () => {
  const fill = (page, room) =>
    page.evaluate((spare) => {
      let text = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {}
      }
      localStorage.setItem("filler", text.slice(spare));
    }, room);

  test("a changed exercise does not delete the old attempt", async ({ page, embed }) => {
    await play(await embed(tag('id="a" graph="K5"')), DELETE);
    await fill(page, 0);
    await embed(tag('id="a" graph="K6"'));
    expect(await movesIn(await embed(tag('id="a" graph="K5"')))).toEqual([DELETE]);
  });

  test("a mark that does not fit is reported, and can still be handed in", async ({
    page,
    embed,
  }) => {
    const widget = await embed(tag('id="a" graph="K5" methods="minor"'));
    await fill(page, 500);
    await solve(widget);
    await expect(widget.getByRole("alert")).toContainText("storage is full");
    await button(widget, "Start again").click();
    expect((await valueIn(widget)).solved).toBe(false);
    await button(widget, "Save my work").click();
    await giveId(widget, "a1");
    const { entries } = contents(await downloadFrom(page, button(widget, "Save the file")));
    expect(entries).toMatchObject([{ best: { mark: 1 } }]);
  });
});
