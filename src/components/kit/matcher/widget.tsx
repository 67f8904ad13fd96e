import type { Move, Posing, State } from "../../../activities/kit/matcher/state.ts";
import type { ViewProps } from "../../widget.ts";
import { Help } from "./help.tsx";
import match from "./match/match.css";
import matcher from "./matcher.css";
import { prepare } from "./prepare.ts";
import { type LoadProof, MatcherView } from "./view.tsx";

/** All of a matcher's widget but its rules. Each activity has its own way to show a proof. */
export function matcherWidget<Puzzle extends Posing>(loadProof: LoadProof<Puzzle>) {
  const View = (props: ViewProps<State<Puzzle>, Move>) => (
    <MatcherView {...props} loadProof={loadProof} />
  );
  return { View, Help, prepare, styles: [matcher, match] };
}
