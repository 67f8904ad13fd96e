/**
 * Turns a widget into chunks for the embed script. esbuild splits only ES modules, which need CORS,
 * so each piece is then made a CommonJS module inside a classic script.
 *
 * Each widget is built apart. That repeats the shell, but what one widget costs to load then never
 * depends on which others there are.
 */

import { basename } from "node:path";
import { deflateSync } from "node:zlib";
import { build, type Metafile, type Plugin, transform } from "esbuild";
import type { Listing } from "../catalogue.ts";
import { dependencyFile } from "../package-files.ts";
import { workerEntry } from "./entries.ts";
import { BROWSERS, bundleScript, entryPoint, FOR_BROWSERS } from "./esbuild.ts";
import { replaceFound } from "./replace.ts";

/** Large libraries that several widgets load on demand, each of which is one chunk for them all. */
export const SHARED_LIBRARIES: Readonly<Record<string, string>> = {
  katex: "libraries/katex.js",
  "@observablehq/plot": "libraries/plot.js",
  "#blockly": "libraries/blockly.js",
};

/** Has Chrome compile a script whole as it arrives, off the page's thread, and not piece by piece on it. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

function chunk(code: string, needs: readonly string[] = []): string {
  const define = `define(module,require,loadChunk){${code}\n}`;
  return `document.currentScript.playproof={needs:${JSON.stringify(needs)},${define}}`;
}

/** Levels and solvers hold answers, so the text is packed. The module gives a promise of it. */
export function textChunk(text: string): string {
  const bytes = `Uint8Array.from(atob("${deflateSync(text).toString("base64")}"),c=>c.charCodeAt(0))`;
  const stream = `new Response(${bytes}).body.pipeThrough(new DecompressionStream("deflate"))`;
  return chunk(`module.exports=new Response(${stream}).text()`);
}

export async function libraryChunk(library: string): Promise<string> {
  // KaTeX is used through its default export, and Plot through its named ones.
  const contents = `import * as library from "${library}"; module.exports = { __esModule: true, ...library };`;
  return chunk(await bundleScript(contents, { format: "cjs" }));
}

/** A widget's figure may import KaTeX. A worker draws no figure, and so can leave it out. */
const katexIfUsed: Plugin = {
  name: "katex-if-used",
  setup(bundler) {
    const path = dependencyFile("katex/dist/katex.mjs");
    bundler.onResolve({ filter: /^katex$/ }, () => ({ path, sideEffects: false }));
  },
};

export async function workerChunk(listing: Listing): Promise<string> {
  const plugins = [...(FOR_BROWSERS.plugins ?? []), katexIfUsed];
  const code = await bundleScript(workerEntry(listing), { plugins });
  return textChunk(code);
}

/** Every chunk of an element's view, by its path in the embed folder. */
export async function viewChunks(name: string, contents: string): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    stdin: entryPoint(contents),
    format: "esm",
    splitting: true,
    outdir: name,
    entryNames: "widget",
    external: Object.keys(SHARED_LIBRARIES),
    metafile: true,
    write: false,
  });

  const sources = new Map(
    outputFiles.map(({ path, text }) => {
      const own = `${name}/${basename(path)}`;
      return [own, linked(text, metafile.outputs[own])];
    }),
  );
  const first = `${name}/widget.js`;
  const pieces = staticImports(metafile, first).filter((path) => sources.has(path));
  const atStart = [first, ...pieces];
  const needsOf = (own: string) =>
    staticImports(metafile, own)
      .filter((path) => !atStart.includes(path))
      .map(chunkName);

  const later = [...sources]
    .filter(([own]) => !atStart.includes(own))
    .map(([own, source]) => ({ own, ...importingFrom(first, pieces, source) }));
  const chunks = later.map(async ({ own, source }) => {
    const { code } = await transform(source, AS_COMMON_JS);
    return [own, chunk(code, needsOf(own))] as const;
  });
  const exports = new Set(later.flatMap(({ wanted }) => wanted).sort());
  // All that it takes to start is one module: imports between its pieces would weigh kilobytes.
  const joined = await bundleScript(`export*from"${first}";${[...exports].join("")}`, {
    ...AS_COMMON_JS,
    plugins: [fromMemory(sources)],
  });
  const start = COMPILE_AT_ONCE + chunk(joined, needsOf(first));
  return new Map([[first, start], ...(await Promise.all(chunks))]);
}

/** As esbuild writes one in a minified module. */
const IMPORT = /import(?:\{([^}]*)\}from)?"([^"]*)"/g;

/** A module that imports from `first` what it did from the pieces, and the exports that this needs. */
function importingFrom(first: string, pieces: readonly string[], module: string) {
  const wanted: string[] = [];
  const source = module.replace(IMPORT, (whole, names: string | undefined, from: string) => {
    if (!pieces.includes(from)) return whole;
    const renamed = (names?.split(",") ?? []).map((each) => {
      const [name, local = name] = each.split(" as ");
      const unique = `${name}_${pieces.indexOf(from)}`;
      wanted.push(`export{${name} as ${unique}}from"${from}";`);
      return `${unique} as ${local}`;
    });
    return `import{${renamed}}from"${first}"`;
  });
  return { source, wanted };
}

const AS_COMMON_JS = { format: "cjs", minify: true, target: BROWSERS } as const;

const chunkName = (path: string) => SHARED_LIBRARIES[path] ?? path;

function fromMemory(sources: ReadonlyMap<string, string>): Plugin {
  return {
    name: "from-memory",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) =>
        sources.has(path) ? { path, namespace: "piece" } : { path, external: true },
      );
      bundler.onLoad({ filter: /./ }, ({ path }) => ({ contents: sources.get(path) }));
    },
  };
}

/** What an output imports at once, directly or not. */
function staticImports({ outputs }: Metafile, output: string): string[] {
  const found = new Set([output]);
  for (const path of found) {
    for (const imported of outputs[path]?.imports ?? []) {
      if (imported.kind === "import-statement") found.add(imported.path);
    }
  }
  return [...found].slice(1);
}

/** Names each import by its chunk, and has the embed script load those that can wait. */
function linked(module: string, { imports }: Metafile["outputs"][string]): string {
  let code = module;
  const distinct = new Map(imports.map((each) => [`${each.kind} ${each.path}`, each]));
  for (const { path, external, kind } of distinct.values()) {
    const [from, to] = [external ? path : `./${basename(path)}`, chunkName(path)];
    const name = `"${from.replaceAll(".", "\\.")}"`;
    // A pattern that began by looking behind would be tried at every character.
    const pattern =
      kind === "dynamic-import" ? `import\\(${name}` : `${name}(?<=(from|import)${name})`;
    const written = new RegExp(pattern, "g");
    code = replaceFound(code, written, kind === "dynamic-import" ? `loadChunk("${to}"` : `"${to}"`);
  }
  return code;
}
