import { rules } from "../../../activities/poset/rules.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";

export default certificateWidget(
  rules,
  <p>
    One element is <strong>below</strong> another if a path of edges goes up from the one to the
    other. In a <strong>chain</strong>, of any two elements one is below the other. In an{" "}
    <strong>antichain</strong>, none is. The <strong>width</strong> is the size of a largest
    antichain, and the <strong>height</strong> that of a largest chain.
  </p>,
);
