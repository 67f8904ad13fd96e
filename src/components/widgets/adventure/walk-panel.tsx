import { useLayoutEffect, useRef } from "preact/hooks";
import { openingRoute } from "../../../activities/adventure/apply.ts";
import {
  here,
  isEditingTask,
  isUpToChance,
  mustRoll,
  type State,
  type Step,
} from "../../../activities/adventure/state.ts";
import type { Part } from "../../../math/adventure/game.ts";
import { amountsName } from "../../../math/adventure/wording.ts";
import { holds } from "../../../math/adventure/world.ts";
import { count } from "../../../text/words.ts";
import { Button } from "../../kit/button.tsx";
import { Board } from "./diagram/board.tsx";
import type { PanelProps } from "./view.tsx";
import { routeMarks, Whereabouts } from "./whereabouts.tsx";

interface Way {
  readonly to: number;
  readonly move: Step;
  /** What it needs, if it is locked. */
  readonly needs?: string;
}

function waysFrom(state: State): Way[] {
  const { game, world } = state;
  const position = here(state);
  if (!position) return world.starts.map((to) => ({ to, move: { type: "start", location: to } }));
  return world.places[position.location].exits.map(({ to, connection, requires }) => ({
    to,
    move: { type: "go", connection },
    needs: holds(position.inventory, requires) ? undefined : amountsName(game, requires),
  }));
}

export function WalkPanel({ state, locked, hint, play, asGraph }: PanelProps) {
  const { game, route } = state;
  const position = here(state);
  const ways = waysFrom(state);
  const open = ways.filter(({ needs }) => !needs);
  const isRolling = mustRoll(state) && open.length > 0;
  const controls = useRef<HTMLFieldSetElement>(null);
  const wasPressed = useRef(false);

  // The button that was pressed has gone with its location, so the focus moves to the next ones.
  useLayoutEffect(() => {
    if (wasPressed.current) {
      const next = controls.current?.querySelector<HTMLElement>("button:not([aria-disabled])");
      (next ?? controls.current)?.focus({ preventScroll: true });
    }
    wasPressed.current = false;
  }, [state]);

  const press = (move: Step) => () => {
    wasPressed.current = play(move);
  };

  function tap(part: Part | undefined): void {
    const isMeant = ({ to, move }: Way) =>
      part?.part === "connection"
        ? move.type === "go" && move.connection === part.index
        : part?.part === "node" && part.index === to;
    const way = open.find(isMeant) ?? ways.find(isMeant);
    if (way) play(way.move);
  }

  // Elsewhere the shell's own reset does the same. Here it would also lose the rolls or the edits.
  const hasMoreToKeep = state.mode === "play" || isEditingTask(state);
  const mayRestart = hasMoreToKeep && !locked && route.length > openingRoute(state.world).length;
  const offered = hint?.focus ?? (locked || isRolling ? [] : open.map(({ to }) => to));
  const marks = { ...routeMarks(state, route), offered };
  return (
    <>
      <Board game={game} asGraph={asGraph} marks={marks} tap={locked ? undefined : tap} />
      <div class="stack controls">
        <p>
          {position ? (
            <Whereabouts state={state} position={position} />
          ) : (
            "There are several starts."
          )}{" "}
          <small>
            {position && `${count(route.length, "location")} so far. `}
            {!isRolling && isUpToChance(state) && open.length > 1 && "Choose for the die."}
          </small>
        </p>
        <fieldset ref={controls} class="row" tabIndex={-1} aria-label="Exits">
          {isRolling && (
            <Button
              look="primary"
              icon="dice"
              label="Roll the die"
              disabled={locked}
              onClick={press({ type: "roll" })}
            />
          )}
          {ways.map(({ to, move, needs }) =>
            needs || isRolling ? (
              <span key={JSON.stringify(move)} class={needs ? "exit shut" : "exit"}>
                {game.nodes[to].name}{" "}
                <small>{needs ? `needs ${needs}` : `1 in ${open.length}`}</small>
              </span>
            ) : (
              <Button
                key={JSON.stringify(move)}
                icon="next"
                label={game.nodes[to].name}
                disabled={locked}
                onClick={press(move)}
              />
            ),
          )}
          <span class="spacer" />
          {mayRestart && (
            <Button
              look={open.length > 0 ? "quiet" : "plain"}
              label="Back to the start"
              onClick={press({ type: "restart" })}
            />
          )}
          {state.mode === "trap" && position && (
            <Button
              look="primary"
              label="I am trapped"
              disabled={locked}
              onClick={() => play({ type: "claim" })}
            />
          )}
        </fieldset>
      </div>
    </>
  );
}
