export { cube as subject } from "../../../activities/cube/index.ts";
export { Figure } from "./figure.tsx";
