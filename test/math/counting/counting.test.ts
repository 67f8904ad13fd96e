import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { counting } from "../../../src/activities/counting/index.ts";
import { Play } from "../../../src/activities/play.ts";
import { poseFrom } from "../../../src/activities/pose.ts";
import { casesOf, chooseValues, pose, readQuestion } from "../../../src/math/counting/question.ts";
import { Yaml } from "../../../src/text/yaml.ts";
import { begin } from "../../support/playing.ts";

describe("an attempt from version 1, which read without asking,", () => {
  const stored = async (answer, typed) => {
    const { posed, attempt } = await begin(counting, { parts: [{ answer }] });
    const moves = typed.map((text) => ({ type: "answer", part: 0, answer: text }));
    const old = poseFrom(counting, { ...posed, version: 1 }, posed.inputs);
    return Play.replay(counting, old, { ...attempt, version: 1, moves });
  };

  it.each([
    ["28", ["1/2(8)(7)"]],
    ["35", ["7!/3!4!", "35"]],
    ["36", ["2²3²", "1 2/3", "36"]],
  ])("keeps its mark for %s", async (answer, typed) => {
    expect((await stored(answer, typed)).score).toBe(1);
  });

  it("is not charged for its wrong answers", async () => {
    expect((await stored("35", ["1", "2", "35"])).help).toEqual({ hints: 0, revealed: false });
  });

  it("gains none", async () => expect((await stored("5", ["7!/3!4!", "?"])).score).toBe(0));
});

it.each(readdirSync("data/counting"))("%s has formulas that agree with enumeration", (file) => {
  const question = readQuestion(new Yaml(readFileSync(`data/counting/${file}`, "utf8")).value());
  for (const choices of [question.parameters, { ...question.parameters, ...question.small }]) {
    const values = chooseValues(choices, { pick: (items) => items[0] });
    const listed = question.parts.map((_, part) => String(casesOf(question, part, values).length));
    expect(pose(question, values).parts.map(({ answer }) => answer)).toEqual(listed);
  }
});
