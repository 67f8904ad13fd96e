export { colouring as subject } from "../../../activities/colouring/index.ts";
export { Figure } from "./figure.tsx";
