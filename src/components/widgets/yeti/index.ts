export { yeti as subject } from "../../../activities/yeti/index.ts";
export { Figure } from "./paper.tsx";
