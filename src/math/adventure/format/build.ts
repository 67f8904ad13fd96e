/** Makes a game of a parsed file. It needs no YAML, so a built-in game starts without the parser. */

import { nearest, quote } from "../../../text/words.ts";
import type { Path } from "../../../text/yaml.ts";
import type { Point } from "../../geometry.ts";
import {
  type Connection,
  excess,
  FURTHEST_CELL,
  type Game,
  type GameNode,
  LINK_KINDS,
  type Link,
  LONGEST_NAME,
  MOST_COUNT,
  missingEnd,
  type Part,
} from "../game.ts";
import { STRUCTURAL_RULES } from "../structure.ts";
import { Field } from "./fields.ts";

export const FILE_LIMITS = { nodes: 1000, connections: 5000, links: 5000 };

const OBJECT_FIELDS = ["countable", "at", ...LINK_KINDS] as const;
const LOCATION_FIELDS = ["start", "goal", "exit", "at", "provides", "deprives"] as const;

export interface Built {
  readonly game: Game;
  /** Where in the file each connection and link was written. */
  readonly paths: Readonly<Record<Exclude<Part["part"], "node">, readonly Path[]>>;
}

/** Throws a `FieldError` at the first thing that is wrong. */
export function buildGame(value: unknown): Built {
  const file = new Field(value);
  const sections = file.record(["objects", "locations", "connections"]);
  const declared = [
    ...sections.locations.entries().map(([name, field]) => declareLocation(name, field)),
    ...sections.objects.entries().map(([name, field]) => declareObject(name, field)),
  ];
  const nodes = declared.map(({ node }) => node);
  function checkSize(game: Game): void {
    const over = excess(game, FILE_LIMITS);
    if (over) file.fail(`a game may have ${over}.`);
  }
  checkSize({ nodes, connections: [], links: [] });
  refuseSharedCells(declared);

  const links = declared.flatMap(({ linked }, from) =>
    linked.flatMap(([kind, field]) => readLinks(nodes, kind, from, field)),
  );
  const rows = sections.connections.items();
  const game = {
    nodes,
    connections: rows.map((row) => readConnection(nodes, row)),
    links: links.map(({ link }) => link),
  };
  checkSize(game);
  const missing = missingEnd(game);
  if (missing) {
    sections.locations.fail(`there is no ${missing}. Give a location “${missing}: true”.`);
  }
  const paths = { connection: rows.map(({ path }) => path), link: links.map(({ path }) => path) };
  return { game, paths };
}

interface Declared {
  readonly node: GameNode;
  readonly at: Field;
  readonly linked: readonly (readonly [Link["kind"], Field])[];
}

function declareLocation(name: string, field: Field): Declared {
  const fields = field.record(LOCATION_FIELDS);
  const exit = fields.exit.isBlank ? "choice" : fields.exit.value;
  if (exit !== "choice" && exit !== "random") return fields.exit.mustBe("choice or random");
  const role = { start: fields.start.flag(), goal: fields.goal.flag(), exit } as const;
  return {
    node: { kind: "location", ...named(name, field, fields.at), ...role },
    at: fields.at,
    linked: [
      ["provides", fields.provides],
      ["deprives", fields.deprives],
    ],
  };
}

/** An object's actions are read so that they can be shown to break the second rule. */
function declareObject(name: string, field: Field): Declared {
  const fields = field.record(OBJECT_FIELDS);
  return {
    node: { kind: "object", ...named(name, field, fields.at), countable: fields.countable.flag() },
    at: fields.at,
    linked: LINK_KINDS.map((kind) => [kind, fields[kind]]),
  };
}

function named(name: string, field: Field, at: Field): { name: string; at?: Point } {
  if (name.trim() === "" || name.length > LONGEST_NAME) {
    field.fail(`a name must have from 1 to ${LONGEST_NAME} characters.`);
  }
  if (at.isBlank) return { name };
  const cell = at.items().map((item) => item.integer("a cell", -FURTHEST_CELL, FURTHEST_CELL));
  if (cell.length !== 2) at.mustBe("[column, row]");
  return { name, at: [cell[0], cell[1]] };
}

function refuseSharedCells(declared: readonly Declared[]): void {
  const occupants = new Map<string, string>();
  for (const { node, at } of declared.filter(({ node }) => node.at)) {
    const occupant = occupants.get(String(node.at));
    if (occupant) at.fail(`${quote(occupant)} is already in this cell of the diagram.`);
    occupants.set(String(node.at), node.name);
  }
}

/** A name of the other kind is accepted, and left for the structural rules to point at. */
function find(nodes: readonly GameNode[], kind: GameNode["kind"], name: string, at: Field): number {
  const proper = nodes.findIndex((node) => node.name === name && node.kind === kind);
  const index = proper >= 0 ? proper : nodes.findIndex((node) => node.name === name);
  if (index >= 0) return index;
  const known = nodes.filter((node) => node.kind === kind).map((node) => node.name);
  const guess = nearest(name, known);
  const advice = guess ? `Did you mean ${quote(guess)}?` : `Add it under “${kind}s”.`;
  return at.fail(`there is no ${kind} called ${quote(name)}. ${advice}`);
}

/** Objects with their counts; or one name, or a list of names, for one of each. */
function readAmounts(nodes: readonly GameNode[], field: Field, isRequirement: boolean) {
  const listed = field.isMap || field.isBlank ? [] : field.isList ? field.items() : [field];
  const entries = field.isMap
    ? field.entries()
    : listed.map((item) => [item.text(), item] as const);
  const seen = new Set<string>();
  return entries.map(([name, item]) => {
    if (seen.has(name)) item.fail(`${quote(name)} is listed twice. Give it a count instead.`);
    seen.add(name);
    const object = find(nodes, "object", name, item);
    if (isRequirement && nodes[object].kind !== "object") {
      item.fail(`only an object can be required, and ${quote(name)} is a location.`);
    }
    const isCounted = field.isMap && item.value !== null && item.value !== "";
    const count = isCounted ? item.integer("a count", 0, MOST_COUNT) : 1;
    return { object, count, path: item.path };
  });
}

function readLinks(nodes: readonly GameNode[], kind: Link["kind"], from: number, field: Field) {
  return readAmounts(nodes, field, kind === "requires").map(({ object, count, path }) => ({
    link: { kind, from, to: object, count },
    path,
  }));
}

function readConnection(nodes: readonly GameNode[], row: Field): Connection {
  const fields = row.record(["from", "to", "both", "requires"]);
  function end(name: "from" | "to"): number {
    const field = fields[name];
    if (field.isList || field.isMap || !String(field.value ?? "")) {
      field.fail(`“${name}” needs one name. By rule 1, ${STRUCTURAL_RULES[1]}.`);
    }
    return find(nodes, "location", field.text(), field);
  }
  const ends = { from: end("from"), to: end("to"), both: fields.both.flag() };
  const requires = readAmounts(nodes, fields.requires, true);
  return { ...ends, requires: requires.map(({ object, count }) => ({ object, count })) };
}
