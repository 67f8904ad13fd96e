import { euler } from "../../../activities/euler/index.ts";
import { certificateFigure } from "../../kit/certificate/figure.tsx";

export const subject = euler;
export const Figure = certificateFigure(euler);
