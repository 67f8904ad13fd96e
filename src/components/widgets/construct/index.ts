export { construct as subject } from "../../../activities/construct/index.ts";
export { Figure } from "./figure.tsx";

export const heights = () => [445, 545] as const;
