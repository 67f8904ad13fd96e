/** An activity's view, with everything round it that activities have in common. */

import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { type Hint, RefusedMove } from "../../activities/activity.ts";
import { isGuarded, OUT_OF_TRIES } from "../../activities/exercise.ts";
import type { Play } from "../../activities/play.ts";
import { verbatim } from "../../text/verbatim.ts";
import { Button } from "../kit/button.tsx";
import { useJob } from "../kit/job.ts";
import { Lazy } from "../kit/lazy.tsx";
import type { ActivityWidget } from "../widget.ts";
import { Frame } from "./frame.tsx";
import { useSolution } from "./help/solution.ts";
import { FullNotice, KeptNotice, Notices, ShelfNotice } from "./notices.tsx";
import type { MenuPage } from "./panels/menu.tsx";
import type { RunKind, Running } from "./practice/runs.ts";
import { useServices } from "./services.ts";
import { Status } from "./status.tsx";
import { Terms } from "./terms.tsx";
import { historyShortcut, Toolbar } from "./toolbar.tsx";
import { Drafts, DraftsContext } from "./work/drafts.ts";
import type { Identity } from "./work/identity.ts";
import type { Session } from "./work/session.ts";

interface Props {
  readonly widget: ActivityWidget;
  readonly session: Session;
  /** There is none where a platform gives the ID, which then cannot be changed. */
  readonly identity?: Identity;
}

type Panel = "hints" | "editor" | MenuPage;

const loadExtras = () => import("./extras.ts");

export function ActivityShell({ widget, session, identity }: Props) {
  const { rules, View, Help, editor } = widget;
  const { announce } = useServices();
  const play = usePlay(session);
  const { saves, shelved } = session;
  const [panel, setPanel] = useState<Panel | undefined>(session.isEditing ? "editor" : undefined);
  const [refusal, setRefusal] = useState<{ at: Play; why: string }>();
  const [hint, setHint] = useState<Hint>();
  const { settings } = session.setting.exercise;
  const solution = useSolution(session);
  const [running, setRunning] = useState<Running>();
  const isRunning = typeof running === "object";
  const posing = useJob();
  const shown = solution.preview ?? play;
  const close = () => setPanel(undefined);
  // A solution is stepped through on scratch paper, and leaves the student's own drafts alone.
  const scratch = useMemo(() => new Drafts(), [solution.open]);
  const drafts = solution.preview ? scratch : saves.drafts(play.posed.digest);

  function setEditing(isEditing: boolean): void {
    session.isEditing = isEditing;
    setPanel(isEditing ? "editor" : undefined);
  }

  useLayoutEffect(() => setRunning(undefined), [session]);

  function startRun(kind: RunKind): void {
    posing.start(async () => setRunning(await (await loadExtras()).startRun(session, kind)));
  }

  function makeMove(move: unknown, finding?: unknown): boolean {
    if (solution.preview) return false;
    try {
      session.move(move, finding);
      return true;
    } catch (error) {
      if (!(error instanceof RefusedMove)) throw error;
      setRefusal({ at: session.play, why: error.message });
      announce(error.message);
      return false;
    }
  }

  const title = rules.task?.(play.state) ?? rules.title;
  const prompt = session.isPractice ? undefined : settings.prompt;
  const changeId = identity && (() => setPanel("identity"));
  const badge = <Badge session={session} running={isRunning} changeId={changeId} />;

  if (panel === "editor" && editor) {
    return (
      <Lazy key="editor" load={loadExtras}>
        {({ EditorFrame }) => (
          <EditorFrame editor={editor} session={session} close={() => setEditing(false)} />
        )}
      </Lazy>
    );
  }

  const tray = solution.open ? (
    <Lazy load={loadExtras}>{({ SolutionTray }) => <SolutionTray solution={solution} />}</Lazy>
  ) : (
    panel === "hints" &&
    !play.solved &&
    !isRunning && (
      <Lazy key="hints" load={loadExtras}>
        {({ HintTray }) => (
          <HintTray session={session} point={setHint} play={makeMove} close={close} />
        )}
      </Lazy>
    )
  );

  return (
    <Frame
      title={title}
      prompt={prompt}
      badge={badge}
      isGuarded={isGuarded(settings)}
      help={<Help />}
      onKeyDown={(event) => solution.open || session.isLocked || historyShortcut(event, session)}
    >
      {!session.isPractice && !play.solved && <Terms settings={settings} play={play} />}
      {saves.store.isFull && <FullNotice saveHandIn={() => setPanel("hand-in")} />}
      <KeptNotice session={session} />
      {shelved && !isRunning && (
        <ShelfNotice goBack={() => posing.start(() => session.unshelve(shelved))} />
      )}
      <Notices notices={play.posed.notices} />
      {running && (
        <Lazy load={loadExtras}>
          {({ RunBar }) => <RunBar session={session} running={running} setRunning={setRunning} />}
        </Lazy>
      )}
      <div class="body">
        <DraftsContext.Provider value={drafts}>
          <View
            key={`${session.student} ${play.posed.seed} ${play.posed.digest}`}
            state={shown.state}
            verdict={shown.verdict}
            locked={shown.over || session.isLocked || solution.preview !== undefined}
            guarded={!session.isPractice && isGuarded(settings)}
            hint={hint}
            upcoming={solution.upcoming}
            play={makeMove}
          />
        </DraftsContext.Provider>
      </div>
      <Status
        play={shown}
        mark={session.isPractice ? undefined : session.record.mark}
        problem={refusal?.at === play ? refusal.why : posing.error && verbatim(posing.error)}
        quiet={Boolean(tray)}
      />
      {session.isOutOfTries && !solution.open && <p class="status bad">{OUT_OF_TRIES}</p>}
      {tray}
      {!solution.open && (
        <Toolbar
          session={session}
          running={isRunning}
          open={panel}
          toggle={(name) => setPanel(panel === name ? undefined : name)}
          newPuzzle={() => posing.start(() => session.practise())}
        />
      )}
      {panel && panel !== "hints" && panel !== "editor" && (
        <Lazy load={loadExtras}>
          {({ Menu }) => (
            <Menu
              session={session}
              isRunning={isRunning}
              run={startRun}
              solution={solution}
              editor={editor}
              identity={identity}
              page={panel}
              turnTo={setPanel}
              edit={() => setEditing(true)}
              close={close}
            />
          )}
        </Lazy>
      )}
    </Frame>
  );
}

/** The puzzle on show. Each change to it is drawn, and said aloud. */
function usePlay(session: Session): Play {
  const { announce } = useServices();
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const previous = useRef(session.play);

  useLayoutEffect(
    () =>
      session.subscribe(() => {
        const { play } = session;
        if (play.state !== previous.current.state) announce(describeChange(previous.current, play));
        previous.current = play;
        redraw(undefined);
      }),
    [session, announce],
  );
  return session.play;
}

function describeChange(before: Play, after: Play): string {
  if (after.posed.digest !== before.posed.digest) return "The puzzle was changed.";
  if (after.posed !== before.posed) return "This is the same puzzle.";
  if (!after.begun) return "Back at the start.";
  if (after.moves.length < before.moves.length) return `Taken back: ${before.narration}`;
  return `${after.narration} ${after.verdict.why}`;
}

function Badge({
  session,
  running,
  changeId,
}: {
  session: Session;
  running: boolean;
  changeId?(): void;
}) {
  const { student, setting } = session;
  if (setting.exercise.settings.personal && !changeId) return <small>ID: {student}</small>;
  if (setting.exercise.settings.personal) {
    return <Button look="quiet" label={`ID: ${student} (change)`} onClick={changeId} />;
  }
  if (!session.isPractice || running) return null;
  return (
    <Button
      look="quiet"
      icon="previous"
      label="Back to the set puzzle"
      onClick={() => session.returnToSet()}
    />
  );
}
