/** What the cached parts of a course are made from, each as one hash. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Catalogue } from "../catalogue.ts";
import { filesUnder } from "../files.ts";
import { packageFile } from "../package-files.ts";
import type { Preset } from "../preset.ts";
import { answer, hashOf } from "./facts.ts";

/** These say which versions of which libraries are installed. */
const MANIFESTS = [
  packageFile("package.json"),
  "package.json",
  "package-lock.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "node_modules/.package-lock.json",
];

const isNotPage = (file: string) => !file.endsWith(".md");

function hashFolder(folder: string, wanted: (file: string) => boolean = () => true): string {
  const files = filesUnder(folder).filter(wanted);
  return hashOf(...files.flatMap((file) => [file, readFileSync(join(folder, file))]));
}

/** The code that this process loaded. It does not change when its files do. */
export const RUNNING = hashOf(
  process.version,
  hashFolder(fileURLToPath(new URL("../..", import.meta.url)), (file) =>
    /(?<!\.d)\.[jt]sx?$/.test(file),
  ),
);

/** To edit a page changes none of these. */
export interface Keys {
  /** The package's own code for the browser. */
  readonly bundles: string;
  /** That, and the course's own widgets. */
  readonly ownBundles: string;
  /** The rules of every activity, and their data. */
  readonly puzzles: string;
  /** That, the config, and every file of the course that is not a page. */
  readonly pages: string;
}

export async function keysOf(preset: Preset, catalogue: Catalogue): Promise<Keys> {
  const own = await Promise.all(catalogue.listings.map(async (listing) => listing.code?.() ?? ""));
  const widgets = hashOf(...catalogue.names, ...own);
  const installed = hashOf(RUNNING, ...MANIFESTS.map((file) => answer(["file", file])));
  const bundles = hashOf(installed, hashFolder(packageFile("src"), isNotPage));
  const puzzles = hashOf(installed, widgets, hashFolder(packageFile("data")), hashFolder("data"));
  // Nobody can tell what a function in the config depends on.
  const config = JSON.stringify(preset, (_, value) =>
    typeof value === "function" ? crypto.randomUUID() : value,
  );
  return {
    bundles,
    ownBundles: hashOf(bundles, widgets),
    puzzles,
    pages: hashOf(puzzles, config, hashFolder(String(preset.root), isNotPage)),
  };
}
