import type { Options } from "../../../activities/yeti/deal.ts";
import type { FigureProps } from "../../widget.ts";

export { yeti as subject } from "../../../activities/yeti/index.ts";
export { Figure } from "./paper.tsx";

const HEIGHTS = { game: [593, 556], drill: [357, 418], sort: [270, 315] } as const;

export const heights = ({ options }: FigureProps<Options>) => HEIGHTS[options.mode];
