import { HOME } from "./camera.ts";
import { NET_BOX, Net } from "./net.tsx";
import type { Painting } from "./painting.ts";
import { describeFaces } from "./reading.ts";
import { SOLID_BOX, Solid } from "./solid.tsx";

/** The cube beside its net, for print. */
export function StillCube({ painting }: { painting: Painting }) {
  return (
    <svg
      viewBox="0 0 640 300"
      width={640}
      style="max-width:100%;height:auto"
      role="img"
      aria-label={`A cube and its net. ${describeFaces(painting).join(" ")}`}
    >
      <svg viewBox={SOLID_BOX} width={280} height={300} aria-hidden="true">
        <Solid painting={painting} camera={HOME} />
      </svg>
      <svg viewBox={NET_BOX} x={290} width={350} height={300} aria-hidden="true">
        <Net painting={painting} />
      </svg>
    </svg>
  );
}
