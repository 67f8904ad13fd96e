/** The side on which a graph is proved outerplanar, by seating its vertices round a circle. */
import { useMemo, useState } from "preact/hooks";
import { distance, type Point } from "../../../math/geometry.ts";
import { crossingChords, reseated } from "../../../math/graphs/minors/circle.ts";
import { leastBy } from "../../../math/lists.ts";
import { Button } from "../../kit/button.tsx";
import { GraphBoard } from "../../kit/graph/board.tsx";
import { countFaults, useFaults } from "../../kit/graph/faults.tsx";
import { Rim, seated } from "./circle.tsx";
import type { PanelProps } from "./view.tsx";

const TURNS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

export function Panel({ state: { graph, circle }, locked, hint, upcoming, play }: PanelProps) {
  const [held, setHeld] = useState<number>();
  // The board animates each new list of positions, so a drag that changes no seat slides back too.
  const [drops, setDrops] = useState(0);
  const positions = useMemo(() => seated(circle), [circle, drops]);
  const scene = { ...graph, positions };
  const faults = useFaults(scene);
  const advised = upcoming ?? hint?.move;

  /** An order with no crossing is the whole proof, so the move that reaches one also offers it. */
  function sit(vertex: number, seat: number): void {
    setHeld(undefined);
    if (circle[seat] === vertex || !play({ type: "seat", vertex, seat })) return;
    if (!crossingChords(graph, reseated(circle, vertex, seat))) claim();
  }

  const claim = () => play({ type: "claim", method: "drawing" });

  function drop(vertex: number, point: Point): void {
    setDrops(drops + 1);
    sit(vertex, leastBy(circle.keys(), (seat) => distance(point, positions[circle[seat]])) ?? 0);
  }

  function onKey(key: string, vertex: number): boolean {
    if (!Object.hasOwn(TURNS, key)) return false;
    sit(vertex, (circle.indexOf(vertex) + TURNS[key] + circle.length) % circle.length);
    return true;
  }

  function vertexLook(vertex: number) {
    const next = circle[(circle.indexOf(vertex) + 1) % circle.length];
    return { says: `Next clockwise is ${graph.labels[next]}` };
  }

  return (
    <div class="side drawing">
      <div class="caption">
        <strong>Yes? Reorder it</strong>
        <span class={faults.found.length === 0 ? "tally met" : "tally"}>
          {countFaults(faults.found)}
        </span>
      </div>
      <GraphBoard
        label="The graph round a circle"
        scene={scene}
        locked={locked}
        faults={faults}
        pointedAt={hint?.focus}
        ghost={
          advised?.type === "seat"
            ? { vertex: advised.vertex, to: positions[circle[advised.seat]] }
            : undefined
        }
        selection={held === undefined ? undefined : { vertex: held }}
        vertexLook={vertexLook}
        onTapVertex={(v) => (held === undefined ? setHeld(v) : sit(held, circle.indexOf(v)))}
        onMove={drop}
        onKey={onKey}
      >
        <Rim />
      </GraphBoard>
      <div class="controls">
        <div class="row claims">
          <Button
            look={faults.found.length === 0 ? "primary" : "plain"}
            label="It is outerplanar"
            disabled={locked}
            onClick={claim}
          />
        </div>
      </div>
      <small class="coach">
        Drag a vertex to another’s seat, or tap one and then the other, until no chords cross. The
        keys + and − move a vertex by one seat.
      </small>
    </div>
  );
}
