/**
 * Whether a patch can be part of a solution with so many moves left. The rest of such a solution
 * floods the graph in which the patch is contracted to a vertex, so the bounds of `../bounds.ts`
 * apply to that graph. There the distance from u to v is the shorter of the old distance and the
 * way through the patch.
 */
import { farthest, verticesAt } from "../../graphs/distances.ts";
import { type Patch, rimOf, type Terrain } from "./patch.ts";

const REMEMBERED_PAIRS = 8;

export class Prospects {
  /** Pairs of vertices that lately were too far apart, and so are likely to be again. */
  private readonly ends = new Int32Array(2 * REMEMBERED_PAIRS);
  private readonly lengths = new Int32Array(REMEMBERED_PAIRS);
  private oldest = 0;
  /** The pair that last ruled out a union. */
  private telling = 0;
  private readonly spheres = new Map<number, readonly number[]>();

  constructor(private readonly terrain: Terrain) {}

  /**
   * Sets that the other side of a join must meet. It touches the patch, so it meets the rim. By
   * the bound on the diameter, the union must be within 2·left of every vertex. If the patch is
   * further from one, the other side must come that near, and so has a vertex at just that distance.
   */
  demandsOn(patch: Patch, left: number): (readonly number[])[] {
    const { distance, far } = patch;
    const rim = rimOf(patch);
    return distance[far] > 2 * left ? [this.sphere(far, 2 * left), rim] : [rim];
  }

  /** A quick and partial test of the union of two patches, by the bound on the diameter. */
  rulesOutUnion(a: Patch, b: Patch, left: number): boolean {
    for (let tried = 0; tried < REMEMBERED_PAIRS; tried++) {
      const i = (this.telling + tried) % REMEMBERED_PAIRS;
      if (this.lengths[i] <= 2 * left) continue;
      const u = this.ends[2 * i];
      const v = this.ends[2 * i + 1];
      const through =
        Math.min(a.distance[u], b.distance[u]) + Math.min(a.distance[v], b.distance[v]);
      if (through <= 2 * left) continue;
      this.telling = i;
      return true;
    }
    return false;
  }

  allows(distance: Uint16Array, colour: number, left: number): boolean {
    if (!this.hasFewColours(distance, colour, left + 1)) return false;
    const far = farthest(distance);
    if (distance[far] <= left) return true;
    return this.isNearAll(distance, far, 2 * left) && this.hasCentre(distance, far, left);
  }

  private sphere(centre: number, radius: number): readonly number[] {
    const key = radius * this.terrain.order + centre;
    const sphere = this.spheres.get(key) ?? verticesAt(this.terrain.distances[centre], radius);
    this.spheres.set(key, sphere);
    return sphere;
  }

  private hasFewColours(distance: Uint16Array, colour: number, most: number): boolean {
    const { colours, palette } = this.terrain;
    if (palette.length <= most) return true;
    const seen = [colour];
    for (let v = 0; v < distance.length && seen.length <= most; v++) {
      if (distance[v] > 0 && !seen.includes(colours[v])) seen.push(colours[v]);
    }
    return seen.length <= most;
  }

  private isNearAll(distance: Uint16Array, u: number, reach: number): boolean {
    const v = this.beyond(distance, u, reach);
    if (v < 0) return true;
    this.ends[2 * this.oldest] = u;
    this.ends[2 * this.oldest + 1] = v;
    this.lengths[this.oldest] = this.terrain.distances[u][v];
    this.oldest = (this.oldest + 1) % REMEMBERED_PAIRS;
    return false;
  }

  /** Whether some vertex has all others within the radius. `far` is too far from the patch. */
  private hasCentre(distance: Uint16Array, far: number, radius: number): boolean {
    const { distances } = this.terrain;
    let stray = far;
    for (let centre = 0; centre < distance.length; centre++) {
      if (distances[far][centre] > radius || distance[centre] > radius) continue;
      const toStray = Math.min(distances[stray][centre], distance[stray] + distance[centre]);
      if (toStray > radius) continue;
      stray = this.beyond(distance, centre, radius);
      if (stray < 0) return true;
    }
    return false;
  }

  /** A vertex that is out of reach of u once the patch is contracted, or −1. */
  private beyond(distance: Uint16Array, u: number, reach: number): number {
    const direct = this.terrain.distances[u];
    const spare = reach - distance[u];
    for (let v = 0; v < distance.length; v++) {
      if (distance[v] > spare && direct[v] > reach) return v;
    }
    return -1;
  }
}
