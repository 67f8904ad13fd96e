/** Finds the exercises in a lecturer's own page, for work that was set with no course. */

import { decodeHTMLAttribute } from "entities";
import { parseDocument } from "yaml";
import { digest } from "../../math/hash.ts";
import { InputError } from "../../math/input-error.ts";
import { quote } from "../../math/words.ts";
import { isActivity, type Subject } from "../activity.ts";
import { asAttributes, NOT_AN_OPTION } from "../attributes.ts";
import { exerciseName, readExercise } from "../exercise.ts";
import { ANY_PAGE, type SetExercise } from "./set-work.ts";

const ELEMENT = /<playproof-([a-z][a-z0-9-]*)((?:"[^"]*"|'[^']*'|[^"'>])*)>/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
/** An address ends at a space, a quote or a bracket, and short of its sentence's punctuation. */
const ADDRESS =
  /embed\/([a-z][a-z0-9-]*)\.html(?:\?([^\s"'<>()#]*?))?(?:#files=([^\s"'<>()]*?))?(?=[.,;]?(?:\s|$)|["'<>()]|#(?!files=))/g;
const FENCE = /^(`{3,}|~{3,})play +(\S+) *\n([\s\S]*?)^\1/gm;
const NOT_SHOWN = /<!--[\s\S]*?-->|<script\b[\s\S]*?<\/script>/gi;

interface Found {
  readonly at: number;
  readonly activity: string;
  readonly given: Record<string, string>;
  readonly isElement?: boolean;
}

function* widgetsIn(text: string): Generator<Found> {
  for (const { 1: name, 2: attributes, index } of text.matchAll(ELEMENT)) {
    const pairs = [...attributes.matchAll(ATTRIBUTE)].map(([, key, ...values]) => [
      key.toLowerCase(),
      decodeHTMLAttribute(values.find((value) => value !== undefined) ?? ""),
    ]);
    yield {
      at: index,
      activity: name.toLowerCase(),
      given: Object.fromEntries(pairs),
      isElement: true,
    };
  }
  for (const { 1: activity, 2: query = "", 3: files, index } of text.matchAll(ADDRESS)) {
    const parameters = new URLSearchParams(
      `${decodeHTMLAttribute(query)}${files ? `&data-files=${files}` : ""}`,
    );
    yield { at: index, activity, given: Object.fromEntries(parameters) };
  }
  for (const { 2: activity, 3: body, index } of text.matchAll(FENCE)) {
    const document = parseDocument(body, { schema: "failsafe" });
    if (document.errors.length > 0) {
      throw new InputError(`The options of a ${activity} fence cannot be read.`);
    }
    yield { at: index, activity, given: asAttributes(document.toJS() ?? {}) };
  }
}

function filesIn(json = "{}"): Record<string, string> {
  try {
    return asAttributes(JSON.parse(json));
  } catch {
    throw new InputError(
      "The files inside an exercise are damaged. Copy it again from the embed builder.",
    );
  }
}

/** It reads elements, iframe addresses and fences. `subjectOf` gives nothing for what is no widget. */
export async function exercisesIn(
  text: string,
  subjectOf: (name: string) => Promise<Subject | undefined>,
): Promise<SetExercise[]> {
  const exercises: SetExercise[] = [];
  const found = [...widgetsIn(text.replaceAll("\r\n", "\n").replace(NOT_SHOWN, ""))].sort(
    (a, b) => a.at - b.at,
  );
  for (const { activity, given, isElement } of found) {
    const subject = await subjectOf(activity);
    if (!subject || !isActivity(subject)) continue;
    const isOption = (name: string) =>
      name !== "data-files" && (!isElement || !NOT_AN_OPTION.test(name));
    const options = Object.fromEntries(Object.entries(given).filter(([name]) => isOption(name)));
    const files = filesIn(given["data-files"]);
    const pasted = "data-figure" in given ? {} : files;
    const name = exerciseName(subject, readExercise(subject, options), pasted);
    const exercise = { page: ANY_PAGE, name, activity, options, files };
    // The same exercise is often given twice over, as an iframe and as a link.
    const twin = exercises.find((other) => other.name === name);
    if (!twin) exercises.push(exercise);
    else if (digest(twin) !== digest(exercise)) {
      throw new InputError(
        `Two different exercises are called ${quote(name)}. Mark each page on its own, or give them different ids.`,
      );
    }
  }
  return exercises;
}
