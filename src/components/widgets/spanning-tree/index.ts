import { spanningTree } from "../../../activities/spanning-tree/index.ts";
import { certificateFigure } from "../../kit/certificate/figure.tsx";

export const subject = spanningTree;
export const Figure = certificateFigure(spanningTree);
