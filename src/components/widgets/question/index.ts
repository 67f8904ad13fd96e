import { figureFor } from "./figure.tsx";
import { SHEETS } from "./sheets.tsx";

export { question as subject } from "../../../activities/question/index.ts";

export const Figure = figureFor(SHEETS);

export { heights } from "./heights.ts";
