import { readFileSync } from "node:fs";
import { yeti } from "../../src/activities/yeti/index.ts";
import { cardNumber, seriesOn } from "../../src/activities/yeti/state.ts";
import { begin } from "../support/playing.ts";
import { PHONE, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const DECK = "series&#10;1/n!&#10;2^(1-n)";
const FIELDS = /^\w+ field \d/;

const numbered = (widget, number) => button(widget, new RegExp(`^Card ${number}:`));
const seat = (widget, group, player) => button(widget.getByRole("group", { name: group }), player);
const status = (widget) => widget.locator(".status");

/** Plays the solution as far as its first pair, and gives that move. */
function playToFirstPair(widget) {
  return widget.evaluate(async (element) => {
    for (const move of await element.solution()) {
      if (move.type === "lay") return move;
      await element.play(move);
    }
  });
}

test("a game is played to a win with the mouse, and its deck is saved to print", async ({
  embed,
}) => {
  test.slow();
  const widget = await embed(`<playproof-yeti></playproof-yeti>`);
  const moves = await widget.evaluate((element) => element.solution());
  const field = (place) =>
    button(widget, FIELDS).nth([0, 1, 2, 3, 9, 10, 11, 12, 4, 5, 6, 7, 8][place]);
  const { posed } = await begin(yeti);
  const card = (place) => numbered(widget, cardNumber(posed, place));
  for (const move of moves) {
    if (move.type === "draw") await button(widget, /^(Draw|Deal the cards)$/).click();
    if (move.type === "lay") {
      for (const place of [move.smaller, move.larger]) await card(place).click();
    }
    if (move.field !== undefined) await field(move.field).click();
    else if (move.type === "avalanche") await button(widget, "Discard it").click();
  }
  await expectSolved(widget);
  const saved = widget.page().waitForEvent("download");
  await button(widget, "Deck and mat to print").click();
  expect(readFileSync(await (await saved).path(), "utf8").match(/<math/g)).toHaveLength(80);
});

test("by keyboard, a wrong pair is plotted and the right one is argued", async ({
  page,
  embed,
}) => {
  const widget = await embed(
    `<playproof-yeti mode="drill" size="2" deck="${DECK}"></playproof-yeti>`,
  );
  async function press(...names) {
    for (const name of names) {
      await tabTo(page, button(widget, name));
      await page.keyboard.press("Enter");
    }
  }
  await press(/to the power/, /factorial/, "Lay the pair");
  await expect(widget.getByText(/It fails at n = 3/)).toBeVisible();
  await expect(widget.getByRole("img", { name: /Both terms/ }).locator("svg")).toBeVisible();
  await press(/factorial/, /to the power/, "Lay the pair");
  await expect(widget.getByText(/has the sign of/)).toBeVisible();
  await expectSolved(widget);
});

test("an undecided pair stands, and gets no tick", async ({ embed }) => {
  const deck = "series&#10;1/n^9&#10;(1+sin(n))/n^2&#10;1/n^10&#10;2/n^2";
  const widget = await embed(
    `<playproof-yeti mode="drill" size="4" deck="${deck}"></playproof-yeti>`,
  );
  await widget.evaluate((element) => element.play({ type: "lay", smaller: 0, larger: 1 }));
  await expect(widget.locator(".argument.unproved")).toContainText("neither proved nor refuted");
  await expect(widget.locator(".argument.right")).toHaveCount(0);
});

test("hidden cards are shown only to their player, who may swap one a round", async ({ embed }) => {
  const widget = await embed(`<playproof-yeti variant="hidden"></playproof-yeti>`);
  await playToFirstPair(widget);
  // Of 80 cards, the three players hold the last six.
  await expect(numbered(widget, 75)).toHaveCount(0);
  await seat(widget, "Secrets", "1").click();
  await expect(numbered(widget, 77)).toHaveCount(0);
  await numbered(widget, 75).click();
  await seat(widget, "Swap with player", "2").click();
  await expect(status(widget)).toContainText("Player 1 swapped a card with player 2.");
  await expect(numbered(widget, 77)).toBeVisible();
  await expect(seat(widget, "Swap with player", "3")).toHaveCount(0);
  await expect(button(widget, "Undo")).toBeDisabled();

  await seat(widget, "Secrets", "2").click();
  await expect(numbered(widget, 75)).toBeVisible();
  await widget.page().keyboard.press("Escape");
  await expect(numbered(widget, 75)).toHaveCount(0);
});

test("one player is told that they are the traitor, and wins on five wrong pairs", async ({
  embed,
}) => {
  const widget = await embed(`<playproof-yeti variant="traitor"></playproof-yeti>`);
  const { smaller, larger } = await playToFirstPair(widget);
  const { posed } = await begin(yeti, { variant: "traitor" });
  const traitor = posed.puzzle.traitor + 1;
  for (const player of [1, 2, 3]) {
    await seat(widget, "Secrets", String(player)).click();
    const role = player === traitor ? "the traitor" : "a loyal villager";
    await expect(widget.getByText(`Player ${player}, you are ${role}.`)).toBeVisible();
  }

  // Whatever its class, a true pair is wrong on a field of the other.
  const wrongField = seriesOn(posed, smaller).converges
    ? /^divergent field 1/
    : /^convergent field 1/;
  for (let mistakes = 0; mistakes < 5; mistakes++) {
    for (const card of [smaller, larger]) await numbered(widget, cardNumber(posed, card)).click();
    await button(widget, wrongField).click();
    await expect(widget.getByText(/, you are /)).toHaveCount(0);
  }
  await expect(status(widget)).toContainText(
    `the traitor wins. The traitor was player ${traitor}.`,
  );
  expect((await valueIn(widget)).solved).toBe(false);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger plays a game that turns to the panel it needs, and fits the screen", async ({
    embed,
  }) => {
    const widget = await embed(`<playproof-yeti></playproof-yeti>`);
    async function expectPanel(name) {
      await expect(button(widget, name)).toHaveAttribute("aria-pressed", "true");
      expect((await widget.boundingBox()).height).toBeLessThanOrEqual(PHONE.viewport.height);
    }
    async function lay(smaller, larger) {
      await expectPanel("Cards");
      for (const number of [smaller, larger]) await numbered(widget, number).tap();
      await expectPanel("Mat");
      await button(widget, /^grey field 1/).tap();
    }

    await expectPanel("Mat");
    await expect(widget.getByText(/Two pairs fill a field/)).toBeVisible();
    for (const name of [
      /^grey field 1/,
      "Place for me",
      "Deal the cards",
      "Place for me",
      "Discard it",
    ]) {
      await button(widget, name).tap();
    }
    await lay(9, 5);
    await expectPanel("Notes");
    await expect(widget.getByText(/It fails at n = 1/)).toBeVisible();
    await button(widget, "Cards").tap();
    await lay(5, 9);
    await expect(status(widget)).toContainText("You laid card 5 ≤ card 9 on grey field 1.");
    await expectPanel("Cards");
  });
});
