import { InputError } from "../../../text/input-error.ts";
import { LEVEL_LIMITS, type Level } from "../level.ts";
import { BLANK, coloursOf } from "../regions.ts";

/** A file may number its colours as it likes. Past 9, they are renumbered from 0. */
export function renumbered<Read extends Level>(level: Read): Read {
  const numbering = coloursOf(level);
  if (numbering.length > LEVEL_LIMITS.colours) {
    throw new InputError(`a level may have at most ${LEVEL_LIMITS.colours} colours.`);
  }
  if (numbering.every((colour) => colour < LEVEL_LIMITS.colours)) return level;
  const colours = level.colours.map((colour) =>
    colour === BLANK ? BLANK : numbering.indexOf(colour),
  );
  return { ...level, numbering, colours };
}
