import { rules } from "../../../activities/euler/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    A <strong>trail</strong> is a walk that uses no edge twice, though it may come back to a vertex.
    It is <strong>closed</strong> if it ends where it starts. The <strong>degree</strong> of a
    vertex is the number of edges at it, where a loop counts twice. If you get stuck with edges to
    spare, tap a vertex of your trail that still has one, and walk a detour back to it.
  </p>,
);
