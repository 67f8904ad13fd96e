/** The values of the option `format`. Every graph widget starts with these, and nothing else here. */
export const FORMATS = [
  "dashes",
  "brackets",
  "edges",
  "headed",
  "counted",
  "numbered",
  "neighbours",
  "multiline",
  "metis",
  "matrix",
  "students",
  "groups",
  "separate",
  "together",
  "graph6",
  "dimacs",
  "dot",
  "gml",
  "graphml",
] as const;

export type Format = (typeof FORMATS)[number];
