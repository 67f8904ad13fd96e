export { counting as subject } from "../../../activities/counting/index.ts";
export { Figure } from "./figure.tsx";

export const heights = () => [245, 290] as const;
