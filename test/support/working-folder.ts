import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { folderWith, PACKAGE } from "./courses.ts";

/** Until the test ends, the current folder is a new one with these files. */
export function workIn(files) {
  const folder = folderWith(files);
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(PACKAGE);
    rmSync(folder, { recursive: true });
  });
}
