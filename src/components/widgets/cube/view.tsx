import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { turnCount } from "../../../activities/cube/describe.ts";
import { isSolved, rules } from "../../../activities/cube/rules.ts";
import type { State } from "../../../activities/cube/state.ts";
import { IDENTITY } from "../../../math/cube/cube.ts";
import { readFaces } from "../../../math/cube/faces.ts";
import { lengthOf, type Turn } from "../../../math/cube/turns.ts";
import { Button } from "../../kit/button.tsx";
import type { ViewProps } from "../../widget.ts";
import { painterFor } from "./paint.ts";
import { homeColour } from "./stage/painting.ts";
import { Stage } from "./stage/stage.tsx";
import { TurnButtons } from "./stage/turn-buttons.tsx";
import { Workbench } from "./stage/workbench.tsx";
import { TypedTurns } from "./typed-turns.tsx";

const NO_TURNS: readonly Turn[] = [];

export function View({ state, locked, hint, upcoming, play }: ViewProps<State, Turn>) {
  const [goal, setGoal] = useState(state.goal);
  const [tint, setTint] = useState(state.tint);
  const [preview, setPreview] = useState(false);
  const paint = useMemo(() => painterFor(state, tint), [state.words, tint]);
  const hasWords = state.mode !== "classic";
  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => setPreview(false), [state, advised]);

  /** Stops early if the cube is solved on the way. */
  function playAll(turns: readonly Turn[]): void {
    let reached = state;
    for (const turn of turns) {
      if (locked || isSolved(reached) || !play(turn)) return;
      reached = rules.apply(reached, turn);
    }
  }
  const turn = (chosen: Turn) => playAll([chosen]);

  const panels = {
    Aids: (
      <div class="row aids">
        {hasWords && <Toggle label="Goal words" on={goal} set={setGoal} />}
        {hasWords && <Toggle label="Colours" on={tint} set={setTint} />}
        <Toggle label="Preview" on={preview} set={setPreview} />
      </div>
    ),
    Faces: <TurnButtons kind="faces" locked={locked} advised={advised} turn={turn} />,
    Type: (
      <>
        <TurnButtons kind="rotations" locked={locked} turn={turn} />
        <TypedTurns locked={locked} play={playAll} />
      </>
    ),
  };
  const goalWords = hasWords && goal && <GoalWords state={state} tint={tint} />;

  return (
    <Workbench caption={goalWords} panels={panels} opening="Faces" turn={turn}>
      {preview ? (
        <Stage key="preview" locked start={IDENTITY} turns={NO_TURNS} paint={paint} turn={turn}>
          <p class="net-note">
            <strong>Preview</strong> of a solved cube
          </p>
        </Stage>
      ) : (
        <Stage start={state.scrambled} turns={state.turns} {...{ paint, locked, advised, turn }}>
          <Progress state={state} />
        </Stage>
      )}
    </Workbench>
  );
}

function Toggle({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }) {
  return <Button look="quiet" label={label} pressed={on} onClick={() => set(!on)} />;
}

function Progress({ state: { cube, read, turns, metric, depth } }: { state: State }) {
  return (
    <>
      <p class="net-note">
        <strong>{readFaces(cube, read).filter(Boolean).length} of 6</strong> faces solved
      </p>
      <p class="net-note">
        <span>{turnCount(lengthOf(turns, metric), metric)} made</span>
        {depth !== undefined && <small>The fewest possible is {depth}</small>}
      </p>
    </>
  );
}

function GoalWords({ state: { words, cube, read }, tint }: { state: State; tint: boolean }) {
  const spelt = readFaces(cube, read).map((reading) => reading?.word);
  return (
    <ul class="goal-words" aria-label="Goal words">
      {words.map((word, face) => (
        <li
          key={face}
          class={spelt.includes(word) ? "spelt" : undefined}
          style={tint ? { borderBottomColor: homeColour(4 * face) } : undefined}
        >
          {word}
          {spelt.includes(word) && <span class="unseen">, spelt</span>}
        </li>
      ))}
    </ul>
  );
}
