import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { counting } from "../../../src/activities/counting/index.ts";
import { dialect } from "../../../src/activities/counting/rules.ts";
import { Play } from "../../../src/activities/play.ts";
import { poseFrom } from "../../../src/activities/pose.ts";
import { audit } from "../../../src/activities/question/audit.ts";
import { casesOf, firstScene, pose } from "../../../src/activities/question/pose.ts";
import { readQuestion } from "../../../src/activities/question/schema.ts";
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

describe.each(readdirSync("data/counting"))("%s", (file) => {
  const written = new Yaml(readFileSync(`data/counting/${file}`, "utf8")).value();
  const question = readQuestion(written, dialect.kinds);

  it("has formulas that agree with enumeration", () => {
    for (const instead of [{}, question.small]) {
      const scene = firstScene(dialect, { question }, instead);
      const listed = question.parts.map((_, part) => String(casesOf(question, part, scene).length));
      expect(pose(dialect, { question }, scene).parts.map(({ secret }) => secret.key)).toEqual(
        listed,
      );
    }
  });

  it("lists no mistake that is ever right", () => {
    const clashes = [];
    audit(dialect, { question }, (_, message) => clashes.push(message), 300);
    expect(clashes).toEqual([]);
  });
});

it("a mistake that is sometimes right is only warned of, since it once built", async () => {
  const parts = [{ answer: "2 * n", mistakes: [{ answer: "n^2", feedback: "No." }] }];
  const { posed } = await begin(counting, { parameters: { n: "1..3" }, parts });
  expect(counting.audit(posed.inputs)).toEqual([
    expect.stringMatching(/with n = 2, the mistake “4”/),
  ]);
});
