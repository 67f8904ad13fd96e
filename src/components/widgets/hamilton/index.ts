import { hamilton } from "../../../activities/hamilton/index.ts";
import { certificateFigure } from "../../kit/certificate/figure.tsx";

export const subject = hamilton;
export const Figure = certificateFigure(hamilton);
