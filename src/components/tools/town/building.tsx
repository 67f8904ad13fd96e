/** A building in a plot 160 wide and 170 high. It is a dashed outline until it is restored. */
import { range } from "../../../math/lists.ts";
import { fillColour } from "../../kit/palette.ts";

const GROUND = 165;

interface Plan {
  readonly walls: string;
  readonly roof: string;
  /** The middle of the top of each window. */
  readonly windows: readonly (readonly [number, number])[];
  readonly trim?: string;
  /** Where the flag goes when the work is done. */
  readonly peak: readonly [number, number];
}

const grid = (xs: readonly number[], ys: readonly number[]) =>
  ys.flatMap((y) => xs.map((x) => [x, y] as const));

const PLANS: readonly Plan[] = [
  // A counting house, with a stepped gable.
  {
    walls: "M40 165V80h80v85z",
    roof: "M36 80V66h13V53h13V40h10V28h16v12h10v13h13v13h13v14z",
    windows: [...grid([56, 80, 104], [92]), [56, 128], [104, 128]],
    trim: "M80 54a6 6 0 1 0 .1 0",
    peak: [80, 28],
  },
  // Twin houses.
  {
    walls: "M18 165V98h54v14h16V98h54v67z",
    roof: "M12 98 45 58l33 40zM82 98l33-40 33 40z",
    windows: grid([33, 57, 103, 127], [108, 136]),
    trim: "M45 80a5 5 0 1 0 .1 0M115 80a5 5 0 1 0 .1 0",
    peak: [115, 58],
  },
  // A library, under a pediment.
  {
    walls: "M22 165V92h116v73z",
    roof: "M14 92V83L80 50l66 33v9z",
    windows: grid([39, 121], [104, 134]),
    trim: "M54 92v73M62 92v73M98 92v73M106 92v73M14 83h132M80 63a7 7 0 1 0 .1 0",
    peak: [80, 50],
  },
  // A windmill.
  {
    walls: "M48 165 62 72h36l14 93z",
    roof: "M58 72a22 24 0 0 1 44 0z",
    windows: [[80, 104]],
    trim: "M80 62 38 20l-9 9 33 33zM80 62l42-42 9 9-33 33zM80 62 38 104l-9-9 33-33zM80 62l42 42 9-9-33-33z",
    peak: [80, 48],
  },
  // A hall with a clock tower.
  {
    walls: "M20 165v-55h42V56h36v54h42v55z",
    roof: "M57 56 80 22l23 34zM14 110l10-18h38v18zM98 92h38l10 18H98z",
    windows: [...grid([33, 52, 108, 127], [126]), [80, 96]],
    trim: "M80 64a11 11 0 1 0 .1 0M80 68v7l5 3",
    peak: [80, 22],
  },
  // A lighthouse.
  {
    walls: "M54 165 66 62h2V42h24v20h2l12 103z",
    roof: "M63 42 80 24l17 18zM59 62h42v6H59z",
    windows: [
      [80, 45],
      [80, 80],
      [80, 110],
    ],
    trim: "M62 102h36M58 132h44",
    peak: [80, 24],
  },
  // A workshop.
  {
    walls: "M20 165V104h98V46h14v58h8v61z",
    roof: "M20 104V76l32 28V76l33 28V76l33 28z",
    windows: grid([34, 54, 106, 126], [122]),
    trim: "M115 46h20M115 54h20",
    peak: [125, 46],
  },
  // A mountain lodge.
  {
    walls: "M34 165v-46l46-58 46 58v46z",
    roof: "M18 128 80 46l62 82-10 7-52-69-52 69z",
    windows: [
      [80, 92],
      [54, 134],
      [106, 134],
    ],
    trim: "M46 122h68M106 80V58h11v36",
    peak: [80, 46],
  },
  // An observatory.
  {
    walls: "M36 165v-63h88v63z",
    roof: "M32 102v-7h6a42 44 0 0 1 84 0h6v7z",
    windows: grid([53, 107], [120]),
    trim: "M72 95V52M88 95V52M110 64l22-22 7 7-23 23",
    peak: [80, 51],
  },
  // A castle.
  {
    walls: "M20 165V72h32v34h10v-9h12v9h12v-9h12v9h10V72h32v93z",
    roof: "M15 72 36 34l21 38zM103 72l21-38 21 38z",
    windows: grid([36, 124], [86, 122]),
    peak: [124, 34],
  },
];

const DOOR = `M70 ${GROUND}v-18a10 10 0 0 1 20 0v18z`;

function Parts({ plan: { walls, roof, windows, trim }, index }: { plan: Plan; index: number }) {
  return (
    <>
      <path class="walls" d={walls} />
      <path class="roof" d={roof} fill={fillColour(index)} />
      <path class="door" d={DOOR} fill={fillColour(index)} />
      <path
        class="windows"
        d={windows.map(([x, y]) => `M${x - 5.5} ${y + 16}v-11a5.5 5.5 0 0 1 11 0v11z`).join("")}
      />
      <path class="trim" d={trim} />
    </>
  );
}

/** It is restored from the ground up, as far as the share of its exercises that are solved. */
export function Building({ index, share }: { index: number; share: number }) {
  const plan = PLANS[index % PLANS.length];
  const [x, top] = plan.peak;
  const level = share === 1 ? 0 : GROUND - share * (GROUND - top);
  return (
    <svg viewBox="0 0 160 170" aria-hidden="true">
      <g class="tree" transform={`translate(${index % 2 ? 9 : 151} ${GROUND})`}>
        <path d="M0 0v-14" />
        <ellipse cy="-22" rx="8" ry="12" />
      </g>
      <g class="ruin">
        <Parts plan={plan} index={index} />
      </g>
      <clipPath id={`restored-${index}`}>
        <rect y={level} width="160" height={GROUND + 5 - level} />
      </clipPath>
      {share > 0 && (
        <g class="restored" clip-path={`url(#restored-${index})`}>
          <Parts plan={plan} index={index} />
        </g>
      )}
      {share > 0 && share < 1 && (
        <path
          class="scaffold"
          d={`M24 ${level}h112${range(3)
            .map((i) => `M${30 + 50 * i} ${level - 6}v14`)
            .join("")}`}
        />
      )}
      {share === 1 && <path class="flag" d={`M${x} ${top}v-20l15 5.5-15 5.5`} />}
    </svg>
  );
}
