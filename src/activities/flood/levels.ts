/** Where a level comes from: the course's own files, an option's text, a file, or the generator. */
import type { Shape } from "../../math/flood/grid.ts";
import type { Level } from "../../math/flood/level.ts";
import type { Random } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import { quote, suggest } from "../../text/words.ts";
import type { Read, Sourced } from "../activity.ts";
import { dataFile, dataFilesIn } from "../built-in.ts";
import { OptionError } from "../options.ts";

/** The package's levels, easiest first. A course may have more. */
export const LEVEL_NAMES = [
  "bridge",
  "first-fold",
  "target",
  "three-gems",
  "windows",
  "lagoon",
  "bunting",
  "pinwheel",
  "paper",
  "chevrons",
  "mosaic",
  "snowflake",
  "honeycomb",
  "carousel",
  "lanterns",
  "steps",
  "labyrinth",
  "tartan",
  "harlequin",
  "kaleidoscope",
  "tumbling-blocks",
  "archipelago",
  "rose-window",
  "patchwork",
];

export const PARS = { least: 1, usual: 4, most: 10 } as const;

export interface LevelOptions {
  readonly level?: string;
  readonly board?: string;
  readonly par?: number;
  readonly grid: Shape;
}

/** Makes the level. Only a generated one depends on the seed. */
export type LevelSource = (random: Random) => Level;

/** The path of each of the course's levels by its name. A file's number only gives its place. */
export async function levelFiles(read: Read): Promise<Map<string, string>> {
  const paths = await dataFilesIn("flood", read);
  return new Map(paths.map((path) => [path.replace(/^flood\/(\d+-)?|\.\w+$/g, ""), path]));
}

async function parse(text: string, shape: Shape, blame: (cause: string) => Error): Promise<Level> {
  const { readLevel } = await import("../../math/flood/formats/read.ts");
  try {
    return readLevel(text, shape);
  } catch (error) {
    throw error instanceof InputError ? blame(error.message) : error;
  }
}

const inFile = (path: string) => (cause: string) => new InputError(`In ${path}, ${cause}`);

export async function namedLevel(name: string, read: Read): Promise<Level> {
  const files = await levelFiles(read);
  const path = files.get(name);
  if (path) return parse(await read(dataFile(path)), "triangles", inFile(`data/${path}`));
  const advice = suggest(name, [...files.keys()]);
  throw new OptionError("level", `there is no level ${quote(name)}. ${advice}`);
}

async function givenLevel(options: Sourced<LevelOptions>, read: Read): Promise<Level | undefined> {
  const { level, board, src, grid } = options;
  if (level !== undefined) return namedLevel(level, read);
  // Anyone can write a board or a link, so their word that a par is proved is not passed on.
  const doubted = ({ proved: _, ...rest }: Level) => rest;
  if (src !== undefined) return doubted(await parse(await read(src), grid, inFile(src)));
  if (board === undefined) return undefined;
  return doubted(await parse(board, grid, (cause) => new OptionError("board", cause)));
}

export async function loadLevel(options: Sourced<LevelOptions>, read: Read): Promise<LevelSource> {
  const [source, clash] = (["src", "level", "board", "par"] as const).filter(
    (name) => options[name] !== undefined,
  );
  if (clash) {
    throw new OptionError(clash, `it cannot go with ${quote(source)}, which gives the level.`);
  }
  const level = await givenLevel(options, read);
  if (level) return () => level;
  const { boardWithPar } = await import("../../math/flood/generate.ts");
  return (random) => boardWithPar(options.grid, options.par ?? PARS.usual, random);
}
