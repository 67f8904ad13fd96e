import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { useMemo } from "preact/hooks";
import type { Pair } from "../../../math/yeti/deck/deck.ts";
import type { PairingGraph } from "../../../math/yeti/deck/pairing.ts";
import { type Player, pairsSeen } from "../../../math/yeti/simulator/sight.ts";
import { count } from "../../../text/words.ts";

const [WIDTH, HEIGHT, MARGIN] = [640, 290, 12];
const TICKS = 300;

/** Convergent cards drift left and divergent ones right. The result is stretched to fill the frame. */
function layOut(convergent: readonly boolean[], pairs: readonly Pair[]): [number, number][] {
  const nodes = convergent.map((converges) => ({ converges, x: Number.NaN, y: Number.NaN }));
  type Node = (typeof nodes)[number];
  forceSimulation(nodes)
    .force("link", forceLink(pairs.map(([source, target]) => ({ source, target }))).distance(50))
    .force("charge", forceManyBody().strength(-130))
    .force("collide", forceCollide(11))
    .force("x", forceX<Node>(({ converges }) => (converges ? -170 : 230)).strength(0.06))
    .force("y", forceY().strength(0.09))
    .stop()
    .tick(TICKS);
  const stretched = (values: number[], length: number) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((v) =>
      Math.round(MARGIN + ((v - least) / (most - least || 1)) * (length - 2 * MARGIN)),
    );
  };
  const ys = stretched(
    nodes.map(({ y }) => y),
    HEIGHT,
  );
  return stretched(
    nodes.map(({ x }) => x),
    WIDTH,
  ).map((x, i) => [x, ys[i]]);
}

export function GraphPicture({ graph, player }: { graph: PairingGraph; player: Player }) {
  const pairs = player === "perfect" && !graph.all ? graph.transitive : pairsSeen(graph, player);
  const points = useMemo(() => layOut(graph.convergent, pairs), [graph, pairs]);
  const partners = points.map((_, card) => pairs.filter((pair) => pair.includes(card)).length);
  const lines = (some: readonly Pair[]) =>
    some.map(([a, b]) => `M${points[a]}L${points[b]}`).join("");
  const summary = `${count(points.length, "card")} and ${count(pairs.length, "pair")}. A card has from ${Math.min(...partners)} to ${Math.max(...partners)} partners.`;
  return (
    <div>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="The pairing graph"
        class="pairing"
      >
        <path d={lines(pairs)} stroke="currentColor" stroke-opacity="0.25" />
        <path d={lines(graph.equal)} stroke="#c77c02" stroke-width="2.5" />
        {points.map(([x, y], card) => (
          <rect
            key={card}
            x={x - 6}
            y={y - 6}
            width="12"
            height="12"
            rx={graph.convergent[card] ? 6 : 1}
            fill={graph.convergent[card] ? "#2a66a8" : "#a9d6f3"}
            stroke="currentColor"
          >
            <title>{`Card ${card + 1}: ${count(partners[card], "partner")}`}</title>
          </rect>
        ))}
      </svg>
      <small>
        The pairing graph has {summary} Discs converge, squares diverge, and thick lines join equal
        terms.
      </small>
    </div>
  );
}
