export { construct as subject } from "../../../activities/construct/index.ts";
export { Figure } from "./figure.tsx";
