/** Vertices and edges, for tools that treat them alike. */
import * as v from "valibot";
import { PLAY_LIMITS } from "../../graphs/common.ts";
import { vertexSchema } from "../../graphs/moves.ts";
import { upTo } from "../../moves.ts";
import { type Board, linkName, vertexName } from "./tool.ts";
import type { Typed } from "./typed.ts";

export const edgeSchema = upTo(PLAY_LIMITS.edges - 1);

export const amountSchema = v.nullable(v.union([v.number(), v.pipe(v.string(), v.maxLength(70))]));

export const markSchema = v.partial(
  v.object({ vertex: vertexSchema, to: vertexSchema, edge: edgeSchema, value: amountSchema }),
);

export interface Things {
  readonly kind: "vertex" | "edge";
  /** The method of a tool that shows them. */
  readonly shownBy: "atVertex" | "atEdge";
  readonly schema: v.GenericSchema<number>;
  readonly most: number;
  readonly examples: readonly [string, string];
  count(board: Board): number;
  name(board: Board, thing: number | undefined): string;
  /** Of repeated edges, it takes the first that is not `taken`. */
  read(board: Board, typed: Typed, taken: readonly number[]): number;
}

export const VERTICES: Things = {
  kind: "vertex",
  shownBy: "atVertex",
  schema: vertexSchema,
  most: PLAY_LIMITS.vertices,
  examples: ["x", "y"],
  count: ({ order }) => order,
  name: vertexName,
  read: (_, typed) => typed.vertex(),
};

export const EDGES: Things = {
  kind: "edge",
  shownBy: "atEdge",
  schema: edgeSchema,
  most: PLAY_LIMITS.edges,
  examples: ["x-y", "y-z"],
  count: ({ links }) => links.length,
  name: linkName,
  read: (board, typed, taken) => typed.edge(board, taken),
};
