/** What a sequence does, in cycle notation. */
import { CORNER_NAMES } from "../../../math/cube/corners.ts";
import type { Cube } from "../../../math/cube/cube.ts";
import {
  type CornerCycle,
  cornerCycles,
  firstPower,
  order,
  stickerCycles,
} from "../../../math/cube/cycles.ts";
import { CLASSIC, faceReader, readFaces } from "../../../math/cube/faces.ts";
import { count, list } from "../../../text/words.ts";

const TWIST_SIGNS = ["", "+", "−"];

/** A printed figure has no style sheet. */
const COLUMNS = { display: "grid", gridTemplateColumns: "auto minmax(0, 1fr)" };

const looksSolved = (cube: Cube) => readFaces(cube, faceReader(CLASSIC)).every(Boolean);

function CornerCycleText({ positions, twist }: CornerCycle) {
  return (
    <>
      ({positions.map((position) => CORNER_NAMES[position]).join(" ")})
      {twist > 0 && <sup>{TWIST_SIGNS[twist]}</sup>}{" "}
    </>
  );
}

function orderText(effect: Cube): string {
  const lengths = [...new Set(stickerCycles(effect).map((cycle) => cycle.length))].sort(
    (a, b) => a - b,
  );
  const times = order(effect);
  const why =
    lengths.length > 1 ? `, the least common multiple of ${list(lengths.map(String))}` : "";
  const sooner = firstPower(effect, looksSolved);
  const aside =
    sooner < times
      ? ` After ${count(sooner, "repeat")} the cube is solved, but held another way.`
      : "";
  return `${times}${why}.${aside}`;
}

export function Analysis({ effect }: { effect: Cube }) {
  const stickers = stickerCycles(effect).map(
    (cycle) => `(${cycle.map((place) => place + 1).join(" ")})`,
  );
  const corners = cornerCycles(effect).map((cycle) => (
    <CornerCycleText key={cycle.positions[0]} {...cycle} />
  ));
  return (
    <dl class="analysis" style={COLUMNS}>
      <dt>Stickers</dt>
      <dd>{stickers.join(" ") || "None moves."}</dd>
      <dt>Corners</dt>
      <dd>{corners.length > 0 ? corners : "None moves."}</dd>
      <dt>Order</dt>
      <dd>{orderText(effect)}</dd>
    </dl>
  );
}
