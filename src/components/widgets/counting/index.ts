export { counting as subject } from "../../../activities/counting/index.ts";
export { Figure } from "./figure.tsx";
