import { useMemo, useState } from "preact/hooks";
import { type Puzzle, routesOf } from "../../../activities/catalan/rules.ts";
import { knownSolution } from "../../../activities/kit/matcher/judge.ts";
import type { State } from "../../../activities/kit/matcher/state.ts";
import { routeTitle } from "../../../math/catalan/routes.ts";
import { typical } from "../../kit/matcher/examples.ts";
import { ProofChoices } from "../../kit/matcher/proof-choices.tsx";
import { RouteSteps } from "./route-steps.tsx";

export function ProofPanel({ state }: { state: State<Puzzle> }) {
  const all = useMemo(() => routesOf(state.puzzle), [state.puzzle]);
  const own = useMemo(() => knownSolution(state), [state]);
  const [shown, setShown] = useState(own ?? 0);
  const [example, setExample] = useState(() => typical(state, "from"));
  const maps = [...all.entries()]
    .filter(
      ([i, { route, roundabout }]) =>
        i === own || (!roundabout && route.every(({ bijection }) => bijection)),
    )
    .map(([i, { route }]) => [i, routeTitle(route)] as const);

  return (
    <div class="stack panel">
      <ProofChoices
        state={state}
        maps={maps}
        own={own}
        shown={shown}
        example={example}
        show={setShown}
        choose={setExample}
      />
      <RouteSteps
        key={shown}
        route={all[shown].route}
        element={example.element}
        n={example.size.n}
      />
    </div>
  );
}
