/** Editing on the diagram. Whatever can be tapped can also be chosen from a list. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { partOf } from "../../../../activities/adventure/describe.ts";
import { isEdit } from "../../../../activities/adventure/state.ts";
import type { Edit } from "../../../../math/adventure/edits.ts";
import { type Game, nodesOfKind, type Part, samePart } from "../../../../math/adventure/game.ts";
import { allParts, partName } from "../../../../math/adventure/wording.ts";
import type { Point } from "../../../../math/geometry.ts";
import { Button } from "../../../kit/button.tsx";
import { useStyles } from "../../../shell/services.ts";
import { LiveFindings } from "../analysis/findings.tsx";
import { Board } from "../diagram/board.tsx";
import type { PanelProps } from "../view.tsx";
import { type Drawable, drawn, moved, newNode } from "./changes.ts";
import styles from "./edit.css";
import { Inspector } from "./inspector.tsx";

const QUESTIONS: Record<Drawable, string> = {
  connection: "Tap the location that it leads to.",
  provides: "Tap the object that it provides.",
  deprives: "Tap the object that it takes.",
  requires: "Tap the object that it requires.",
};

function existing(game: Game, part: Part | undefined): Part | undefined {
  return part && part.index < game[`${part.part}s`].length ? part : undefined;
}

export function Panel({ state, locked, hint, upcoming, play, asGraph }: PanelProps) {
  useStyles(styles);
  const { game } = state;
  const [picked, setPicked] = useState<Part>();
  const [pending, setPending] = useState<Drawable>();
  const selected = locked ? undefined : existing(game, picked);
  const drawing = selected && pending;
  const targets = drawing
    ? nodesOfKind(game, drawing === "connection" ? "location" : "object")
    : [];
  const chooser = useRef<HTMLSelectElement>(null);
  const refocus = () => chooser.current?.focus({ preventScroll: true });

  function select(part: Part | undefined): void {
    setPicked(part);
    setPending(undefined);
  }

  function edit(change: Edit): boolean {
    const isMade = play(change);
    if (isMade) select(change.type === "remove" ? undefined : partOf(change));
    return isMade;
  }

  function tap(part: Part | undefined): void {
    if (drawing && part?.part === "node") edit(drawn(game, selected, drawing, part.index));
    else select(part);
  }

  function move(node: number, cell: Point): void {
    const change = moved(game, node, cell);
    if (change) play(change);
  }

  const advised = upcoming ?? hint?.move;
  const pointedAt = advised && isEdit(advised) ? existing(game, partOf(advised)) : undefined;
  const marks = { selected: pointedAt ?? selected, offered: drawing ? targets : hint?.focus };
  const parts = allParts(game);

  return (
    <>
      <Board game={game} asGraph={asGraph} marks={marks} {...(locked ? {} : { tap, move })} />
      {state.analysis && <LiveFindings game={game} />}
      <div class={selected ? "stack workbench busy" : "stack workbench"} hidden={locked}>
        <div class="row">
          <select
            ref={chooser}
            class="grow"
            aria-label="Part to edit"
            value={parts.findIndex((part) => samePart(selected, part))}
            onChange={({ currentTarget }) => select(parts[Number(currentTarget.value)])}
          >
            <option value={-1}>Choose a part…</option>
            {parts.map((part, place) => (
              <option key={`${part.part} ${part.index}`} value={place}>
                {partName(game, part)}
              </option>
            ))}
          </select>
          <Button
            label="Remove"
            disabled={!selected}
            onClick={() => selected && edit({ type: "remove", ...selected })}
          />
          <div class="row additions">
            <Button
              look="quiet"
              label="Add location"
              onClick={() => edit(newNode(game, "location"))}
            />
            <Button look="quiet" label="Add object" onClick={() => edit(newNode(game, "object"))} />
          </div>
        </div>
        <div class="row inspector">
          {!selected && (
            <small>Tap a location, an object or a line to change it. Drag to rearrange.</small>
          )}
          {selected && !drawing && (
            <Inspector game={game} selected={selected} edit={edit} draw={setPending} />
          )}
          {drawing && (
            <TargetChooser
              game={game}
              question={QUESTIONS[drawing]}
              targets={targets}
              done={(index) => {
                if (index !== undefined) tap({ part: "node", index });
                setPending(undefined);
                refocus();
              }}
            />
          )}
        </div>
      </div>
    </>
  );
}

interface ChooserProps {
  readonly game: Game;
  readonly question: string;
  readonly targets: readonly number[];
  /** With nothing, the wire is abandoned. */
  done(target?: number): void;
}

function TargetChooser({ game, question, targets, done }: ChooserProps) {
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => list.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <strong class="grow">{targets.length > 0 ? question : "Add an object first."}</strong>
      <select ref={list} aria-label="Other end">
        {targets.map((node) => (
          <option key={node} value={node}>
            {game.nodes[node].name}
          </option>
        ))}
      </select>
      <Button
        label="Join"
        disabled={targets.length === 0}
        onClick={() => done(Number(list.current?.value))}
      />
      <Button look="quiet" label="Cancel" onClick={() => done()} />
    </>
  );
}
