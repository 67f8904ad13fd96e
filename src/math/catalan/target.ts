import type { Target } from "../bijections/check.ts";
import { LARGE_ELEMENTS, type Large } from "../bijections/direct.ts";
import type { NamedRule } from "../bijections/family.ts";
import { range } from "../lists.ts";
import { seededRandom } from "../random.ts";
import { CATALAN_FAMILIES, type FamilyName } from "./families.ts";
import { objectionTo } from "./objections.ts";
import { follow, naturalRoutes, paths, randomElement, routeId, routeTitle } from "./routes.ts";
import { upTo } from "./shapes.ts";

/** Each family has over six thousand million elements of this size. */
const LARGE_N = 20;

/** They come in twos, from paths that differ in one valley: a map that forgets confuses those. */
function largeOf(family: FamilyName): Large {
  const random = seededRandom("large elements");
  const [route] = paths("dyck-paths", family);
  const dyckPaths = range(LARGE_ELEMENTS / 2).flatMap(() => {
    const path = String(randomElement("dyck-paths", LARGE_N, random));
    const valley = random.pick(range(path.length).filter((i) => path.startsWith("DU", i)));
    return [path, `${path.slice(0, valley)}UD${path.slice(valley + 2)}`];
  });
  return { size: { n: LARGE_N }, elements: dyckPaths.map((path) => follow(route, path, LARGE_N)) };
}

function statisticsOf(name: FamilyName): NamedRule[] {
  return CATALAN_FAMILIES[name].statistics.map(({ title, of }) => ({
    title,
    rule: (x, { n }) => of(x, n),
  }));
}

/** What a program between two Catalan families is checked against, up to a size. */
export function catalanTarget(from: FamilyName, to: FamilyName, checked: number): Target {
  return {
    boards: upTo(checked).map((n) => ({
      size: { n },
      from: CATALAN_FAMILIES[from].list(n),
      to: CATALAN_FAMILIES[to].list(n),
    })),
    known: naturalRoutes(from, to).map((route) => ({
      id: routeId(route),
      title: routeTitle(route),
      rule: (x, { n }) => follow(route, x, n),
    })),
    statistics: { from: statisticsOf(from), to: statisticsOf(to) },
    objection: (y, { n }) => objectionTo(to, y, n),
    large: largeOf(from),
  };
}
