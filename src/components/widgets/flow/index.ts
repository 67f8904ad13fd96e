import { flow } from "../../../activities/flow/index.ts";
import { certificateFigure } from "../../kit/certificate/figure.tsx";

export const subject = flow;
export const Figure = certificateFigure(flow);
