import type { Options } from "../../../activities/yeti/deal.ts";
import type { FigureProps } from "../../widget.ts";

export { yeti as subject } from "../../../activities/yeti/index.ts";
export { Figure } from "./paper.tsx";

const HEIGHTS = { game: [599, 556], drill: [330, 404], sort: [255, 285] } as const;

export const heights = ({ options }: FigureProps<Options>) => HEIGHTS[options.mode];
