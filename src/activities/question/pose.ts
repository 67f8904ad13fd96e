/** A question as it is put for one choice of its parameters. */
import type { DrawnNetwork } from "../../math/graphs/network.ts";
import { digest } from "../../math/hash.ts";
import { listAuthored } from "../../math/language/authored.ts";
import { isList, show } from "../../math/language/values.ts";
import { type Random, seededRandom } from "../../math/random.ts";
import { count, numeral } from "../../text/words.ts";
import type { Dialect } from "./dialect.ts";
import { Scene } from "./scene.ts";
import { kindsIn, type Part, type Question } from "./schema.ts";

const MOST_DRAWS = 1000;
const MOST_CASES = 200;

/** A question, with what its options add and the files that it names. */
export interface Source {
  readonly question: Question;
  readonly sealed?: boolean;
  readonly macros?: string;
  readonly network?: DrawnNetwork;
  /** The text of an SVG file. */
  readonly picture?: string;
  readonly small?: SmallCase;
}

/** All of a part that a sealed question keeps back. */
export interface Secret {
  readonly key: unknown;
  readonly explanation: string;
  readonly mistakes: readonly { readonly answer: string; readonly feedback: string }[];
}

export interface PosedPart {
  readonly kind: string;
  readonly ask: string;
  readonly hint: string;
  readonly marks: number;
  readonly task: unknown;
  readonly secret?: Secret;
}

export interface Puzzle extends Pick<Source, "sealed" | "network" | "picture" | "small"> {
  readonly question: string;
  readonly caption: string;
  readonly parts: readonly PosedPart[];
  /** Of all that an attempt depends on. A sealed question's is the same with its keys or without. */
  readonly essence: string;
}

/** The same question with small numbers, and all that each part counts. */
export interface SmallCase {
  readonly question: string;
  readonly parts: readonly { readonly ask: string; readonly cases: readonly string[] }[];
}

/** A parameter that gives a list or a set takes one of its items. It may use those before it. */
function draw(blank: Scene, choices: Question["parameters"], pick: Random["pick"]): Scene {
  let scene = blank;
  for (const [name, source] of Object.entries(choices)) {
    const here = scene.at("parameters").at(name);
    const value = Array.isArray(source)
      ? source.map((item) => (/^-?\d{1,15}$/.test(item) ? Number(item) : item))
      : here.evaluate(source);
    const items = typeof value !== "object" ? [value] : isList(value) ? value : value.set;
    if (items.length === 0) here.fail("there is nothing to choose from.");
    scene = scene.with({ [name]: pick(items) });
  }
  return scene;
}

function blankScene(dialect: Dialect, { question, macros }: Source, random: Random): Scene {
  return new Scene({ values: {}, dialect, random, macros, given: question.given });
}

/** Parameters are drawn until they meet the question's condition. */
export function sceneFor(dialect: Dialect, source: Source, random: Random): Scene {
  const { parameters, where } = source.question;
  const blank = blankScene(dialect, source, random);
  for (let i = 0; i < MOST_DRAWS; i++) {
    const scene = draw(blank, parameters, random.pick);
    if (where === undefined || scene.at("where").holds(where)) return scene;
  }
  return blank.at("where").fail(`it was false for ${numeral(MOST_DRAWS)} draws in a row.`);
}

/** With the first value of each parameter, or of those that stand in for them. */
export function firstScene(dialect: Dialect, source: Source, instead = {}): Scene {
  const blank = blankScene(dialect, source, seededRandom(""));
  return draw(blank, { ...source.question.parameters, ...instead }, (items) => items[0]);
}

function posePart({ kinds }: Dialect, part: Part, scene: Scene): PosedPart {
  const [name] = kindsIn(part, kinds);
  const kind = kinds[name];
  const task = kind.task(part, scene);
  const mistakes = () =>
    (part.mistakes ?? []).flatMap(({ answer, feedback, where }) => {
      const here = scene.at("mistakes");
      if (!kind.foresee || (where !== undefined && !here.holds(where))) return [];
      return { answer: kind.foresee(answer, here, task), feedback: here.words(feedback) };
    });
  const secret = (): Secret => ({
    key: kind.key(part, scene, task),
    explanation: scene.at("explanation").words(part.explanation),
    mistakes: mistakes(),
  });
  return {
    kind: name,
    ask: scene.at("ask").words(part.ask),
    hint: scene.at("hint").words(part.hint),
    marks: part.marks ?? 1,
    task,
    ...(!part.withheld && { secret: secret() }),
  };
}

export function pose(dialect: Dialect, source: Source, scene: Scene): Puzzle {
  const { question, macros: _, ...shown } = source;
  const parts = question.parts.map((part, i) => posePart(dialect, part, scene.at("parts").at(i)));
  const essences = parts.map(({ kind: name, task, secret }, i) => {
    const kind = dialect.kinds[name];
    if (source.sealed || !secret) return kind.conceal(question.parts[i], task);
    return kind.essence?.(secret.key) ?? kind.model(secret.key, task);
  });
  return {
    ...shown,
    question: scene.at("question").words(question.question),
    caption: scene.at("caption").words(question.caption),
    parts,
    essence: digest([Object.values(scene.setting.values).map((value) => show(value)), essences]),
  };
}

/** All that a part counts, or nothing if its author gave no way to list them. */
export function casesOf({ parts }: Question, index: number, scene: Scene): string[] | undefined {
  const { cases } = parts[index];
  if (cases === undefined) return undefined;
  const here = scene.at("parts").at(index).at("cases");
  const listed = listAuthored(here.place, here.compile(cases), Object.values(here.setting.values));
  return listed.map((value) => (typeof value === "string" ? value : show(value)));
}

/** Throws if a formula disagrees with its own list. */
export function smallCase(dialect: Dialect, source: Source): SmallCase | undefined {
  const { question } = source;
  if (question.parts.every(({ cases }) => cases === undefined)) return undefined;
  const scene = firstScene(dialect, source, question.small);
  const posed = pose(dialect, source, scene);
  const parts = posed.parts.flatMap(({ kind, ask, task, secret }, i) => {
    const cases = casesOf(question, i, scene);
    if (!cases) return [];
    const here = scene.at("parts").at(i);
    const answer = secret && dialect.kinds[kind].model(secret.key, task);
    const opening = `the small case lists ${count(cases.length, "case")}`;
    if (String(cases.length) !== answer) here.fail(`${opening}, but its answer is ${answer}.`);
    if (cases.length > MOST_CASES) {
      here.fail(`${opening}. Set “small” to give at most ${MOST_CASES}.`);
    }
    return [{ ask, cases }];
  });
  return { question: posed.question, parts };
}
