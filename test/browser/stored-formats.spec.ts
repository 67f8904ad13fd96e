/** What a release has stored must open in every later one. These samples are never rewritten. */

import { readFileSync } from "node:fs";
import { readResumeData, resumeKey } from "../../src/activities/coursework/resume-data.ts";
import { button, expect, expectSolved, solve, test, valueIn } from "./support/site.ts";

const FOLDER = "test/fixtures/formats";
const sample = (name) => readFileSync(`${FOLDER}/${name}`, "utf8").trim();
const TAG = '<playproof-planarity graph="petersen" methods="minor"></playproof-planarity>';

test("a share link", async ({ page, site }) => {
  await page.goto(`${site}embed/planarity.html#${sample("link-1.txt")}`);
  await expectSolved(page.locator("playproof-planarity"));
  await expect(page.getByText("Find a minor.")).toBeVisible();
});

test("browser storage", async ({ page, site }) => {
  await page.addInitScript(
    (entries) => Object.assign(localStorage, entries),
    JSON.parse(sample("storage-1.json").replaceAll("SITE", site)),
  );
  await page.goto(`${site}chapters/planar-graphs.html`);
  const widget = page.locator("#petersen");
  await expectSolved(widget);
  await button(widget, "More").click();
  await expect(button(widget, /^Endless run/)).toContainText(
    "Your best is 7. Your quickest took 0:21.",
  );
  await expect(button(widget, /^Download earlier attempts/)).toBeVisible();
});

test("a hand-in, restored and marked", async ({ page, site }) => {
  await page.goto(`${site}progress.html`);
  await page.getByLabel(/To restore/).setInputFiles(`${FOLDER}/hand-in-1.json`);
  await expect(page.getByText(/^1 of \d+ exercises solved/)).toBeVisible();
  await page.goto(`${site}marking.html`);
  await page.getByRole("combobox").selectOption("chapters/planar-graphs");
  await page.getByLabel(/Drop hand-ins/).setInputFiles(`${FOLDER}/hand-in-1.json`);
  await expect(page.getByRole("row", { name: "U123 1", exact: true })).toBeVisible();
});

test("a hand-in from before an exercise changed, which costs no mark earned since", async ({
  page,
  site,
}) => {
  await page.goto(`${site}chapters/planar-graphs.html`);
  await solve(page.locator("#petersen"));
  await page.goto(`${site}progress.html`);
  const buffer = Buffer.from(
    sample("hand-in-1.json").replace(/"digest":"\w+"/g, '"digest":"older"'),
  );
  await page
    .getByLabel(/To restore/)
    .setInputFiles({ name: "old.json", mimeType: "application/json", buffer });
  await button(page, "Yes, it is mine").click();
  await expect(page.getByText("Restored 0 of 1 attempt.")).toBeVisible();
  await expect(page.getByText(/^1 of \d+ exercises solved/)).toBeVisible();
});

test("SCORM resume data", async ({ embed }) => {
  const { mark, help, attempt } = readResumeData(sample("scorm-resume-1.txt")).get(
    resumeKey("petersen"),
  );
  const widget = await embed(TAG);
  await widget.evaluate((element, given) => element.restore(given), {
    ...(await valueIn(widget)).attempt,
    ...attempt,
    help,
  });
  expect(await valueIn(widget)).toMatchObject({ score: mark, attempt: { help: { hints: 1 } } });
});

test("SPLICE state", async ({ page, site, embed }) => {
  await embed(`<script>addEventListener("message", ({ data: { subject, message_id }, source }) => {
    if (subject === "SPLICE.getState") source.postMessage({ subject: subject + ".response", message_id, state: ${sample("splice-state-1.json")} }, "*");
  })</script><iframe src="${site}embed/planarity.html?graph=petersen&methods=minor"></iframe>`);
  await expectSolved(page.frameLocator("iframe").locator("playproof-planarity"));
});
