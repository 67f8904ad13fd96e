/**
 * Paths under which `read` gives the course's own files, and not those beside a page. Each widget
 * has a folder of its name in `data/`, and one in `src/data/` for loaders.
 */
import { InputError } from "../text/input-error.ts";
import { quote } from "../text/words.ts";
import type { Read } from "./activity.ts";

const SCHEME = "playproof:";

export function isBuiltIn(path: string): boolean {
  return path.startsWith(SCHEME);
}

/** A file of `data/`, such as "flood/levels.yaml". */
export function dataFile(path: string): string {
  return `${SCHEME}data/${path}`;
}

/** The files in a folder of `data/`, the course's own among them, as paths for `dataFile`. */
export async function dataFilesIn(folder: string, read: Read): Promise<string[]> {
  const listing = await read(dataFile(`${folder}/`));
  return listing
    .split("\n")
    .filter(Boolean)
    .map((name) => `${folder}/${name}`);
}

/** What a loader in `src/data/` wrote. It is only a cache, so the caller must do without it. */
export function loaderOutput(path: string, read: Read): Promise<string | undefined> {
  return read(`${SCHEME}loaded/${path}`).then(
    (text) => text || undefined,
    () => undefined,
  );
}

/** Serves the course's own files, and leaves every other path to `readOther`. */
export function withBuiltIns(names: readonly string[], readBuiltIn: Read, readOther: Read): Read {
  return async (path) => {
    if (!isBuiltIn(path)) return readOther(path);
    const name = path.slice(SCHEME.length);
    if (name.endsWith("/")) {
      const inside = names.filter((other) => other.startsWith(name));
      return inside
        .map((other) => other.slice(name.length))
        .sort()
        .join("\n");
    }
    if (!names.includes(name)) throw new InputError(`This course has no file ${quote(name)}.`);
    return readBuiltIn(name);
  };
}
