/** A course's own widget: a folder like the package's, or one file that holds a certificate activity. */
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Entry } from "../components/widget.ts";
import { InputError, messageOf } from "../text/input-error.ts";
import { quote } from "../text/words.ts";
import { TOOLS } from "./bundle/entries.ts";
import { FOR_BROWSERS } from "./bundle/esbuild.ts";
import { hashOf } from "./cache/facts.ts";
import { CACHE_FOLDER } from "./cache/store.ts";
import type { Listing } from "./catalogue.ts";

const FILES = ["index.ts", "widget.tsx"];

export function ownListing(name: string, given: string): Listing {
  if (!/^[a-z][a-z0-9-]*$/.test(name)) {
    throw new InputError(
      `A widget’s name is made of small letters, digits and hyphens, unlike ${quote(name)}.`,
    );
  }
  if (TOOLS.includes(name)) {
    throw new InputError(`The name ${quote(name)} is taken by a page of the course.`);
  }
  const path = resolve(given);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  if (!isFile && /\.[jt]sx?$/.test(path)) {
    throw new InputError(`The widget ${quote(name)} needs ${path}.`);
  }
  const folder = isFile ? folderFor(name, path) : path;
  const files = FILES.map((file) => join(folder, file));
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new InputError(`The widget ${quote(name)} needs ${missing}.`);

  let loading: Promise<Entry> | undefined;
  return {
    name,
    folder,
    load: () => (loading ??= loaded(name, files[0])),
    code: async () => (await Promise.all(files.map((file) => bundled(name, file)))).join(""),
  };
}

function written(path: string, text: string): string {
  const file = resolve(CACHE_FOLDER, "widgets", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

function folderFor(name: string, file: string): string {
  const importing = `import activity from ${JSON.stringify(file)};`;
  written(
    `${name}/widget.tsx`,
    `${importing}
    import { certificateWidget } from "playproof/view";
    export default certificateWidget(activity);`,
  );
  const index = written(
    `${name}/index.ts`,
    `${importing}
    import { certificateFigure } from "playproof/figure";
    export const subject = activity;
    export const Figure = activity?.spec && certificateFigure(activity);`,
  );
  return dirname(index);
}

/** The course's own files in one module. Packages stay outside it, so that they are shared. */
async function bundled(name: string, file: string): Promise<string> {
  try {
    const { outputFiles } = await build({
      ...FOR_BROWSERS,
      entryPoints: [file],
      format: "esm",
      packages: "external",
      alias: {},
      minify: false,
      write: false,
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new InputError(`The widget ${quote(name)} cannot be read. ${messageOf(error)}`);
  }
}

/** Node never loads a file twice, so the code goes in one that is named after it. */
async function loaded(name: string, file: string): Promise<Entry> {
  const code = await bundled(name, file);
  const entry: Partial<Entry> = await import(
    pathToFileURL(written(`${name}/${hashOf(code)}.mjs`, code)).href
  );
  const { subject, Figure } = entry;
  if (!subject || !Figure) {
    throw new InputError(
      `The widget ${quote(name)} must be a file that exports default certificate({…}), or a folder whose index.ts exports subject and Figure.`,
    );
  }
  return { ...entry, subject, Figure };
}
