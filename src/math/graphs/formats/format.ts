/** The values of the option `format`, each with the words for what it reads. */
export const FORMATS = {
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
} as const;

export type Format = keyof typeof FORMATS;
