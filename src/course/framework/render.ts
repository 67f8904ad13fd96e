/** Has Framework write some of a course's pages, and tells which of its files each of them needs. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { Readable } from "node:stream";
import type { Files } from "../bundle/styles.ts";
import type { Course } from "../course.ts";
import { filesUnder } from "../files.ts";
import { BUNDLED_LIBRARIES } from "./built-ins.ts";
import { libraryAt, seedLibraries } from "./cache-folder.ts";
import { buildPages, parseMarkdown, supplyPages } from "./internals.ts";
import { polish } from "./polish.ts";

/** Its name holds a hash of the whole index, so any page's words change it. */
const SEARCH_SCRIPT = /_observablehq\/search\.\w{8}\.js/g;
const PUBLISHED_FILE = /^_file(\/.*?)\.[\da-f]{8}((?:\.[^./]*)?)$/;

const textOf = (content: string | Uint8Array = "") => Buffer.from(content).toString();

/**
 * Framework's own script links only to the libraries that some page uses. With this page among
 * them, it is the same whichever others are written.
 */
const EVERY_LIBRARY = "/_every-library";
const USES_EVERY_LIBRARY = `\${[Inputs, ${BUNDLED_LIBRARIES.map((name) => `import("npm:${name}")`)}]}`;

/** Paths may name files as well as pages. `options` are laid over the course's config. */
export async function render(
  course: Course,
  paths: readonly string[],
  options = {},
): Promise<Files> {
  const { bundles } = await course.keys;
  const output = mkdtempSync(join(tmpdir(), "playproof-"));
  const config = {
    ...course.config,
    ...options,
    output,
    paths: () => Readable.from([...paths, EVERY_LIBRARY]),
  };
  supplyPages(config, async (path) =>
    path === EVERY_LIBRARY
      ? parseMarkdown(USES_EVERY_LIBRARY, { ...config, path })
      : (await course.page(path)).page,
  );
  try {
    await seedLibraries(config.root, bundles);
    await buildPages(config);
    rmSync(join(output, `${EVERY_LIBRARY}.html`));
    const files: Files = new Map();
    for (const file of filesUnder(output)) {
      files.set(file, (await libraryAt(file, bundles)) ?? readFileSync(join(output, file)));
    }
    for (const path of paths.filter((each) => config.loaders.findPage(each))) {
      const file = `${path.slice(1)}.html`;
      if (files.has(file)) files.set(file, await finished(course, path, textOf(files.get(file))));
    }
    return files;
  } finally {
    rmSync(output, { recursive: true, force: true });
  }
}

async function finished(course: Course, path: string, html: string): Promise<string> {
  const { fill, head } = await course.page(path);
  return fill(polish(html, course, head));
}

/** A page's own file and all that it names, directly or not, but for the search. */
export function filesOfPage(path: string, all: Files): Files {
  const own = `${path.slice(1)}.html`;
  const shared = [...all.keys()].filter(
    (file) => file.startsWith("_") && file.search(SEARCH_SCRIPT) < 0,
  );
  const found = new Set([own]);
  for (const file of found) {
    const text = /\.(html|js|css)$/.test(file) ? textOf(all.get(file)) : "";
    for (const other of shared) {
      // A name may be escaped where it is cited, but the hash in it is not.
      const name = posix.basename(other);
      if (text.includes(/\.[\da-f]{8}\b/.exec(name)?.[0] ?? name)) found.add(other);
    }
  }
  return new Map([...all].filter(([file]) => found.has(file)));
}

/** The files and loaders of the course that these are copies of. */
export function sourcesOf(files: Files): string[] {
  return [...files.keys()]
    .filter((file) => PUBLISHED_FILE.test(file))
    .map((file) => file.replace(PUBLISHED_FILE, "$1$2"));
}

/** The files of a page that was written earlier, made to use the search that is among `latest`. */
export function withSearchOf(latest: Files, earlier: Files): Files {
  const script = [...latest.keys()].find((file) => file.search(SEARCH_SCRIPT) === 0);
  const renewed = (html: string) => html.replace(SEARCH_SCRIPT, (old) => script ?? old);
  return new Map(
    [...earlier].map(([file, content]) => [
      file,
      file.endsWith(".html") ? renewed(textOf(content)) : content,
    ]),
  );
}
