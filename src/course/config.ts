import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "../text/input-error.ts";
import type { Preset } from "./preset.ts";

export const CONFIG_FILES = ["observablehq.config.ts", "observablehq.config.js"];

/** The preset of the course in the current folder, if that is a course. */
export async function findPreset(): Promise<Preset | undefined> {
  const file = CONFIG_FILES.find((name) => existsSync(name));
  if (!file) return undefined;
  await import("tsx/esm" as string);
  let preset: Partial<Preset> | undefined;
  try {
    preset = (await import(`${pathToFileURL(resolve(file)).href}?${statSync(file).mtimeMs}`))
      .default;
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${messageOf(error)}`);
  }
  if (!preset?.playproof) {
    throw new InputError(
      `${file} must export default course({…}), and package.json must say "type": "module".`,
    );
  }
  return preset as Preset;
}

export async function readPreset(): Promise<Preset> {
  const preset = await findPreset();
  if (!preset) {
    throw new InputError(
      `This folder has no ${CONFIG_FILES[0]}. Run “playproof init” to make it a course.`,
    );
  }
  return preset;
}
