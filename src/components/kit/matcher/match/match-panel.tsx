/** The boards, a page of sizes at a time. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Move, markOn, type State } from "../../../../activities/kit/matcher/state.ts";
import { range } from "../../../../math/lists.ts";
import type { ViewProps } from "../../../widget.ts";
import { Button } from "../../button.tsx";
import { Tabs } from "../../tabs.tsx";
import { Board, type Drawings, footprintOf } from "./board.tsx";
import { type Page, pageOf, paginate } from "./pages.ts";
import { useRoom } from "./room.ts";

interface Props extends ViewProps<State, Move> {
  showProof(): void;
}

const AS_TEXT: Drawings = { from: "text", to: "text" };

export function MatchPanel({ showProof, ...props }: Props) {
  const { state, verdict, locked } = props;
  const { from, to, boards, matches } = state;
  const [drawn, setDrawn] = useState(true);
  const [together, setTogether] = useState(false);
  const [board, turnTo] = useBoardInView(props);
  const { ruler, room } = useRoom();

  const drawings = drawn ? { from: from.drawing, to: to.drawing } : AS_TEXT;
  const footprints = useMemo(
    () => boards.map((each) => footprintOf(each, drawings)),
    [boards, drawn],
  );
  const pages = paginate(footprints, room);
  const whole = pageOf(range(boards.length), footprints, room);
  const page = (!together && pages.find((each) => each.boards.includes(board))) || whole;
  // The solution turns pages, and its buttons must stay under the pointer.
  const height = props.upcoming ? Math.max(...pages.map((each) => each.height)) : page.height;

  const isDone = (each: Page) => each.boards.every((b) => !matches[b].includes(undefined));
  const sizesOn = (each: Page) => each.boards.map((b) => boards[b].size.n).join(", ");
  const onward = isDone(page) && !locked ? pages.find((each) => !isDone(each)) : undefined;

  function choose(name: string): void {
    setTogether(name === "all");
    if (name !== "all") turnTo(Number(name));
  }

  const tabs = pages.map((each, i) => {
    const opening = i === 0 || pages.length < 4 ? "n = " : "";
    return [String(each.boards[0]), opening + sizesOn(each)] as const;
  });

  return (
    <div class="stack match">
      <div ref={ruler} class="ruler" />
      {pages.length > 1 && (
        <Tabs
          label="Sizes on show"
          tabs={[...tabs, ["all", "All"]]}
          current={together ? "all" : String(page.boards[0])}
          choose={choose}
        />
      )}
      <div
        class="boards"
        style={{ "--zoom": page.zoom, minHeight: `${Math.min(height, room.height)}em` }}
      >
        {page.boards.map((b) => (
          <Board
            key={b}
            {...props}
            index={b}
            drawings={drawings}
            footprint={footprints[b]}
            atOnce={page.atOnce}
          />
        ))}
      </div>
      <div class="row onward">
        {onward && (
          <Button
            look="primary"
            label={`Go on to n = ${sizesOn(onward)}`}
            onClick={() => turnTo(onward.boards[0])}
          />
        )}
        {verdict.status === "solved" && (
          <Button look="primary" label="See the proof" onClick={showProof} />
        )}
        <small class="grow">{!onward && advice(props)}</small>
        <label class="field">
          <input type="checkbox" checked={drawn} onChange={() => setDrawn(!drawn)} />
          {from.drawing === "young" || to.drawing === "young" ? "Diagrams" : "Pictures"}
        </label>
      </div>
    </div>
  );
}

function advice({ state, locked }: ViewProps<State, Move>): string {
  const { puzzle, latest, program, matches } = state;
  if (latest === "program" && program?.check.kind === "pass") return "Your program makes this map.";
  if (locked) return "";
  if (!puzzle.methods.includes("matching"))
    return "Try ideas here. A matching alone will not count.";
  return matches.flat().includes(undefined)
    ? "Drag a loose card under its partner, or tap the two in turn."
    : "To change a pair, drag its lower card to another place.";
}

/** A board that must be on show. It follows undo, hints and the solution to where they point. */
function useBoardInView({ state, hint, upcoming }: ViewProps<State, Move>) {
  const { boards, matches } = state;
  const [board, turnTo] = useState(() => {
    const unfinished = matches.findIndex((partners) => partners.includes(undefined));
    return unfinished < 0 ? boards.length - 1 : unfinished;
  });
  const follow = (found: number) => found >= 0 && turnTo(found);

  const before = useRef(matches);
  useLayoutEffect(() => {
    follow(matches.findIndex((partners, b) => partners.join() !== before.current[b].join()));
    before.current = matches;
  }, [matches]);

  useLayoutEffect(() => {
    if (upcoming && "size" in upcoming) {
      follow(boards.findIndex(({ size }) => size.n === upcoming.size));
    }
  }, [upcoming]);

  useLayoutEffect(() => {
    const focus = hint?.focus;
    if (!focus) return;
    const hasWrongPair = (partners: State["matches"][number], b: number) =>
      partners.some((to, from) => markOn(focus, b, from, to) === false);
    follow(matches.findIndex(hasWrongPair));
  }, [hint]);

  return [board, turnTo] as const;
}
