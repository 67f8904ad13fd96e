import type { ComponentChildren } from "preact";
import type { CertificateRules } from "../../../activities/kit/certificate/rules.ts";
import type { Spec } from "../../../activities/kit/certificate/spec.ts";
import type { Move, Puzzle, State } from "../../../activities/kit/certificate/state.ts";
import type {
  NetworkInputs,
  NetworkOptions,
} from "../../../activities/kit/graphs/network-source.ts";
import type { ActivityWidget } from "../../widget.ts";
import board from "../graph/board.css";
import { networkEditor } from "../graph/editor/offer.tsx";
import { Lazy } from "../lazy.tsx";
import styles from "./certificate.css";
import { CertificateView } from "./view.tsx";

/** The widget of a certificate activity. `help` explains its terms to a newcomer. */
export function certificateWidget<Own extends object, Terms extends object>(
  activity: CertificateRules<Own, Terms>,
  help: ComponentChildren = <p>{activity.summary}</p>,
): ActivityWidget<NetworkOptions & Own, NetworkInputs, Puzzle<Terms>, State<Terms>, Move> {
  const spec = activity.spec as Spec;
  return {
    rules: activity,
    View: (props) => <CertificateView {...props} spec={spec} />,
    Help: () => (
      <Lazy load={() => import("./help.tsx")}>
        {({ CertificateHelp }) => <CertificateHelp>{help}</CertificateHelp>}
      </Lazy>
    ),
    styles: [board, styles],
    editor: networkEditor({
      features: spec.keeps ?? [],
      network: ({ network, positions }) => ({ ...network, positions }),
      optionsFor: activity.withGraph,
    }),
  };
}
