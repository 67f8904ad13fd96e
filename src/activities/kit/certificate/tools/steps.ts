/** A tool that runs an algorithm or an argument by hand. Each step is judged as it is taken. */
import * as v from "valibot";
import { amountText } from "../../../../math/graphs/links.ts";
import { refuseUnless } from "../../moves.ts";
import { markSchema } from "./things.ts";
import {
  type Board,
  type Flaw,
  linkName,
  type Mark,
  type Showing,
  type Tool,
  vertexName,
} from "./tool.ts";
import { Typed } from "./typed.ts";

export const MOST_STEPS = 20_000;

export type Steps = readonly Mark[];

/** `Run` is how far the steps have come. */
export interface Procedure<Run, Given>
  extends Showing<Run, Given>,
    Pick<Tool, "label" | "target" | "pattern"> {
  start(given: Given): Run;
  /** The run after a step, and what happened. A step that is not allowed has a flaw, and one that makes no sense is refused. */
  take(given: Given, run: Run, step: Mark): [Run, string] | Flaw;
  /** Whether a step only takes back the one before it. Neither is then written down. */
  cancels?(run: Run, step: Mark): boolean;
  /** By default a step is written as its vertex or edge, and then any "= 3". */
  writeStep?(given: Given, step: Mark): string;
  readStep?(given: Given, typed: Typed): Mark;
}

/** A wrong step is not taken. It waits in the text, with any that were typed after it. */
export interface Fault {
  readonly flaw: Flaw;
  readonly untaken: Steps;
}

type Work<Run> = Run & { readonly taken: Steps; readonly fault?: Fault };

export interface StepTool<Name extends string, Run, Given>
  extends Tool<Record<Name, Steps>, Work<Run>, Given> {
  /** Where these steps lead. */
  runOf(given: Given, steps?: Steps): Work<Run>;
}

export function steps<Name extends string, Run extends object, Given extends Board>(
  name: Name,
  procedure: Procedure<Run, Given>,
): StepTool<Name, Run, Given> {
  const { start, take, writeStep = usualText, readStep = usualReader(procedure) } = procedure;
  const replayed = new WeakMap<Steps, Work<Run>>();

  function after(given: Given, from: Run, earlier: Steps, further: Steps): [Work<Run>, string] {
    const taken = [...earlier];
    let [run, event] = [from, ""];
    let fault: Fault | undefined;
    for (const [i, { vertex, edge, value }] of further.entries()) {
      const step = onlyGiven({ vertex, edge, value });
      const outcome = take(given, run, step);
      if ("says" in outcome) {
        fault = { flaw: outcome, untaken: further.slice(i) };
        event = "That step was not taken.";
        break;
      }
      if (procedure.cancels?.(run, step)) taken.pop();
      else taken.push(step);
      [run, event] = outcome;
    }
    const work = { ...run, taken, fault };
    replayed.set(taken, work);
    return [work, event];
  }

  const runOf = (given: Given, all: Steps = []) =>
    replayed.get(all) ?? after(given, start(given), [], all)[0];

  return {
    ...procedure,
    name,
    fields: { [name]: v.pipe(v.array(markSchema), v.maxLength(MOST_STEPS)) },
    runOf,
    blank: (given) => runOf(given),
    lay: (given, evidence) => after(given, start(given), [], evidence[name])[0],
    evidence: ({ taken }) => ({ [name]: taken }) as Record<Name, Steps>,
    flaw: ({ fault }) => fault?.flaw,

    mark(given, work, step) {
      refuseUnless(step.to === undefined, "Tap one thing at a time.");
      const [next, event] = after(given, work, work.taken, [step]);
      // A wrong tap is shown its flaw, and leaves no text to rub out.
      return [{ ...next, fault: next.fault && { ...next.fault, untaken: [] } }, event];
    },

    write: (given, { taken, fault }) =>
      [...taken, ...(fault?.untaken ?? [])]
        .map((step) => writeStep(given, step))
        .join(", ")
        .replace(/, ([=→!])/g, " $1"),

    read(given, text) {
      const typed = new Typed(text, given.labels);
      const read: Mark[] = [];
      while (typed.more()) read.push(readStep(given, typed));
      return { [name]: read as Steps } as Record<Name, Steps>;
    },

    towards(given, work, goal) {
      const isOnTheWay = ({ taken }: Work<Run>) =>
        taken.every((step, i) => JSON.stringify(step) === JSON.stringify(goal.taken[i]));
      const back: Mark[] = [];
      let here = work;
      while (!isOnTheWay(here)) {
        const last = here.taken[here.taken.length - 1];
        if (!procedure.cancels?.(here, last)) return undefined;
        back.push(last);
        [here] = after(given, here, here.taken, [last]);
      }
      return [...back, ...goal.taken.slice(here.taken.length)];
    },
  };
}

const onlyGiven = (step: Mark): Mark => JSON.parse(JSON.stringify(step));

function usualText(board: Board, { vertex, edge, value }: Mark): string {
  const parts = [
    vertex === undefined ? [] : vertexName(board, vertex),
    edge === undefined ? [] : linkName(board, edge),
    value === undefined ? [] : `= ${amountText(value ?? 0)}`,
  ];
  return parts.flat().join(" ");
}

function usualReader({ target }: Pick<Tool, "target">) {
  return (board: Board, typed: Typed): Mark => {
    if (target === "edge") return { edge: typed.edge(board, []) };
    const vertex = typed.vertex();
    if (target === "either" && typed.take(/^[-–—−]+/)) {
      return { edge: typed.edgeBetween(board, [vertex, typed.vertex()], []) };
    }
    return typed.take(/^[=:]/) ? { vertex, value: typed.amount() } : { vertex };
  };
}
