// The number of graphs up to isomorphism, found by listing them, beside the bound that ignores symmetry.
import { permutations } from "playproof/math";
import { allShapes } from "playproof/math/graphs";

const shapes = [2, 3, 4, 5, 6, 7].map((order) => {
  const named = 2 ** ((order * (order - 1)) / 2);
  const namings = [...permutations([...Array(order).keys()])].length;
  return { order, count: allShapes(order).length, bound: named / namings };
});

process.stdout.write(JSON.stringify(shapes));
