/** A board on which to draw a graph. */
import { useState } from "preact/hooks";
import type { Point } from "../../../../math/geometry.ts";
import type { Drawing } from "../../../../math/graphs/drawing.ts";
import { type Edge, hasEdge } from "../../../../math/graphs/graph.ts";
import { emptiestPoint, type Sketch } from "../../../../math/graphs/sketch.ts";
import { Button } from "../../button.tsx";
import { type BoardProps, GraphBoard } from "../board.tsx";
import { LayoutTools } from "../layout-tools.tsx";
import { type Selection, selectedVertex } from "../selection.ts";

export interface Strokes {
  addVertex(at: Point): void;
  removeVertex(vertex: number): void;
  toggleEdge(edge: Edge): void;
  move(vertex: number, to: Point): void;
  arrange(positions: Drawing): void;
}

interface Props extends Pick<BoardProps, "locked" | "pointedAt" | "vertexLook" | "onMerge"> {
  readonly sketch: Sketch;
  readonly strokes: Strokes;
}

export function SketchPad({ sketch, strokes, locked, ...looks }: Props) {
  const [picked, setPicked] = useState<{ selection: Selection; among: Sketch["edges"] }>();
  // Any change to the graph may renumber it, and so ends the selection.
  const selection = picked?.among === sketch.edges ? picked.selection : undefined;
  const select = (next?: Selection) => setPicked(next && { selection: next, among: sketch.edges });
  const held = selectedVertex(selection);

  function tapVertex(vertex: number): void {
    select(held === undefined ? { vertex } : undefined);
    if (held !== undefined && held !== vertex) strokes.toggleEdge([held, vertex]);
  }

  function tapPoint(point: Point): void {
    select();
    if (held === undefined) strokes.addVertex(point);
    else strokes.move(held, point);
  }

  function remove(target: Selection | undefined): void {
    if (target && "edge" in target) strokes.toggleEdge(target.edge);
    else if (target) strokes.removeVertex(target.vertex);
  }

  function onKey(key: string, vertex: number): boolean {
    if (key !== "Delete" && key !== "Backspace") return false;
    remove(selection ?? { vertex });
    return true;
  }

  return (
    <div class="stack">
      <GraphBoard
        label="Your graph"
        scene={sketch}
        locked={locked}
        selection={selection}
        onTapVertex={tapVertex}
        onTapEdge={(edge) => select({ edge })}
        onTapPoint={tapPoint}
        onMove={strokes.move}
        onMerge={(edge) => hasEdge(sketch, edge) || strokes.toggleEdge(edge)}
        onKey={onKey}
        {...looks}
      >
        {sketch.edges.length === 0 && (
          <text class="invitation" x="50%" y={sketch.order === 0 ? "50%" : "96%"}>
            {sketch.order < 2 ? "Tap the board to add a vertex" : "Tap two vertices to join them"}
          </text>
        )}
      </GraphBoard>
      <div class="row tools">
        <Button
          look="quiet"
          label="Add a vertex"
          disabled={locked}
          onClick={() => strokes.addVertex(emptiestPoint(sketch.positions))}
        />
        <Button
          look="quiet"
          label="Delete"
          disabled={locked || !selection}
          onClick={() => remove(selection)}
        />
        <LayoutTools
          scene={sketch}
          locked={locked}
          only={["Relax", "Fit"]}
          arrange={strokes.arrange}
        />
      </div>
    </div>
  );
}
