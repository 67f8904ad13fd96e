/** Where a player is and what they hold, in words and on the diagram. */
import type { State } from "../../../activities/adventure/state.ts";
import { amountsName } from "../../../math/adventure/wording.ts";
import { contents, type Position, type Route } from "../../../math/adventure/world.ts";
import type { Marks } from "./diagram/picture.tsx";

export function routeMarks({ world }: State, route: Route): Marks {
  const position = route.at(-1);
  if (!position) return {};
  const badges = contents(world, position.inventory).map(
    ({ object, count }) => [object, String(count)] as const,
  );
  return { trail: route, token: position.location, badges: new Map(badges) };
}

export function holding({ game, world }: State, { inventory }: Position): string {
  return amountsName(game, contents(world, inventory));
}

export function Whereabouts({ state, position }: { state: State; position: Position }) {
  return (
    <>
      At <strong>{state.game.nodes[position.location].name}</strong>
      {state.world.objects.length > 0 && (
        <>
          , holding <strong>{holding(state, position)}</strong>
        </>
      )}
      .
    </>
  );
}
