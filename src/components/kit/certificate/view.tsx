/** The view of any certificate activity: a board, the answers to choose from, and their tools. */
import { useRef, useState } from "preact/hooks";
import { proofIn } from "../../../activities/kit/certificate/play.ts";
import type { AnyTool, Spec } from "../../../activities/kit/certificate/spec.ts";
import {
  givenOf,
  type Move,
  offeredClaims,
  type State,
} from "../../../activities/kit/certificate/state.ts";
import { linkName, type Mark } from "../../../activities/kit/certificate/tools/tool.ts";
import type { ViewProps } from "../../widget.ts";
import { Button } from "../button.tsx";
import { NetworkBoard } from "../graph/network-board.tsx";
import { Tabs } from "../tabs.tsx";
import { EvidenceField } from "./evidence-field.tsx";
import { evidenceLooks } from "./looks.ts";
import { useTaps } from "./taps.ts";
import { AmountField, GroupChips } from "./values.tsx";

/** The claim and the tool on show: the student's choice, until a move is made with another. */
function useChoice(spec: Spec, state: State) {
  const [choice, setChoice] = useState<{ claim: string; tool?: string; work: State["work"] }>();
  const isFresh = choice?.work === state.work && proofIn(spec, state).length === 0;
  const wanted = isFresh ? choice.tool : state.tool;
  const offered = offeredClaims(spec, givenOf(state)).map(([name]) => name);
  const names = [isFresh ? undefined : state.judged?.claim, choice?.claim, ...offered];
  const fits = (name: string) =>
    wanted === undefined || spec.claims[name].evidence.some((tool) => tool.name === wanted);
  const name = names.filter((each) => each !== undefined).find(fits) ?? offered[0];
  const claim = spec.claims[name];
  return {
    offered,
    name,
    claim,
    tool: claim.evidence.find((tool) => tool.name === wanted) ?? claim.evidence[0],
    choose: (claim: string, tool?: string) => setChoice({ claim, tool, work: state.work }),
  };
}

export function CertificateView(props: ViewProps<State, Move> & { spec: Spec }) {
  const { spec, state, locked, hint, play } = props;
  const given = givenOf(state);
  const panel = useRef<HTMLDivElement>(null);
  const { offered, name, claim, tool, choose } = useChoice(spec, state);
  const [group, setGroup] = useState(0);
  const mark = (made: Mark) => play({ type: "mark", tool: tool.name, ...made });
  const { waiting, release, board } = useTaps(tool, given, group, mark);

  const flaw = state.judged?.claim === name ? state.judged.flaw : undefined;
  const looks = evidenceLooks(claim.evidence, state, flaw);
  const lit = hint?.move?.type === "mark" ? hint.move.edge : waiting?.edge;
  const [, ...argument] = proofIn(spec, state);

  /** Typed evidence is laid first, so that what is checked is what the student sees. */
  function check(): void {
    const unread = panel.current?.querySelector<HTMLElement>(".evidence [aria-invalid=true]");
    for (const form of panel.current?.querySelectorAll<HTMLFormElement>("form.evidence") ?? []) {
      form.requestSubmit();
    }
    if (unread) unread.focus();
    else play({ type: "claim", claim: name });
  }

  function giveAmount(value: string): boolean {
    const isTaken = mark({ ...waiting, value });
    if (isTaken) release();
    return isTaken;
  }

  return (
    <div class="certificate board-and-panel">
      <NetworkBoard
        label="The graph"
        network={{ ...state.network, positions: state.positions }}
        locked={locked}
        pointedAt={hint?.focus}
        vertexLook={looks.vertexLook}
        linkLook={(edge) => ({
          ...looks.linkLook?.(edge),
          ...(edge === lit && { glow: "var(--accent)" }),
        })}
        onMove={(vertex, to) => play({ type: "move", vertex, to })}
        {...board}
      />
      <div class="stack" ref={panel}>
        {argument.length > 0 ? (
          <p class="written-proof">
            <strong>Proof.</strong> {argument.join(" ")} <span aria-hidden="true">∎</span>
          </p>
        ) : (
          <>
            {offered.length > 1 && (
              <Tabs
                label="Your answer"
                tabs={offered.map((each) => [each, spec.claims[each].label])}
                current={name}
                choose={choose}
              />
            )}
            <p>{claim.asks(given)}</p>
            {claim.evidence.length > 1 && (
              <Tabs
                label="What a tap marks"
                tabs={claim.evidence.map((each) => [each.name, each.label])}
                current={tool.name}
                choose={(next) => choose(name, next)}
              />
            )}
            {tool.value === "group" && (
              <GroupChips count={groupsToOffer(tool, state)} current={group} choose={setGroup} />
            )}
            {waiting && !locked ? (
              <AmountField
                key={JSON.stringify(waiting)}
                {...labelled(tool, state, waiting)}
                give={giveAmount}
              />
            ) : (
              <small class="instruction">{tool.instruction(given, state.work[tool.name])}</small>
            )}
            {claim.evidence.map((each) => (
              <EvidenceField
                key={each.name}
                tool={each}
                {...{ state, locked, play }}
                choose={() => choose(name, each.name)}
              />
            ))}
            <div class="row">
              <Button look="primary" label="Check" disabled={locked} onClick={check} />
            </div>
          </>
        )}
      </div>
    </div>
  );
}

/** Every group that is in use, and one more. */
function groupsToOffer(tool: AnyTool, state: State): number {
  const given = givenOf(state);
  const groups = given.labels.map(
    (_, v) => tool.atVertex?.(given, state.work[tool.name], v)?.group ?? 0,
  );
  return Math.min(given.order, Math.max(...groups) + 2);
}

function labelled(tool: AnyTool, state: State, { vertex, edge = 0 }: Mark) {
  const [given, work] = [givenOf(state), state.work[tool.name]];
  return vertex === undefined
    ? { name: linkName(given, edge), amount: tool.atEdge?.(given, work, edge)?.badge }
    : { name: given.labels[vertex], amount: tool.atVertex?.(given, work, vertex)?.badge };
}
