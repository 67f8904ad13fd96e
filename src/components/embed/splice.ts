/** Tells the page round an iframe its height, score and state, by the SPLICE protocol. */
import * as v from "valibot";
import type { PlayproofElement } from "./element.ts";

const stateSchema = v.object({
  format: v.literal(1),
  best: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  attempt: v.unknown(),
  /** An attempt that no longer replays. */
  kept: v.optional(v.unknown()),
});

type State = v.InferOutput<typeof stateSchema>;

/** Some hosts hand the state back as text. */
const givenSchema = v.union([stateSchema, v.pipe(v.string(), v.parseJson(), stateSchema)]);

let sent = 0;

/** Nothing in a message is secret from the page that chose to hold the iframe. */
function send(subject: string, fields: object = {}): string {
  const id = `playproof-${Date.now().toString(36)}-${++sent}`;
  parent.postMessage({ subject, message_id: id, ...fields }, "*");
  return id;
}

export function speakSplice(widget: PlayproofElement): void {
  const resize = () =>
    send("lti.frameResize", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(resize).observe(document.body);

  const record = () => widget.record().catch(() => undefined);
  let hosted: State | undefined;
  let best = 0;
  let kept: unknown;
  let hasActed = false;
  /** What the widget opens with may be another student's, so only what is done after that is reported. */
  let settling: Promise<unknown> | undefined;
  const opening = record();

  function settle(work: Promise<unknown>): void {
    settling = work;
    work.finally(() => {
      if (settling === work) settling = undefined;
    });
  }

  async function report(): Promise<void> {
    const { mark = 0, attempt } = (await record()) ?? {};
    if (!attempt) return;
    best = Math.max(best, mark);
    send("SPLICE.reportScoreAndState", { score: best, state: { format: 1, best, attempt, kept } });
  }

  /** A host that answers keeps the work, and this browser's storage is then left out of it. */
  async function takeUp(state: State | undefined): Promise<void> {
    const isOwn = hasActed && !(await opening)?.attempt.moves.length;
    const own = isOwn ? (await record())?.attempt : undefined;
    best = state?.best ?? 0;
    widget.dataset.unkept = "";
    for (const attempt of [state?.kept, state?.attempt, own].filter(Boolean)) {
      await widget.restore(attempt).catch(() => {
        kept = attempt;
      });
    }
    await widget.ready;
    if (hasActed) await report();
  }

  // A host may answer twice, or never.
  const request = send("SPLICE.getState");
  addEventListener("message", ({ source, data }) => {
    const isAnswer =
      source === parent &&
      data?.subject === "SPLICE.getState.response" &&
      (data.message_id ?? request) === request;
    if (!isAnswer || hosted) return;
    const state = v.parse(v.fallback(v.optional(givenSchema), undefined), data.state);
    hosted = state;
    settle(Promise.resolve(settling).then(() => takeUp(state)));
  });

  settle(opening);
  widget.addEventListener("input", () => {
    if (settling) return;
    hasActed = true;
    void report();
  });
}
