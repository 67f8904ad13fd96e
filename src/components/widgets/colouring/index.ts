export { colouring as subject } from "../../../activities/colouring/index.ts";
export { Figure } from "./figure.tsx";

export const heights = () => [454, 625] as const;
