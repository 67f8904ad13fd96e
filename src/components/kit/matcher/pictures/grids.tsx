/** Pictures that are made of cells. */
import {
  isNumbers,
  isRows,
  type Numbers,
  upTo,
  usesEachOnce,
} from "../../../../math/catalan/shapes.ts";
import { isList, isSet } from "../../../../math/language/values.ts";
import { range, sum } from "../../../../math/lists.ts";
import {
  areCounts,
  box,
  dot,
  FAINT,
  GOLD,
  label,
  line,
  MOST_PARTS,
  SKY,
  type Sketch,
  type Sketcher,
} from "./marks.tsx";

export const subset: Sketcher = (x, n) => {
  if (!isSet(x) || !isNumbers(x.set) || n === 0 || x.set.some((i) => i < 1 || i > n)) {
    return undefined;
  }
  const marks = upTo(n).flatMap((i) => {
    const [cx, member] = [16 * i - 8, x.set.includes(i)];
    if (!member) return [<circle key={i} cx={cx} cy={8} r={2} {...FAINT} />];
    return [
      <circle key={i} cx={cx} cy={8} r={7.5} fill={SKY} stroke="none" />,
      label([cx, 8], i, 12, true),
    ];
  });
  return { width: 16 * n, height: 16, marks };
};

export const boxes: Sketcher = (x, n) => {
  if (!isNumbers(x) || !areCounts(x)) return undefined;
  const height = 8 * Math.max(n, 1, ...x) + 3;
  const marks = x.flatMap((balls, i) => [
    line(
      [
        [16 * i, 0],
        [16 * i, height],
        [16 * i + 12, height],
        [16 * i + 12, 0],
      ],
      { "stroke-width": 1 },
    ),
    ...range(balls).map((j) => dot([16 * i + 6, height - 5 - 8 * j], 3.4)),
  ]);
  return { width: Math.max(0, 16 * x.length - 4), height, marks };
};

export const rods: Sketcher = (x) => {
  if (!isNumbers(x) || !areCounts(x) || x.includes(0)) return undefined;
  const marks = x.flatMap((part, i) => {
    const left = 13 * sum(x.slice(0, i));
    return [
      box([left, 0], 13 * part, 16, part % 2 ? SKY : GOLD),
      label([left + 6.5 * part, 8], part, 11, true),
    ];
  });
  return { width: 13 * sum(x), height: 16, marks };
};

export const young: Sketcher = (x) => {
  if (!isNumbers(x) || !areCounts(x) || x.length === 0) return undefined;
  const [side, sumText] = [7, x.join("+")];
  const width = Math.max(side * Math.max(...x), 5.8 * sumText.length);
  const left = (width - side * Math.max(...x)) / 2;
  const cells = x.flatMap((part, row) =>
    range(part).map((i) => box([left + side * i, side * row], side, side, SKY)),
  );
  return {
    width,
    height: side * x.length + 13,
    marks: [...cells, label([width / 2, side * x.length + 9], sumText, 10)],
  };
};

function numberedCells(rows: readonly Numbers[], left: number): Sketch {
  const side = 14;
  const marks = rows.flatMap((row, r) =>
    row.flatMap((entry, c) => [
      box([left + side * c, side * r], side, side),
      label([left + side * (c + 0.5), side * (r + 0.5)], entry, 10),
    ]),
  );
  return {
    width: left + side * Math.max(0, ...rows.map(({ length }) => length)),
    height: side * rows.length,
    marks,
  };
}

export const tableau: Sketcher = (x) => (isRows(x) ? numberedCells(x, 0) : undefined);

export const tableauPair: Sketcher = (x) => {
  if (!isList(x) || x.length !== 2 || !isRows(x[0]) || !isRows(x[1])) return undefined;
  const first = numberedCells(x[0], 0);
  const second = numberedCells(x[1], first.width + 7);
  return {
    width: second.width,
    height: Math.max(first.height, second.height),
    marks: [...first.marks, ...second.marks],
  };
};

export const permutation: Sketcher = (x) => {
  if (!isNumbers(x) || x.length > MOST_PARTS || !usesEachOnce(x, x.length)) return undefined;
  const [across, up] = [11, 7];
  const [width, top] = [across * x.length, up * x.length];
  const marks = x.flatMap((value, i) => {
    const middle = across * (i + 0.5);
    return [
      line(
        [
          [middle, 0],
          [middle, top],
        ],
        FAINT,
      ),
      dot([middle, top - up * (value - 0.5)], 2.8),
      label([middle, top + 8], value),
    ];
  });
  return { width, height: top + 13, marks };
};

export const staircase: Sketcher = (x, n) => {
  if (!isNumbers(x) || !areCounts(x)) return undefined;
  const [across, up] = [11, 7];
  const ground = up * Math.max(n, ...x);
  const marks = x.flatMap((steps, i) => [
    ...upTo(steps).map((j) => box([across * i, ground - up * j], across, up, GOLD)),
    label([across * (i + 0.5), ground + 8], steps),
  ]);
  return {
    width: across * x.length,
    height: ground + 13,
    marks: [
      line(
        [
          [0, ground],
          [across * x.length, ground],
        ],
        FAINT,
      ),
      ...marks,
    ],
  };
};
