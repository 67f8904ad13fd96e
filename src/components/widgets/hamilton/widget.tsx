import { rules } from "../../../activities/hamilton/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    A <strong>Hamilton cycle</strong> visits every vertex once and returns to its start. Without k
    vertices, it would fall into at most k pieces, and a <strong>Hamilton path</strong> into at most
    k + 1. <strong>Dirac’s theorem</strong> promises a cycle on n ≥ 3 vertices if every degree is at
    least n/2, and <strong>Ore’s</strong> if any two vertices that are not joined have degrees that
    add up to at least n. For a path, n − 1 will do in both. In a proof <strong>by cases</strong>, a
    vertex with two edges left must use them. A dead end is a vertex with fewer, or a cycle that
    closes too soon.
  </p>,
);
