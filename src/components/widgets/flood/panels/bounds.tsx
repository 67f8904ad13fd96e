import { useMemo, useState } from "preact/hooks";
import { regionNumber, type State } from "../../../../activities/flood/state.ts";
import { lowerBounds } from "../../../../math/flood/bounds.ts";
import { count, list } from "../../../../text/words.ts";
import type { Par } from "../par.ts";
import { Beside } from "./beside.tsx";
import type { LessonProps } from "./lesson-props.ts";

function againstPar({ moves }: State, least: number, par?: Par): string {
  if (least === 0) return "Nothing is left to do.";
  const total = moves.length + least;
  const sum =
    moves.length === 0
      ? `So it takes at least ${count(least, "move")}.`
      : `With ${moves.length} played, that is at least ${total} in all.`;
  if (!par) return sum;
  if (total > par.moves) return `${sum} Par ${par.moves} is out of reach from here.`;
  if (total === par.moves) {
    return moves.length === 0
      ? `${sum} That meets par, so no search is needed to rule out fewer.`
      : `${sum} That is par, so there is no move to spare.`;
  }
  const gap = `${sum} Par is ${par.moves}, and these bounds fall ${par.moves - total} short.`;
  return `${gap} Only a search ${par.proved ? "closes" : "could close"} the gap.`;
}

export function Bounds(props: LessonProps) {
  const { state, hand, par } = props;
  const { regions } = state;
  const { byColours, byDiameter, byRadius, best, islands } = useMemo(
    () => lowerBounds(regions),
    [regions],
  );
  const [shown, setShown] = useState<string>();
  const name = (region: number) => String(regionNumber(state, region));
  const trips = islands.map(
    ({ longest }) =>
      `${name(longest[0])} is ${count(longest.length - 1, "step")} from ${name(longest[longest.length - 1])}`,
  );
  // A centre is most of an answer, so it is named only where the bounds are the lesson.
  const namesCentre = state.panel === "bounds";
  const centres = islands.map(
    ({ centre, radius }) =>
      `${count(radius, "step")} of ${namesCentre ? name(centre) : "some region"}`,
  );
  const bounds = [
    {
      title: "Colours",
      least: byColours,
      why: `${count(byColours + 1, "colour")} left. A move removes at most one.`,
      evidence: [...new Set(regions.colours)].map((colour) => regions.colours.indexOf(colour)),
    },
    {
      title: "Diameter",
      least: byDiameter,
      why: `Region ${list(trips)}. A move saves at most two steps.`,
      evidence: islands.flatMap(({ longest }) => longest),
    },
    {
      title: "Radius",
      least: byRadius,
      why: `All is within ${list(centres)}, and no centre is better. A move saves at most one.`,
      evidence: namesCentre ? islands.map(({ centre }) => centre) : [],
    },
  ];
  const evidence = bounds.find(({ title }) => title === shown)?.evidence ?? [];
  const marked = [...hand.marked, ...evidence.map((region) => regions.members[region][0])];
  return (
    <Beside {...props} hand={{ ...hand, marked }}>
      <small class="aside">Moves still needed. Press one to see why.</small>
      {bounds.map(({ title, least, why }) => (
        <button
          key={title}
          type="button"
          class="button bound"
          aria-pressed={title === shown}
          onClick={() => setShown(title === shown ? undefined : title)}
        >
          <b>≥ {least}</b>
          <span>
            <strong>{title}.</strong> {why}
          </span>
        </button>
      ))}
      <p>{againstPar(state, best, par)}</p>
    </Beside>
  );
}
