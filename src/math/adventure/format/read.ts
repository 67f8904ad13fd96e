/** Reads a game from YAML or JSON, and gives a line with every complaint. */
import { errorOnLine } from "../../../text/input-error.ts";
import { Yaml } from "../../../text/yaml.ts";
import type { Game } from "../game.ts";
import { structuralFaults } from "../structure.ts";
import { buildGame } from "./build.ts";
import { FieldError } from "./fields.ts";

export interface Reading {
  readonly game: Game;
  /** The links that break a structural rule, each with its line. */
  readonly notices: readonly string[];
}

export function readGame(text: string): Reading {
  const yaml = new Yaml(text);
  try {
    const { game, paths } = buildGame(yaml.value({ maps: true }));
    const notices = structuralFaults(game).map(({ part, index, message }) => {
      const path = paths[part === "link" ? "link" : "connection"][index];
      return `Line ${yaml.lineOf(path)}: ${message}`;
    });
    return { game, notices };
  } catch (cause) {
    if (!(cause instanceof FieldError)) throw cause;
    throw errorOnLine(yaml.lineOf(cause.path), cause.message);
  }
}
