/** Files on disk, as activities read them. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Read } from "../activities/activity.ts";
import { withBuiltIns } from "../activities/built-in.ts";
import { InputError } from "../text/input-error.ts";
import { checkFileSize, decodeText } from "../text/text-file.ts";
import { quote } from "../text/words.ts";
import { packageFile } from "./package-files.ts";

/** `name` is what the person called the file, for messages. */
export function readTextFile(path: string, name = path): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    throw new InputError(`There is no file ${quote(name)}. It was looked for at ${path}.`);
  }
  if (stats.isDirectory()) throw new InputError(`${quote(name)} is a folder, not a file.`);
  checkFileSize(name, stats.size);
  return decodeText(name, readFileSync(path));
}

/** The path from the folder, with forward slashes, of every file under it that is not hidden. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => relative(folder, join(folder, path)).split(sep).join("/"))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort();
}

/** The text of each file that widgets can read from anywhere, by its built-in name. */
export type BuiltIns = ReadonlyMap<string, () => Promise<string>>;

/**
 * Only a widget's own folder of `data/` is published, since a course may keep anything in the
 * rest. A course's file takes the place of the package's file of the same name.
 */
export function dataFiles(widgets: readonly string[]): BuiltIns {
  const found = new Map<string, () => Promise<string>>();
  for (const data of [packageFile("data"), "data"]) {
    for (const widget of widgets) {
      for (const file of filesUnder(join(data, widget))) {
        found.set(`data/${widget}/${file}`, async () => readTextFile(join(data, widget, file)));
      }
    }
  }
  return found;
}

export function reader(builtIns: BuiltIns, readOther: Read): Read {
  return withBuiltIns(
    [...builtIns.keys()],
    async (name) => (await builtIns.get(name)?.()) ?? "",
    readOther,
  );
}
