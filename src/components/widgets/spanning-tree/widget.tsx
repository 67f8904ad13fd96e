import { rules } from "../../../activities/spanning-tree/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    A <strong>spanning tree</strong> is a set of edges that joins all the vertices and has no cycle.
    Its <strong>weight</strong> is the sum of the numbers on its edges.{" "}
    <strong>Kruskal’s algorithm</strong> always takes a lightest edge that closes no cycle.{" "}
    <strong>Prim’s algorithm</strong> grows one tree, by a lightest edge to a new vertex.
  </p>,
);
