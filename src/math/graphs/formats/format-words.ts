import type { Format } from "./format.ts";

/** What each format is called in a sentence. */
export const FORMAT_WORDS: Record<Format, string> = {
  dashes: "a list of edges",
  brackets: "edges in brackets",
  edges: "an edge table",
  headed: "edges under a header",
  counted: "edges under their count",
  numbered: "numbered edges",
  neighbours: "an adjacency list",
  multiline: "a multiline adjacency list",
  metis: "a METIS file",
  matrix: "an adjacency matrix",
  students: "a class list",
  groups: "a class list with no names",
  separate: "separate graphs",
  together: "one graph",
  graph6: "graph6",
  dimacs: "a DIMACS file",
  dot: "a DOT file",
  gml: "a GML file",
  graphml: "a GraphML file",
};
