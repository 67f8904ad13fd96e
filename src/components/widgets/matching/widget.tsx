import { rules } from "../../../activities/matching/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    A <strong>matching</strong> is a set of edges that share no vertex. A <strong>cover</strong> is
    a set of vertices that touches every edge, so no matching is larger. <strong>Hall’s set</strong>{" "}
    is part of one row with fewer neighbours than members. A <strong>barrier</strong> is a set of
    vertices whose removal leaves more pieces of odd size than it has members. An{" "}
    <strong>augmenting path</strong> joins two unmatched vertices, by edges that are in turn outside
    the matching and inside it.
  </p>,
);
