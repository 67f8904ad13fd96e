import type { Budget } from "../../budget.ts";
import { filled, leastBy } from "../../lists.ts";
import { seededRandom } from "../../random.ts";
import { adjacency, type Graph } from "../graph.ts";

/**
 * Pósa's method, which finds most Hamilton cycles quickly and proves nothing if it fails. A path grows
 * while it can. When its end is joined only to its own vertices, it is turned to have another end.
 */
export function byRotations(graph: Graph, closed: boolean, budget: Budget): number[] | undefined {
  const neighbours = adjacency(graph);
  const random = seededRandom("rotations");
  const place = filled(graph.order, -1);
  const unvisitedAt = neighbours.map(({ length }) => length);
  const path: number[] = [];

  function visit(vertex: number): void {
    place[vertex] = path.push(vertex) - 1;
    for (const v of neighbours[vertex]) unvisitedAt[v]--;
  }

  function reverseFrom(start: number): void {
    for (let [i, j] = [start, path.length - 1]; i < j; i++, j--) {
      const swapped = path[i];
      path[i] = path[j];
      path[j] = swapped;
      place[path[i]] = i;
      place[swapped] = j;
    }
  }

  if (graph.order < (closed ? 3 : 1)) return undefined;
  visit(0);
  while (budget.spend()) {
    const around = neighbours[path[path.length - 1]];
    if (path.length === graph.order && (!closed || around.includes(path[0]))) return path;
    const fresh = around.filter((v) => place[v] < 0);
    const tightest = leastBy(fresh, (v) => unvisitedAt[v]);
    if (tightest !== undefined) visit(tightest);
    else if (around.length === 0) return undefined;
    else {
      const pivot = place[random.pick(around)];
      // The edge by which the path arrived turns nothing, so then the other end has its turn.
      reverseFrom(pivot === path.length - 2 ? 0 : pivot + 1);
    }
  }
  return undefined;
}
