/** SCORM against scorm-again, with Moodle's habits, and SPLICE against a host that keeps state. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { folderWith, playproof } from "../support/courses.ts";
import {
  test as base,
  button,
  expect,
  expectSolved,
  htmlPage,
  serve,
  solve,
  valueIn,
} from "./support/site.ts";
import { giveId, movesIn, play } from "./support/student.ts";

const DELETE = { type: "delete-vertex", vertex: 0 };
const SCORE = "cmi.core.score.raw";

/** As Moodle does, it reads the record once, sends only what has changed, and always claims success. */
const LAUNCHER = `<script src="scorm.js"></script><script>
  window.launch = (record) => {
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromFlattenedJSON(record);
    const sent = { ...record };
    const changed = {};
    API.on("LMSSetValue.cmi.*", (name, value) => { changed[name] = value });
    API.on("LMSCommit", () => {
      const news = Object.entries(changed).filter(([name, value]) => sent[name] !== value);
      Object.assign(sent, changed);
      if (navigator.onLine) receive(Object.fromEntries(news));
    });
    document.body.append(Object.assign(document.createElement("iframe"), { src: "index.html", width: 1000, height: 700 }));
  };</script>`;

const test = base.extend({
  packaged: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = folderWith();
      playproof(folder, "export", "scorm", "planarity", "--graph", "K5", "--out", "p.zip");
      await use(unzipSync(readFileSync(join(folder, "p.zip")))["index.html"]);
    },
    { scope: "worker" },
  ],

  moodle: async ({ packaged }, use) => {
    const pages = {
      "/index.html": packaged,
      "/scorm.js": readFileSync("node_modules/scorm-again/dist/scorm12.js"),
      "/player.html": htmlPage(LAUNCHER),
    };
    const { origin, close } = await serve((path) => pages[path]);
    const moodle = {
      record: {},
      async open(context, launch = {}) {
        const page = await context.newPage();
        await page.exposeFunction("receive", (values) => void Object.assign(moodle.record, values));
        await page.goto(`${origin}/player.html`);
        const { "cmi.core.session_time": _, "cmi.core.exit": __, ...held } = moodle.record;
        await page.evaluate((record) => window.launch(record), {
          "cmi.core.student_id": "s1",
          ...held,
          ...launch,
        });
        const frame = page.frameLocator("iframe");
        const status = frame.locator("#playproof-platform");
        await expect(status).not.toBeEmpty();
        async function leave() {
          await page.locator("iframe").evaluate((element) => element.remove());
          await page.evaluate("navigator.onLine && receive({})");
          await page.close();
        }
        return { widget: frame.locator("playproof-planarity"), status, leave };
      },
    };
    await use(moodle);
    close();
  },
});

async function solveAndLeave(moodle, context) {
  const { widget, status, leave } = await moodle.open(context);
  await solve(widget);
  await expect(status).toHaveText("The platform has your score of 100%.");
  await leave();
}

test("opening a package gives no grade, and the time spent is sent", async ({
  moodle,
  context,
}) => {
  const { widget, leave } = await moodle.open(context);
  await play(widget, DELETE);
  await leave();
  expect(moodle.record).not.toHaveProperty([SCORE]);
  expect(moodle.record).toMatchObject({
    "cmi.core.lesson_status": "incomplete",
    "cmi.core.session_time": expect.stringMatching(/^\d{4}:\d\d:\d\d$/),
  });
});

test("a tab left open on another device takes nothing away", async ({
  moodle,
  context,
  browser,
}) => {
  const device = await browser.newContext();
  const stale = await moodle.open(device);
  await solveAndLeave(moodle, context);
  await play(stale.widget, DELETE);
  await stale.leave();
  await (await moodle.open(device)).leave();
  expect(moodle.record).toMatchObject({ [SCORE]: "100", "cmi.core.lesson_status": "completed" });
  await device.close();
});

test("a score earned offline is not claimed, and is sent when the connection returns", async ({
  moodle,
  context,
}) => {
  const { widget, status } = await moodle.open(context);
  await context.setOffline(true);
  await solve(widget);
  await expect(status).toContainText("Your score of 100% may not have reached the platform");
  await context.setOffline(false);
  await expect(status).toHaveText("The platform has your score of 100%.");
  await expect
    .poll(() => moodle.record)
    .toMatchObject({ [SCORE]: "100", "cmi.core.lesson_status": "completed" });
});

test("a score earned offline is sent at the next visit", async ({ moodle, context }) => {
  const { widget, status, leave } = await moodle.open(context);
  await context.setOffline(true);
  await solve(widget);
  await button(widget, "Start again").click();
  await expect(status).toContainText("may not have reached");
  await leave();
  await context.setOffline(false);
  await moodle.open(context);
  await expect.poll(() => moodle.record[SCORE]).toBe("100");
});

test("a preview is not graded, then or later", async ({ moodle, context }) => {
  const launch = { "cmi.core.lesson_mode": "browse", "cmi.core.credit": "no-credit" };
  const { widget, status, leave } = await moodle.open(context, launch);
  await solve(widget);
  await expect(status).toContainText("no score is being recorded");
  await leave();
  expect(moodle.record).toEqual({});
  expect(await movesIn((await moodle.open(context)).widget)).toEqual([]);
});

test("a new attempt starts afresh", async ({ moodle, context }) => {
  await solveAndLeave(moodle, context);
  await expectSolved((await moodle.open(context)).widget);
  moodle.record = {};
  const { widget, status } = await moodle.open(context);
  await expect(status).toHaveText("You have no score yet.");
  expect(await movesIn(widget)).toEqual([]);
});

test.describe("a SPLICE host’s state wins", () => {
  const host = (address, state, delay = 0) => `<script>reports = [];
    addEventListener("message", ({ data, source }) => {
      if (data.subject === "SPLICE.reportScoreAndState") reports.push(data);
      if (data.subject !== "SPLICE.getState") return;
      const answer = { subject: "SPLICE.getState.response", message_id: data.message_id, state: ${JSON.stringify(state)} };
      setTimeout(() => source.postMessage(answer, "*"), ${delay});
    })</script><iframe width="900" height="720" src="${address}"></iframe>`;
  const widgetIn = (page) => page.frameLocator("iframe").locator("playproof-planarity");
  const latest = (page) => page.evaluate("reports.at(-1)");

  for (const delay of [0, 1500]) {
    test(`over this browser’s, when it answers after ${delay} ms`, async ({
      page,
      site,
      embed,
    }) => {
      const address = `${site}embed/planarity.html?graph=K5`;
      await embed(`<iframe src="${address}"></iframe>`);
      await solve(widgetIn(page));

      await embed(host(address, null, delay));
      await expect.poll(() => movesIn(widgetIn(page))).toEqual([]);
      await play(widgetIn(page), DELETE);
      await expect.poll(() => page.evaluate("reports.map(({ score }) => score)")).toEqual([0]);

      await embed(host(address, (await latest(page)).state, delay));
      await expect.poll(() => movesIn(widgetIn(page))).toEqual([DELETE]);
      expect(await page.evaluate("reports")).toEqual([]);
    });
  }

  test("and says whose personal puzzle it is", async ({ page, site, embed }) => {
    const address = `${site}embed/planarity.html?personal=true&id=p`;
    await embed(host(address, null));
    await giveId(widgetIn(page), "a1");
    await expect(button(widgetIn(page), /^ID: A1/)).toBeVisible();
    await play(widgetIn(page), DELETE);
    await expect.poll(async () => (await latest(page))?.state.attempt.moves).toEqual([DELETE]);

    await embed(host(address, (await latest(page)).state));
    await expect
      .poll(async () => (await valueIn(widgetIn(page))).attempt)
      .toMatchObject({ seed: "1/p/A1", moves: [DELETE] });
    await embed(host(address, null));
    await expect(widgetIn(page).getByLabel("Student ID")).toBeVisible();
  });
});
