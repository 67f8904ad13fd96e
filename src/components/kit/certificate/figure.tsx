import { proofIn } from "../../../activities/kit/certificate/play.ts";
import type { CertificateRules } from "../../../activities/kit/certificate/rules.ts";
import type { Spec } from "../../../activities/kit/certificate/spec.ts";
import type { State } from "../../../activities/kit/certificate/state.ts";
import type { FigureProps } from "../../widget.ts";
import { NetworkPicture } from "../graph/links.tsx";
import { evidenceLooks, pictureOf } from "./looks.ts";

/** The figure of a certificate activity: its graph, and in an answer key the evidence and the proof. */
export function certificateFigure<Own, Terms>(activity: CertificateRules<Own, Terms>) {
  const spec = activity.spec as Spec;
  return function Figure({ state }: FigureProps<unknown, unknown, State>) {
    const tools = spec.claims[state.judged?.claim ?? ""]?.evidence ?? [];
    const [, ...argument] = proofIn(spec, state);
    return (
      <>
        <NetworkPicture network={pictureOf(spec, tools, state)} {...evidenceLooks(tools, state)} />
        {argument.length > 0 && <p>{argument.join(" ")}</p>}
      </>
    );
  };
}
