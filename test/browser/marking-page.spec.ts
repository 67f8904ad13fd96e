import { fixture } from "../support/playing.ts";
import { button, expect, test } from "./support/site.ts";
import { downloadFrom } from "./support/student.ts";

const handIn = (student) => ({
  name: "hand-in.json",
  mimeType: "application/json",
  buffer: Buffer.from(fixture("formats/hand-in-1.json").replace("U123", student)),
});

test("drops add up, the marks follow the exercises, and a class list gives a file to import", async ({
  page,
  site,
}) => {
  await page.goto(`${site}marking.html`);
  const row = (name) => page.getByRole("row", { name });
  await page.getByRole("combobox").selectOption("chapters/planar-graphs");
  for (const student of ["AB001", "USER2", "USER2"]) {
    await page.getByLabel(/Drop hand-ins/).setInputFiles(handIn(student));
    await expect(row(new RegExp(`^${student} 1$`))).toBeVisible();
  }
  await expect(row(/^AB001 1$/)).toBeVisible();

  await page
    .getByLabel(/Export the class list/)
    .setInputFiles("test/fixtures/formats/roster-moodle.csv");
  await expect(page.getByText("Third Student (00123)")).toBeVisible();
  const { buffer } = await downloadFrom(page, button(page, "Download import.csv"));
  expect(String(buffer)).toContain("First,Student,ab001,user1,first@example.edu,1\n");

  await page.getByRole("combobox").selectOption("chapters/counting");
  await expect(row(/^AB001 0 Outdated/)).toBeVisible();
  await page.getByRole("combobox").selectOption({ label: "Widgets on a page of my own…" });
  await expect(page.getByRole("alert")).toContainText("No exercise was found");
  await expect(button(page, /^Download/)).toHaveCount(0);
});
