/** Why a claim was right, or wrong. */
import { useMemo } from "preact/hooks";
import { behaviour, cardNames } from "../../../activities/yeti/describe.ts";
import { comparisonIn, isUndecided } from "../../../activities/yeti/pairs.ts";
import { type Claim, type State, seriesOn } from "../../../activities/yeti/state.ts";
import { tex } from "../../../math/formula/tex.ts";
import { comparisonText, convergenceReason } from "../../../math/series/argument.ts";
import { Icon } from "../../kit/icons.tsx";
import { Lazy } from "../../kit/lazy.tsx";
import { Prose, Tex } from "../../kit/maths.tsx";

type PairClaim = Extract<Claim, { type: "pair" }>;

const ICONS = { right: "tick", wrong: "warning", unproved: "info" } as const;

function classText(state: State, card: number, name: string): string {
  return `${name} ${behaviour(state, card)}, since ${convergenceReason(seriesOn(state, card))}`;
}

function pairText(state: State, { pair, fault }: PairClaim): string {
  const [smaller, larger] = pair;
  const [sumA, sumB] = ["$\\sum a_n$", "$\\sum b_n$"];
  if (fault === "classes") {
    return `${classText(state, smaller, sumA)}. But ${classText(state, larger, sumB)}.`;
  }
  const [a, b] = pair.map((card) => seriesOn(state, card));
  const comparison = comparisonText(a, b, comparisonIn(state, pair));
  if (fault === "inequality") return comparison;
  if (fault === "equal") return `${comparison} Equal terms go only on a grey field.`;
  const [known, name, other] = a.converges ? [larger, sumB, sumA] : [smaller, sumA, sumB];
  const reason = classText(state, known, name);
  if (fault === "colour") {
    return `${reason}. So this pair needs a field of that class, or a grey one.`;
  }
  if (isUndecided(state, pair)) return `${comparison} The pair was allowed to stand.`;
  return `${comparison} ${reason}. So does ${other}.`;
}

function PairArgument({ state, claim }: { state: State; claim: PairClaim }) {
  const [a, b] = claim.pair.map((card) => seriesOn(state, card));
  const comparison = comparisonIn(state, claim.pair);
  const refutation = comparison.status === "refuted" ? comparison : undefined;
  const standing = comparison.status === "undecided" ? "unproved" : "right";
  const tone = claim.fault ? "wrong" : standing;
  const relation = {
    equal: "=",
    proved: "\\le",
    refuted: "\\not\\le",
    undecided: "\\overset?\\le",
  };
  return (
    <div class={`argument ${tone}`}>
      <div class="grow">
        <p class="claim">
          <Icon name={ICONS[tone]} />
          <Tex
            tex={`a_n = ${tex(a.term)} \\;${relation[comparison.status]}\\; ${tex(b.term)} = b_n`}
          />
        </p>
        <p>
          <Prose text={pairText(state, claim)} />
        </p>
      </div>
      {claim.fault && !refutation?.isRemote && (
        <Lazy key={claim.pair.join()} load={() => import("./terms-plot.tsx")}>
          {({ TermsPlot }) => <TermsPlot a={a} b={b} broken={refutation?.at} />}
        </Lazy>
      )}
    </div>
  );
}

function Argument({ state, claim }: { state: State; claim: Claim }) {
  if (claim.type === "pair") return <PairArgument state={state} claim={claim} />;
  const name = `The series on ${cardNames(state, [claim.card])}`;
  return (
    <div class={`argument ${claim.isRight ? "right" : "wrong"}`}>
      <Icon name={claim.isRight ? "tick" : "warning"} />
      <p class="grow">
        <Prose text={`${classText(state, claim.card, name)}.`} />
      </p>
    </div>
  );
}

export function Arguments({ state, claims }: { state: State; claims: readonly Claim[] }) {
  // Finding a benchmark is a proof, which need not be done again whenever a card is picked up.
  const key = JSON.stringify(claims);
  const drawn = useMemo(
    () =>
      claims.map((claim) => <Argument key={JSON.stringify(claim)} state={state} claim={claim} />),
    [state, key],
  );
  return <>{drawn}</>;
}
