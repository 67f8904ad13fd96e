import { rules } from "../../../activities/shortest-path/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    The <strong>length</strong> of a path is the sum of the numbers on its edges. Labels prove that
    a path is shortest if the start has 0, the end has the path’s length, and no edge offers a way
    to a vertex that is shorter than its label. The true distances always do that.{" "}
    <strong>Dijkstra’s algorithm</strong> settles the nearest vertex that is left, and then tries it
    as a way to each of its neighbours.
  </p>,
);
