import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { numeral } from "../../../text/words.ts";
import type { Shape } from "../grid.ts";
import { LEVEL_LIMITS, type Level } from "../level.ts";
import { regionGraph } from "../regions.ts";
import { readJsonGraph } from "./json-graph.ts";
import { readTextGrid } from "./text-grid.ts";

/** Neither format has these, and the text grid's reader would blame the wrong thing. */
function refuseWrapping(text: string): void {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const content = line.trim();
    if (/^(```|~~~)/.test(content)) {
      throw errorOnLine(index + 1, "a Markdown fence is no part of a level. Remove it.");
    }
    if (/^(\{|(\/\*.*)?\*\/\s*\{)/.test(content)) {
      throw errorOnLine(index + 1, "JSON starts here. Remove all before it, comments too.");
    }
  }
}

/** Reads a text grid or a JSON graph. Throws an `InputError` whose message completes a sentence. */
export function readLevel(text: string, shape: Shape = "triangles"): Level {
  const trimmed = text.trim();
  const isJson = trimmed.startsWith("{");
  if (!isJson) refuseWrapping(text);
  const level = isJson ? readJsonGraph(trimmed) : readTextGrid(text, shape);
  const { order } = regionGraph(level);
  if (order === 0) throw new InputError("nothing in it has a colour.");
  if (order > LEVEL_LIMITS.regions) {
    const limit = numeral(LEVEL_LIMITS.regions);
    throw new InputError(`a level may have at most ${limit} regions, not ${numeral(order)}.`);
  }
  return level;
}
