import { figureFor } from "../question/figure.tsx";

export { counting as subject } from "../../../activities/counting/index.ts";

export const Figure = figureFor({});

export const heights = () => [245, 290] as const;
