import { regularPolygon } from "../../geometry.ts";
import { pairs, range, sum } from "../../lists.ts";
import type { Drawing } from "../drawing.ts";
import type { Graph } from "../graph.ts";

/** A circle on which neighbours sit near each other: swap two vertices while that shortens the edges. */
export function tidyCircle({ order, edges }: Graph): Drawing {
  const apart = (a: number, b: number) => Math.min(Math.abs(a - b), order - Math.abs(a - b));
  const length = (seats: readonly number[]) =>
    sum(edges.map(([u, v]) => apart(seats[u], seats[v])));
  let seats = range(order);
  let before: number[];
  do {
    before = seats;
    for (const [u, v] of pairs(range(order))) {
      const swapped = seats.with(u, seats[v]).with(v, seats[u]);
      if (length(swapped) < length(seats)) seats = swapped;
    }
  } while (seats !== before);
  const corners = regularPolygon(order);
  return seats.map((seat) => corners[seat]);
}
