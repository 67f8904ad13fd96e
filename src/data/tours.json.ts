// How many connected graphs have a Hamilton cycle, and how many of those meet Ore's condition.
import { combinations } from "playproof/math";
import { adjacency, allShapes, components } from "playproof/math/graphs";

function hasCycle(around: readonly number[][], path = [0]): boolean {
  const onward = around[path[path.length - 1]];
  if (path.length === around.length) return onward.includes(0);
  return onward.some((v) => !path.includes(v) && hasCycle(around, [...path, v]));
}

function meetsOre(around: readonly number[][]): boolean {
  return [...combinations([...around.keys()], 2)].every(
    ([u, v]) => around[u].includes(v) || around[u].length + around[v].length >= around.length,
  );
}

const tours = [3, 4, 5, 6, 7].map((order) => {
  const graphs = allShapes(order)
    .filter((graph) => components(graph).length === 1)
    .map(adjacency);
  return {
    order,
    connected: graphs.length,
    hamilton: graphs.filter((around) => hasCycle(around)).length,
    ore: graphs.filter(meetsOre).length,
  };
});

process.stdout.write(JSON.stringify(tours));
