import { rules } from "../../../activities/flow/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    The number on an edge is its <strong>capacity</strong>, and 2/5 means that it carries 2 of a
    possible 5. In a <strong>flow</strong>, as much goes out of a vertex as comes in, but for the
    source and the sink. A <strong>cut</strong> is a set of vertices with the source and without the
    sink. No flow can be larger than the capacity of the edges that leave it. The{" "}
    <strong>residual graph</strong> shows how much more could go each way.
  </p>,
);
