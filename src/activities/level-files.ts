/** Levels that are kept one to a YAML file, in a widget's folder of `data/`. */
import { quote, suggest } from "../text/words.ts";
import type { Read } from "./activity.ts";
import { dataFile, dataFilesIn } from "./built-in.ts";
import { OptionError, type RawOptions } from "./options.ts";

const EXTENSION = /\.ya?ml$/;

async function filesByLevel(widget: string, read: Read): Promise<Map<string, string>> {
  const files = (await dataFilesIn(widget, read)).filter((path) => EXTENSION.test(path));
  return new Map(files.map((path) => [path.slice(widget.length + 1).replace(EXTENSION, ""), path]));
}

export function optionsForFile(file: string): RawOptions | undefined {
  return EXTENSION.test(file) ? { level: file.replace(EXTENSION, "") } : undefined;
}

export async function levelNames(widget: string, read: Read): Promise<string[]> {
  return [...(await filesByLevel(widget, read)).keys()];
}

export async function levelText(widget: string, level: string, read: Read): Promise<string> {
  const files = await filesByLevel(widget, read);
  const path = files.get(level);
  if (path) return read(dataFile(path));
  throw new OptionError(
    "level",
    `there is no level ${quote(level)}. ${suggest(level, [...files.keys()])}`,
  );
}
