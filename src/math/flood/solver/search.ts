/**
 * A search through patches, cheapest first, in place of a search through positions. Moves in
 * different parts of a board can be played in many orders, and all of those give the same patches.
 *
 * Every region that appears in a game is built from single vertices by two steps:
 *
 * - grow: recolour a patch and absorb its neighbours of the new colour, for one move;
 * - join: unite two patches of one colour that touch or overlap, for the sum of their costs.
 *
 * So if these cannot build the whole graph within the target, no game floods it within the target.
 * Three prunings keep that true.
 *
 * 1. A patch inside another, of its colour and no greater cost, is dropped. Both steps are monotone
 *    under inclusion, so the larger patch can stand in for it in any construction.
 * 2. A patch is dropped if lower bounds show that too few moves are left (`prospects.ts`).
 * 3. One side of a join is always a grown patch. To join A to the union of B and C, join it first
 *    to whichever of them it touches, and then to the other: the cost is the same.
 *
 * A fourth is not sound: only `width` patches are kept for each cost and colour. The outcome says
 * whether that ever mattered. Time is quadratic in the width, and memory is linear in it.
 */
import type { Budget } from "../../budget.ts";
import { verticesAt } from "../../graphs/distances.ts";
import { grow, isWhole, type Patch, patchOf, type Terrain, unite } from "./patch.ts";
import { PatchIndex } from "./patch-index.ts";
import { Prospects } from "./prospects.ts";

export interface Scope {
  /** The most moves that are of interest. */
  readonly target: number;
  readonly width: number;
  /** Without joins, every move is played on one growing region. */
  readonly joins: boolean;
  /** The colour that the graph must end in, if that matters. */
  readonly colour?: number;
  /** Whether to stop as soon as the search cannot be complete. */
  readonly proofOnly?: boolean;
}

export interface Outcome {
  /** The cheapest patches found that are the whole graph, at most one of each colour. */
  readonly wholes: readonly Patch[];
  /** Whether there is proved to be no whole patch but these, up to their cost or the target. */
  readonly complete: boolean;
  /** Whether it stopped at the bound on memory, so that a wider search would too. */
  readonly full: boolean;
}

const MOST_BYTES = 200_000_000;
const BYTES_FOR_A_PATCH = 500;
/** Candidates may outnumber the width so many times before they are sifted. */
const SLACK = 3;

/** How many patches of this graph fit in memory. */
export function capacity({ order }: Terrain): number {
  return Math.floor(MOST_BYTES / (BYTES_FOR_A_PATCH + 5 * order));
}

export function search(terrain: Terrain, scope: Scope, budget: Budget): Outcome {
  return new Search(terrain, scope, budget).run();
}

/** The patches of one colour. */
interface Shelf {
  readonly colour: number;
  readonly all: PatchIndex;
  readonly byCost: (readonly Patch[])[];
  readonly grownByCost: PatchIndex[];
}

class Search {
  private readonly shelves: readonly Shelf[];
  private readonly prospects: Prospects;
  /** The distances of the patch under consideration. Most are refused, and never copied. */
  private readonly draft: Uint16Array;
  /** Those of the cost and colour in hand. */
  private candidates = new PatchIndex();
  private stored = 0;
  private complete = true;
  private stopped = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly scope: Scope,
    private readonly budget: Budget,
  ) {
    this.prospects = new Prospects(terrain);
    this.draft = new Uint16Array(terrain.order);
    this.shelves = terrain.palette.map((colour) => ({
      colour,
      all: new PatchIndex(),
      byCost: [],
      grownByCost: [],
    }));
  }

  run(): Outcome {
    for (let cost = 0; cost <= this.scope.target && !this.stopped; cost++) {
      const wholes = this.shelves
        .flatMap((shelf) => this.fill(shelf, cost).filter(isWhole))
        .filter(({ colour }) => colour === (this.scope.colour ?? colour));
      if (wholes.length > 0) return this.outcome(wholes);
    }
    return this.outcome([]);
  }

  private outcome(wholes: readonly Patch[]): Outcome {
    const full = this.stored > capacity(this.terrain);
    return { wholes, complete: this.complete && !this.stopped, full };
  }

  private fill(shelf: Shelf, cost: number): readonly Patch[] {
    this.candidates = new PatchIndex();
    if (cost === 0) this.offerVertices(shelf);
    else this.offerGrowths(shelf, cost);
    if (this.scope.joins) this.offerJoins(shelf, cost);
    // Single vertices are few, and a narrow search must be free to start anywhere.
    if (cost > 0) this.sift();

    const { patches } = this.candidates;
    const grown = new PatchIndex();
    for (const patch of patches) {
      shelf.all.add(patch);
      if (patch.parts.length === 1) grown.add(patch);
    }
    shelf.byCost.push(patches);
    shelf.grownByCost.push(grown);
    this.stored += patches.length;
    return patches;
  }

  private offerVertices({ colour }: Shelf): void {
    for (const [v, distance] of this.terrain.distances.entries()) {
      const fits = this.terrain.colours[v] === colour;
      if (fits && this.prospects.allows(distance, colour, this.scope.target)) {
        this.candidates.add(patchOf(distance, colour, 0, []));
      }
    }
  }

  private offerGrowths(shelf: Shelf, cost: number): void {
    for (const other of this.shelves) {
      if (other === shelf) continue;
      for (const patch of other.byCost[cost - 1]) {
        if (!this.spend(1)) return;
        grow(this.terrain, patch, shelf.colour, this.draft);
        if (this.isViable(shelf, cost) && this.isNew(shelf)) this.keep(shelf, cost, [patch]);
      }
    }
  }

  /** A patch holds all its neighbours of its own colour, so a join with cost 0 adds nothing. */
  private offerJoins(shelf: Shelf, cost: number): void {
    const left = this.scope.target - cost;
    for (let share = cost - 1; share >= 1; share--) {
      for (const a of shelf.byCost[share]) {
        // Two grown patches would otherwise be joined twice.
        if (a.parts.length === 1 && 2 * share < cost) continue;
        const partners = shelf.grownByCost[cost - share].meeting(this.prospects.demandsOn(a, left));
        if (!this.spend(1 + partners.length)) return;
        for (const b of partners) {
          if (this.prospects.rulesOutUnion(a, b, left)) continue;
          unite(a, b, this.draft);
          // Most growths fail the bounds, but most unions that get this far are covered.
          if (this.isNew(shelf) && this.isViable(shelf, cost)) this.keep(shelf, cost, [a, b]);
        }
      }
    }
  }

  private isViable({ colour }: Shelf, cost: number): boolean {
    return this.prospects.allows(this.draft, colour, this.scope.target - cost);
  }

  private isNew({ all }: Shelf): boolean {
    const vertices = verticesAt(this.draft, 0);
    return !this.candidates.covers(vertices) && !all.covers(vertices);
  }

  private keep({ colour }: Shelf, cost: number, parts: readonly Patch[]): void {
    this.candidates.add(patchOf(this.draft.slice(), colour, cost, parts));
    if (this.candidates.patches.length > SLACK * this.scope.width) this.sift();
  }

  /** Keeps the best candidates. Supersets sort first, so one pass drops all that are covered. */
  private sift(): void {
    const ranked = this.candidates.patches.toSorted((a, b) => a.remoteness - b.remoteness);
    this.candidates = new PatchIndex();
    for (const patch of ranked) {
      if (this.candidates.covers(verticesAt(patch.distance, 0))) continue;
      if (this.candidates.patches.length === this.scope.width) {
        this.complete = false;
        this.stopped ||= this.scope.proofOnly === true;
        return;
      }
      this.candidates.add(patch);
    }
  }

  private spend(steps: number): boolean {
    this.stopped ||= !this.budget.spend(steps) || this.stored > capacity(this.terrain);
    return !this.stopped;
  }
}
