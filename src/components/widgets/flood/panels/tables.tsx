/** The region graph, in the three ways that a program might store it. */
import { useState } from "preact/hooks";
import { adjacency, describeSize, type Graph } from "../../../../math/graphs/graph.ts";
import { range } from "../../../../math/lists.ts";
import { numeral } from "../../../../text/words.ts";
import { Tabs } from "../../../kit/tabs.tsx";
import { Mark } from "../marks.tsx";
import { regionNumbers } from "../scene.ts";
import { Beside } from "./beside.tsx";
import type { LessonProps } from "./lesson-props.ts";

const FORMS = [
  ["list", "Adjacency list"],
  ["adjacency", "Adjacency matrix"],
  ["incidence", "Incidence matrix"],
] as const;

type Form = (typeof FORMS)[number][0];

const MOST_ENTRIES = 12_000;

interface Table {
  readonly columns: readonly string[];
  readonly entries: number;
  row(vertex: number): readonly (string | number)[];
}

function tableOf(form: Form, graph: Graph, numbers: readonly number[]): Table {
  const { order } = graph;
  const neighbours = adjacency(graph).map((around) => around.toSorted((u, v) => u - v));
  const edges = neighbours.flatMap((around, u) => around.filter((v) => u < v).map((v) => [u, v]));
  switch (form) {
    case "list":
      return {
        columns: ["Neighbours"],
        entries: 2 * edges.length,
        row: (u) => [neighbours[u].map((v) => numbers[v]).join(", ")],
      };
    case "adjacency":
      return {
        columns: numbers.map(String),
        entries: order * order,
        row: (u) => range(order).map((v) => Number(neighbours[u].includes(v))),
      };
    case "incidence":
      return {
        columns: edges.map(([u, v]) => `${numbers[u]}–${numbers[v]}`),
        entries: order * edges.length,
        row: (u) => edges.map((edge) => Number(edge.includes(u))),
      };
  }
}

export function Tables(props: LessonProps) {
  const { state, hand } = props;
  const { regions } = state;
  const [form, setForm] = useState<Form>("list");
  const numbers = regionNumbers(state);
  const { columns, entries, row } = tableOf(form, regions, numbers);
  const pointed = regions.regionOf[hand.pointed ?? -1];
  const fits = form === "list" || entries <= MOST_ENTRIES;
  return (
    <Beside {...props}>
      <Tabs<Form> label="How the graph is stored" tabs={FORMS} current={form} choose={setForm} />
      {fits ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section class="scroller" tabIndex={0} aria-label="The graph as a table">
          <table class={form}>
            <thead>
              <tr>
                <th scope="col">Region</th>
                {columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody onPointerLeave={() => hand.point(undefined)}>
              {regions.members.map(([cell], v) => (
                <tr
                  key={cell}
                  class={v === pointed ? "lit" : undefined}
                  onPointerEnter={() => hand.point(cell)}
                >
                  <th scope="row">
                    <Mark colour={regions.colours[v]} /> {numbers[v]}
                  </th>
                  {row(v).map((entry, column) => (
                    <td key={column} class={entry === 1 ? "one" : undefined}>
                      {entry}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ) : (
        <p>A matrix is drawn once it has at most {numeral(MOST_ENTRIES)} entries.</p>
      )}
      <small>
        {describeSize(regions.order, regions.edges.length)}, stored in {numeral(entries)} entries.
      </small>
    </Beside>
  );
}
