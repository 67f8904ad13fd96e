import { useLayoutEffect, useState } from "preact/hooks";
import {
  isEdit,
  isEditingTask,
  type Move,
  mayEdit,
  type State,
} from "../../../activities/adventure/state.ts";
import { Lazy } from "../../kit/lazy.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import type { ViewProps } from "../../widget.ts";
import { WalkPanel } from "./walk-panel.tsx";

export interface PanelProps extends ViewProps<State, Move> {
  readonly asGraph: boolean;
}

type Tab = "walk" | "analysis" | "edit" | "text";

const LATE_PANELS = {
  analysis: () => import("./analysis/analysis-panel.tsx"),
  edit: () => import("./edit/edit-panel.tsx"),
  text: () => import("./edit/text-panel.tsx"),
};

function tabsFor({ state, verdict }: ViewProps<State, Move>): (readonly [Tab, string])[] {
  const isTheAnswer = state.mode === "shortest" || state.mode === "trap";
  const mayAnalyse = state.analysis && (!isTheAnswer || verdict.status === "solved");
  const tabs = [
    ["walk", "Play", true],
    ["analysis", "Analyse", mayAnalyse],
    ["edit", "Edit", mayEdit(state)],
    ["text", "Text", mayEdit(state)],
  ] as const;
  return tabs.filter(([, , isOffered]) => isOffered).map(([tab, label]) => [tab, label]);
}

export function View(props: ViewProps<State, Move>) {
  const { state, hint, upcoming } = props;
  const [chosen, choose] = useState<Tab>(isEditingTask(state) ? "edit" : "walk");
  const [asGraph, setAsGraph] = useState(false);
  const tabs = tabsFor(props);
  const tab = tabs.some(([name]) => name === chosen) ? chosen : "walk";

  const advised = upcoming ?? hint?.move;
  useLayoutEffect(() => {
    if (advised) choose(isEdit(advised) ? "edit" : "walk");
  }, [advised]);

  return (
    <div class="adventure" data-tab={tab}>
      <div class="row switches">
        {tabs.length > 1 ? (
          <Tabs<Tab> label="What to do" tabs={tabs} current={tab} choose={choose} />
        ) : (
          <small class="grow">
            {!props.locked && "Tap a location with a dashed ring to go there."}
          </small>
        )}
        <label class="field">
          <input type="checkbox" checked={asGraph} onChange={() => setAsGraph(!asGraph)} />
          True graph
        </label>
      </div>
      {tab === "walk" ? (
        <WalkPanel {...props} asGraph={asGraph} />
      ) : (
        <Lazy key={tab} load={LATE_PANELS[tab]}>
          {({ Panel }) => <Panel {...props} asGraph={asGraph} />}
        </Lazy>
      )}
    </div>
  );
}
