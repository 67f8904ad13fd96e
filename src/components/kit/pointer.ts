import type { Point } from "../../math/geometry.ts";

/** How far a pointer may stray, in pixels, and still be tapping. */
export const TAP_SLOP = 6;

interface Located {
  readonly clientX: number;
  readonly clientY: number;
}

/** Where a pointer is in an SVG's own units, however the page has scaled it. */
export function pointIn(svg: SVGSVGElement, { clientX, clientY }: Located): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/** The size of one pixel of the screen, in an SVG's own units. */
export function unitsPerPixel(svg: SVGSVGElement): number {
  return 1 / (svg.getScreenCTM()?.a ?? 1);
}
