export { cube as subject } from "../../../activities/cube/index.ts";
export { Figure } from "./figure.tsx";

export const heights = () => [519, 465] as const;
