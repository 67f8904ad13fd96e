export { colouring as subject } from "../../../activities/colouring/index.ts";
export { Figure } from "./figure.tsx";

export const heights = () => [432, 580] as const;
