import {
  chooseValues,
  pose,
  type Question,
  readQuestion,
  type SmallCase,
  smallCase,
} from "../../math/counting/question.ts";
import { range } from "../../math/lists.ts";
import { seededRandom } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Read, Sourced } from "../activity.ts";
import { levelText } from "../level-files.ts";
import { OptionError, type OptionTable, structureOption, textOption } from "../options.ts";

export interface Options {
  readonly level?: string;
  readonly question?: string;
  readonly parameters?: string;
  readonly parts?: string;
  readonly small?: string;
}

export interface Inputs {
  readonly question: Question;
  readonly small?: SmallCase;
}

const USUAL_LEVEL = "committee";

/** A slip in a formula may show only for some parameters, so several are tried at once. */
const TRIAL_SEEDS = 12;

export const OPTIONS: OptionTable<Options> = {
  level: textOption("A question of the package, or of the course’s data/counting/.", 100),
  question: textOption("Your own question. {{n}} stands for a parameter.", 2000),
  parameters: structureOption("Each parameter’s name, with the values that the seed chooses from."),
  parts: structureOption("A list of parts, each with its answer as an expression."),
  small: structureOption("Values of the parameters for a case that is small enough to list."),
};

function inputsFrom(written: unknown): Inputs {
  const question = readQuestion(written);
  for (const seed of range(TRIAL_SEEDS)) {
    pose(question, chooseValues(question.parameters, seededRandom(String(seed))));
  }
  return { question, small: smallCase(question) };
}

export async function load(
  { level, src, question, ...structures }: Sourced<Options>,
  read: Read,
): Promise<Inputs> {
  const own = Object.entries(structures).filter(([, json]) => json !== undefined);
  if (question !== undefined || own.length > 0) {
    if ((level ?? src) !== undefined) {
      throw new OptionError(
        level ? "level" : "src",
        "give either this or a question of your own, not both.",
      );
    }
    return inputsFrom({
      question,
      ...Object.fromEntries(own.map(([name, json]) => [name, JSON.parse(json)])),
    });
  }
  const name = level ?? USUAL_LEVEL;
  const text = await (src === undefined ? levelText("counting", name, read) : read(src));
  const { Yaml } = await import("../../text/yaml.ts");
  try {
    return inputsFrom(new Yaml(text).value());
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`In ${quote(src ?? name)}: ${error.message}`)
      : error;
  }
}
