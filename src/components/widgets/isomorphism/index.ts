import { isomorphismActivity } from "../../../activities/isomorphism/index.ts";
import { certificateFigure } from "../../kit/certificate/figure.tsx";

export const subject = isomorphismActivity;
export const Figure = certificateFigure(isomorphismActivity);
