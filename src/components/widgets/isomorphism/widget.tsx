import { rules } from "../../../activities/isomorphism/rules.ts";
import { fit } from "../../../math/graphs/board.ts";
import { certificateWidget } from "../../kit/certificate/widget.tsx";
import { networkEditor } from "../../kit/graph/editor/offer.tsx";

const widget = certificateWidget(
  rules,
  <p>
    Two graphs are <strong>isomorphic</strong> if their vertices can be paired so that two are
    joined exactly when their partners are. An <strong>invariant</strong> is anything that
    isomorphic graphs must share. A <strong>component</strong> is a connected piece, and the{" "}
    <strong>distance</strong> between two vertices is the least number of edges in a path between
    them.
  </p>,
);

export default {
  ...widget,
  // The reader draws the first graph, and a second is generated.
  editor: networkEditor({
    features: [],
    network: ({ network: { labels, links }, positions, terms: { split } }) => ({
      labels: labels.slice(0, split),
      links: links.filter(({ ends }) => ends[0] < split),
      positions: fit(positions.slice(0, split)),
    }),
    optionsFor: rules.withGraph,
  }),
} satisfies typeof widget;
