import { expect, it } from "vitest";
import { colouring } from "../../../src/activities/colouring/index.ts";
import { planarity } from "../../../src/activities/planarity/index.ts";
import { splitMaths } from "../../../src/text/tex-spans.ts";
import { ample, begin } from "../../support/playing.ts";

const graph = String.raw`"$a$"-"\(b\)"-"$c"-"d$"-"$a$"-"$c"`;

/** What a reader sees of a sentence, which must hold no formula. */
function shown(sentence) {
  const parts = splitMaths(sentence);
  expect(parts.filter((part) => typeof part !== "string")).toEqual([]);
  return parts.join("").replaceAll("\u2060", "");
}

function refusal(play, move) {
  try {
    return play.after(move);
  } catch (error) {
    return error.message;
  }
}

it.each([planarity, colouring])("$name never typesets the name of a vertex", async (activity) => {
  let play = await begin(activity, { graph });
  const said = [];
  for (const move of activity.solve(play.state, ample()).moves) {
    const offers = activity.hints(play.state);
    said.push(...offers.map(({ name }) => activity.hint(play.state, name, ample()).text));
    play = play.after(move);
    said.push(play.narration, play.verdict.why);
  }
  expect(said.map(shown).join()).toMatch(/\$a\$|\\\(b\\\)|\$c|d\$/);
});

it("keeps names as text in a verdict and in a refusal", async () => {
  const play = await begin(colouring, { graph });
  const { verdict } = play.after({ type: "mark", method: "clique", vertices: [1, 3] });
  expect(shown(verdict.why)).toBe(String.raw`That is not a clique: \(b\) and d$ are not joined.`);
  const assumed = play.after({ type: "assume", colours: 2 });
  expect(shown(refusal(assumed, { type: "close", vertex: 0 }))).toBe(
    "$a$ still has 2 colours left.",
  );
});
