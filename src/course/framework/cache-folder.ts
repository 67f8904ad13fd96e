/** Prepares Framework's cache, so that a build needs no network and serves nothing stale. */

import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript } from "../bundle/esbuild.ts";
import { hashOf } from "../cache/facts.ts";
import { remembered } from "../cache/store.ts";
import { ABSENT_LIBRARIES, BUNDLED_LIBRARIES } from "./built-ins.ts";
import { cacheFolder } from "./internals.ts";

const LIBRARY_FILE = /^\/?_npm\/(.+)@0\.0\.0\/[^/]+\.js$/;

function library(name: string, key: string): Promise<string> {
  const bundle = () => bundleScript(`export * from "${name}";`, { format: "esm" });
  return remembered(`library ${name}`, key, bundle);
}

/** Framework would parse each library for every build. So it gets a stand-in, which changes when the library does. */
export async function seedLibraries(root: string, key: string): Promise<void> {
  const folderOf = (name: string) => join(cacheFolder(root), "_npm", `${name}@0.0.0`);
  for (const name of [...ABSENT_LIBRARIES, ...BUNDLED_LIBRARIES])
    mkdirSync(folderOf(name), { recursive: true });
  const seeds = BUNDLED_LIBRARIES.map(async (name) =>
    writeFileSync(join(folderOf(name), "_esm.js"), `// ${hashOf(await library(name, key))}\n`),
  );
  await Promise.all(seeds);
}

/** The library itself, if this path on the site is that of a stand-in. */
export async function libraryAt(path: string, key: string): Promise<string | undefined> {
  const name = LIBRARY_FILE.exec(path)?.[1] ?? "";
  return BUNDLED_LIBRARIES.includes(name) ? library(name, key) : undefined;
}

/** Framework cannot tell what a loader imports or reads, so it must ask each one again. */
export function forgetLoaderOutput(root: string): void {
  const cache = cacheFolder(root);
  if (!existsSync(cache)) return;
  for (const entry of readdirSync(cache)) {
    if (!entry.startsWith("_")) rmSync(join(cache, entry), { recursive: true, force: true });
  }
}
