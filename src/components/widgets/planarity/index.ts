export { planarity as subject } from "../../../activities/planarity/index.ts";
export { Figure } from "./figure.tsx";
