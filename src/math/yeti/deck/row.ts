/** One card of a deck, as its author wrote it. */

export const COLUMNS = ["series", "class", "cluster", "role", "name", "below"] as const;

export type Column = (typeof COLUMNS)[number];

export type Row = Readonly<Record<Column, string>> & {
  /** Where it is in the file, such as "row 7". */
  readonly place: string;
};

export function rowOf(place: string, cell: (column: Column) => string | undefined): Row {
  const [series, kind, cluster, role, name, below] = COLUMNS.map(
    (column) => cell(column)?.trim() ?? "",
  );
  return {
    place,
    series,
    class: kind.toLowerCase(),
    cluster,
    role: role.toLowerCase(),
    name,
    below,
  };
}
