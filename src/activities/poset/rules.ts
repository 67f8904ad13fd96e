import { defaultLabels, type Edge } from "../../math/graphs/graph.ts";
import { inRows } from "../../math/graphs/layout/rows.ts";
import type { Link, Network } from "../../math/graphs/network.ts";
import { covers, directedCycle, levels } from "../../math/graphs/orders/order.ts";
import { components } from "../../math/graphs/search.ts";
import { range } from "../../math/lists.ts";
import type { Random } from "../../math/random.ts";
import { InputError } from "../../text/input-error.ts";
import { numeral } from "../../text/words.ts";
import { certificateRules } from "../kit/certificate/rules.ts";
import { refuseLinks } from "../kit/graphs/weighted.ts";
import { choiceOption, withDefault } from "../options.ts";
import { extension, height, MODES, type Terms, width } from "./claims.ts";

/** The order is kept as a table of every pair. */
const MOST_ELEMENTS = 10_000;
const SWEEPS = 4;

const TASKS = {
  width: "Cover this order with as few chains as possible, and prove it by an antichain.",
  height: "Cover this order with as few antichains as possible, and prove it by a chain.",
  extension: "List the elements of this order, so that none comes before one that is below it.",
};

const IDEAS = {
  width:
    "A chain may skip elements, and the largest antichain need not lie in one row. Look for many elements of which none is below another.",
  height: "The elements with nothing below them are an antichain. Take them away, and look again.",
  extension: "Begin with an element that has nothing below it. Take it away, and look again.",
};

/** Each element is put above one or two of the few before it. */
function generate(order: number, random: Random): Network {
  const reach = 2 + Math.floor(order / 3);
  const edges = range(order)
    .slice(3)
    .flatMap((v) => {
      const below = range(1 + random.below(2)).map(() => v - 1 - random.below(Math.min(v, reach)));
      return [...new Set(below)].map((u): Edge => [u, v]);
    });
  if (components({ order, edges }).length > 1) return generate(order, random);
  const name = random.shuffled(range(order));
  const links = covers({ order, edges }).map(
    ([u, v]): Link => ({ ends: [name[u], name[v]], arrow: true }),
  );
  return { labels: defaultLabels(order), links: random.shuffled(links) };
}

const plain = certificateRules<Terms, Terms>({
  name: "poset",
  title: "Orders",
  summary: "Cover a partial order with chains or antichains, or put it in a line.",
  keeps: ["arrows"],
  options: { mode: withDefault(choiceOption("What is to be found.", MODES), "width") },
  examples: {
    "Divisors of 36": { graph: "divisors-36" },
    "Subsets of three": { graph: "subsets-3" },
    "A longest chain": { graph: "divisibility-12", mode: "height" },
    "A linear extension": { mode: "extension" },
  },
  generator: { sizes: { least: 6, most: 24, usual: 10 }, make: generate },

  terms({ mode }, board) {
    if (board.order > MOST_ELEMENTS)
      throw new InputError(`An order may have at most ${numeral(MOST_ELEMENTS)} elements.`);
    refuseLinks(
      board,
      ({ arrow }) => !arrow,
      "has no arrow. Write a->b where a is below b, or name an order such as divisors-12.",
    );
    const cycle = directedCycle(board)?.map((v) => board.labels[v]);
    if (cycle)
      throw new InputError(
        `This is no order, since its arrows go round: ${[...cycle, cycle[0]].join(" → ")}.`,
      );
    return { mode };
  },
  layout: (given) => inRows({ ...given, edges: covers(given) }, levels(given), SWEEPS),
  // An edge of a Hasse diagram needs an arrow only if it has been dragged out of true.
  picture(given, shown) {
    const goesUp = ([u, v]: Edge) => shown.positions[v][1] < shown.positions[u][1];
    return {
      ...shown,
      links: covers(given).map((ends) => ({ ends, arrow: !goesUp(ends) })),
      isOrder: true,
    };
  },
  task: ({ mode }) => TASKS[mode],
  idea: ({ mode }) => IDEAS[mode],
  claims: { width, height, extension },
});

export const rules: typeof plain = {
  ...plain,
  async load(options, read) {
    const { graph, src, size } = options;
    const isAlone = graph !== undefined && src === undefined && size === undefined;
    const network =
      isAlone && (await import("../../math/graphs/orders/named.ts")).namedOrder(graph);
    return network ? [{ network, notices: [] }] : plain.load(options, read);
  },
};
