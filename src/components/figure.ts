/** Pictures for an activity of one's own, as `playproof/figure`. They need no DOM. It is a promise. */
export { certificateFigure } from "./kit/certificate/figure.tsx";
export { NetworkPicture } from "./kit/graph/links.tsx";
export { GraphPicture } from "./kit/graph/picture.tsx";
export { fillColour } from "./kit/palette.ts";
export { PrintedProse } from "./kit/printed-prose.tsx";
