import type { Kit } from "../export/standalone.ts";
import { InputError } from "../text/input-error.ts";
import { Assets, type Sources } from "./bundle/assets.ts";
import { reader } from "./files.ts";

/** What exports are made from, built from source as it is needed. */
export function kitOf(sources: Sources): Kit {
  const { catalogue, builtIns } = sources;
  const assets = new Assets(sources);
  return {
    widgets: catalogue.names,
    files: [...builtIns.keys()],
    readBuiltIn: reader(builtIns, (path) =>
      Promise.reject(new InputError(`There is no file ${path}.`)),
    ),
    entry: (widget) => catalogue.entry(widget),
    async asset(path) {
      const content = (await assets.get(`embed/${path}`)) ?? "";
      return typeof content === "string" ? content : new TextDecoder().decode(content);
    },
  };
}
