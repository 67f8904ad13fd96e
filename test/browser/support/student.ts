/** What a student does with their ID and their files. */
import { readFileSync } from "node:fs";
import { button, valueIn } from "./site.ts";

export async function choose(widget, item) {
  await widget.scrollIntoViewIfNeeded();
  await button(widget, "More").click();
  await button(widget, new RegExp(`^${item}`)).click();
}

export async function giveId(scope, id, answer = /^Yes, I am/) {
  await scope.getByLabel("Student ID", { exact: true }).fill(id);
  await button(scope, "Continue").click();
  await button(scope, answer).click();
}

/** The file that a control saves, in the form in which a file input takes one. */
export async function downloadFrom(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: "text/plain", buffer };
}

export const play = (widget, move) =>
  widget.evaluate((element, given) => element.play(given), move);

export const movesIn = async (widget) => (await valueIn(widget)).attempt?.moves;
