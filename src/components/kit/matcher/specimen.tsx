import type { ComponentChildren } from "preact";
import type { Description } from "../../../math/bijections/family.ts";
import { type Element, show } from "../../../math/language/values.ts";
import { Picture } from "./pictures/picture.tsx";

interface Props {
  readonly side: "from" | "to" | "between";
  readonly family: Pick<Description, "drawing">;
  readonly element: Element;
  readonly n: number;
  readonly scale?: number;
  /** A caption, above the picture. */
  readonly children?: ComponentChildren;
}

/** An element's picture over its text form. */
export function Specimen({ side, family: { drawing }, element, n, scale = 1.1, children }: Props) {
  return (
    <div class={`specimen ${side}`}>
      {children}
      {drawing !== "text" && drawing !== "word" && (
        <span aria-hidden="true" class="sketch">
          <Picture drawing={drawing} element={element} n={n} scale={scale} />
        </span>
      )}
      <code>{show(element, 200)}</code>
    </div>
  );
}

export function Arrow() {
  return (
    <span role="img" aria-label="becomes">
      ⟶
    </span>
  );
}
