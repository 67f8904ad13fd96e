/** What loaders and courses may import, as `playproof/math/graphs`. It is a promise. */
export { chromaticBounds } from "./colouring/chromatic.ts";
export { edgeSequence, longestPlanarPrefix } from "./generate.ts";
export type { Edge, Graph } from "./graph.ts";
export { adjacency, degrees } from "./graph.ts";
export { allShapes } from "./isomorphism/census.ts";
export { isPlanar } from "./planarity/is-planar.ts";
export { components } from "./search.ts";
export { lightestForest } from "./spanning-tree.ts";
