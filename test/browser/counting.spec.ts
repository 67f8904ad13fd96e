import { button, expect, expectSolved, test } from "./support/site.ts";
import { movesIn } from "./support/student.ts";

test("an answer is typeset as it is typed, and an ambiguous one is asked about at no cost", async ({
  embed,
}) => {
  const widget = await embed(
    `<playproof-counting parts='[{"answer": "35"}]'></playproof-counting>`,
  );
  const field = widget.getByRole("textbox");
  await field.fill("C(13;5)");
  await expect(widget.locator(".echo annotation")).toHaveText("\\binom{13}{5} = 1{,}287");

  await field.fill("7!/3!4!");
  await field.press("Enter");
  await expect(widget.getByText(/^Did you mean .* brackets/)).toBeVisible();
  expect(await movesIn(widget)).toEqual([]);
  await button(widget, "7!/(3!4!)").click();
  await expectSolved(widget);
  await expect(field).toHaveValue("7!/(3!4!)");
});
