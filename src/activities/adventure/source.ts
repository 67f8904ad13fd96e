/** Where the game comes from: a built-in level, typed text or a file. */
import type { Reading } from "../../math/adventure/format/read.ts";
import { InputError } from "../../text/input-error.ts";
import { quote, suggest } from "../../text/words.ts";
import type { Read, Sourced } from "../activity.ts";
import { dataFile, dataFilesIn } from "../built-in.ts";
import { OptionError } from "../options.ts";

export interface SourceOptions {
  readonly level?: string;
  readonly game?: string;
  readonly size?: number;
}

/** With no reading, the seed gives a game. */
export type Inputs = Partial<Reading>;

export async function loadGame(options: Sourced<SourceOptions>, read: Read): Promise<Inputs> {
  const { level, game, src } = options;
  const given = (["src", "level", "game", "size"] as const).filter(
    (name) => options[name] !== undefined,
  );
  if (given.length > 1) {
    throw new OptionError(given[1], `it cannot go with ${quote(given[0])}, which gives the game.`);
  }
  if (level !== undefined) return loadLevel(level, read);
  if (src !== undefined) return parse(await read(src), inFile(src));
  return game === undefined ? {} : parse(game, (cause) => new OptionError("game", cause));
}

function inFile(path: string): (cause: string) => InputError {
  return (cause) => new InputError(`In ${path}, ${cause}`);
}

async function parse(text: string, complaint: (cause: string) => InputError): Promise<Reading> {
  const { readGame } = await import("../../math/adventure/format/read.ts");
  try {
    return readGame(text);
  } catch (error) {
    throw error instanceof InputError ? complaint(error.message) : error;
  }
}

async function loadLevel(level: string, read: Read): Promise<Inputs> {
  const paths = await dataFilesIn("adventure", read);
  const names = paths.map((path) => path.replace(/^adventure\/|\.\w+$/g, ""));
  const path = paths[names.indexOf(level)];
  if (!path) {
    throw new OptionError("level", `there is no level ${quote(level)}. ${suggest(level, names)}`);
  }
  const text = await read(dataFile(path));
  const { buildGame } = await import("../../math/adventure/format/build.ts");
  try {
    return { game: buildGame(JSON.parse(text)).game };
  } catch {
    // The full reader is heavy, and is fetched only for YAML, or to find the line of a mistake.
    return parse(text, inFile(`data/${path}`));
  }
}
