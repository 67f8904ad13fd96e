/** Has loaders in JavaScript and TypeScript run through `run-loader.ts`, which remembers their output. */
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { dependencyFile } from "../package-files.ts";

/** It is `.ts` where Playproof runs from its source. */
const ENDING = extname(import.meta.url);

const sibling = (name: string) => new URL(`./${name}${ENDING}`, import.meta.url);

export const WITH_TSX = ["--import", pathToFileURL(dependencyFile("tsx")).href];
export const WITH_TRACE = ["--import", sibling("trace").href];

const RUNNER = [
  process.execPath,
  ...(ENDING === ".ts" ? WITH_TSX : []),
  fileURLToPath(sibling("run-loader")),
];

/** Framework's option `interpreters`. A loader in any other language is run for every build. */
export const INTERPRETERS = { ".js": RUNNER, ".ts": RUNNER };
