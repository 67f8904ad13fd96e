/** Graphs by name. */

import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import { type Point, regularPolygon } from "../geometry.ts";
import {
  chordedCycle,
  complete,
  completeBipartite,
  crown,
  cycle,
  generalisedPetersen,
  grid,
  hypercube,
  mycielskianOfCycle,
  pictured,
  star,
  wheel,
} from "./families.ts";
import type { Edge, LabelledGraph } from "./graph.ts";

/** Two letters for each edge, with the vertices round a circle. */
function lettered(order: number, edges: string): LabelledGraph {
  const vertex = (letter: string) => letter.charCodeAt(0) - "a".charCodeAt(0);
  const ends = edges.split(" ").map(([u, v]): Edge => [vertex(u), vertex(v)]);
  return pictured(regularPolygon(order), ends);
}

/** The graph with a picture of its own: `x,y` for each vertex. */
function drawnAt(graph: LabelledGraph, points: string): LabelledGraph {
  const positions = points.split(" ").map((point): Point => {
    const [x, y] = point.split(",").map(Number);
    return [x, y];
  });
  return { ...graph, positions };
}

const CLASSICS: Record<string, () => LabelledGraph> = {
  petersen: () => generalisedPetersen(5, 2),
  tetrahedron: () => complete(4),
  cube: () =>
    hypercube([
      [10, 0],
      [0, 10],
      [5, -4],
    ]),
  octahedron: () => chordedCycle(6, [2]),
  dodecahedron: () => generalisedPetersen(10, 2),
  icosahedron: () =>
    lettered(
      12,
      "ab ac ad ae af bc cd de ef fb bg bh ch ci di dj ej ek fk fg gh hi ij jk kg gl hl il jl kl",
    ),
  tesseract: () =>
    hypercube([
      [10, 0],
      [7, 7],
      [0, 10],
      [-7, 7],
    ]),
  prism: () => generalisedPetersen(3, 1),
  wagner: () => chordedCycle(8, [4]),
  heawood: () => chordedCycle(14, [5, -5]),
  pappus: () => chordedCycle(18, [5, 7, -7, 7, -7, -5]),
  desargues: () => generalisedPetersen(10, 3),
  "mobius-kantor": () => generalisedPetersen(8, 3),
  frucht: () =>
    drawnAt(
      chordedCycle(12, [-5, -2, -4, 2, 5, -2, 2, 5, -2, -5, 4, 2]),
      "-20,4 -16,-12 0,-20 16,-12 10,-2 20,4 9,18 -9,18 0,10 2,1 -2,-8 -10,-2",
    ),
  grotzsch: () => mycielskianOfCycle(5),
  chvatal: () =>
    lettered(12, "ab ae ag aj bc bf bh cd cg ci de dh dj ef ei fk fl gk gl hi hl ik jk jl"),
  herschel: () => lettered(11, "ad ae af ag bd be bh bi cf cg ch ci dj fj hj ek gk ik"),
  "moser-spindle": () =>
    drawnAt(
      lettered(7, "ab ac bc bd cd de ef eg fg af ag"),
      "0,-10 -10,-2 -3,1 -6,9 6,9 3,1 10,-2",
    ),
  "goldner-harary": () =>
    lettered(
      11,
      "ab bc ca da db dc ea eb ec fa fb fd gb gc gd hc ha hd ia ib ie jb jc je kc ka ke",
    ),
};

interface Family {
  readonly pattern: RegExp;
  readonly least: number;
  readonly most: number;
  make(...sizes: number[]): LabelledGraph;
}

const FAMILIES: readonly Family[] = [
  { pattern: /^k(\d+)$/, least: 1, most: 60, make: complete },
  { pattern: /^k(\d+),(\d+)$/, least: 1, most: 40, make: completeBipartite },
  { pattern: /^(?:c|cycle-)(\d+)$/, least: 3, most: 200, make: cycle },
  { pattern: /^(?:p|path-)(\d+)$/, least: 1, most: 200, make: (n) => grid(1, n) },
  { pattern: /^star-(\d+)$/, least: 1, most: 199, make: star },
  { pattern: /^wheel-(\d+)$/, least: 3, most: 199, make: wheel },
  { pattern: /^prism-(\d+)$/, least: 3, most: 100, make: (n) => generalisedPetersen(n, 1) },
  { pattern: /^crown-(\d+)$/, least: 2, most: 40, make: crown },
  { pattern: /^grid-(\d+)[x×](\d+)$/, least: 1, most: 100, make: grid },
];

/** Every classic, and a member of each family. */
export const GRAPH_NAMES: readonly string[] = [
  ...["K5", "K3,3", "cycle-5", "path-4", "star-5", "wheel-7", "prism-5", "crown-4", "grid-3x4"],
  ...Object.keys(CLASSICS),
];

/** Forgives case, accents, spaces and TeX, so that `K_{3,3}` and `Grötzsch` are understood. */
export function namedGraph(name: string): LabelledGraph | undefined {
  const key = name
    .trim()
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}_{}$]/gu, "")
    .replace(/, /g, ",")
    .replace(/[\s–]+/g, "-");
  if (Object.hasOwn(CLASSICS, key)) return CLASSICS[key]();

  for (const { pattern, least, most, make } of FAMILIES) {
    const sizes = pattern.exec(key)?.slice(1).map(Number);
    if (!sizes) continue;
    if (sizes.every((size) => size >= least && size <= most)) return make(...sizes);
    throw new InputError(`graphs like ${quote(name)} come in sizes from ${least} to ${most}.`);
  }
  return undefined;
}
