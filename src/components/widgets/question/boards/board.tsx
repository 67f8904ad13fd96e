/** The ways to draw an answer. A page fetches them only for a question that has one. */
import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../../../activities/question/kinds/board.ts";
import graphStyles from "../../../kit/graph/board.css";
import { useServices } from "../../../shell/services.ts";
import type { FieldProps } from "../field.ts";
import styles from "./boards.css";
import { GraphPad } from "./graph.tsx";
import { RelationPad } from "./relation.tsx";
import { VennPad } from "./venn.tsx";

export function DrawingBoard({ task: board, ...rest }: FieldProps<Board>) {
  const { addStyles } = useServices();
  useLayoutEffect(() => {
    for (const css of [graphStyles, styles]) addStyles(css);
  }, [addStyles]);

  if (board.as === "venn") return <VennPad {...rest} task={board} />;
  return "from" in board ? <RelationPad {...rest} task={board} /> : <GraphPad {...rest} task={board} />;
}
