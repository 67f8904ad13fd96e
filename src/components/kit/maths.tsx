/** Mathematics in a widget. KaTeX is fetched when the first formula appears. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitMaths } from "../../text/tex-spans.ts";
import { useServices } from "../shell/services.ts";

type Typeset = typeof import("./typeset.ts").typeset;

let loaded: Typeset | undefined;

/** A formula. Until KaTeX comes, or if it never does, its TeX stands in. */
export function Tex({ tex, display = false }: { tex: string; display?: boolean }) {
  const services = useServices();
  const target = useRef<HTMLSpanElement>(null);
  const [typeset, setTypeset] = useState(() => loaded);

  useEffect(() => {
    if (typeset) return;
    const arrived = (module: { typeset: Typeset }) => {
      loaded = module.typeset;
      setTypeset(() => loaded);
    };
    import("./typeset.ts").then(arrived, () => {});
  }, [typeset]);

  useLayoutEffect(() => {
    if (!target.current) return;
    if (typeset) typeset(target.current, tex, display, services);
    else target.current.textContent = tex;
  }, [typeset, tex, display, services]);

  return <span ref={target} class="tex" />;
}

/** Text that may hold `$maths$`. All the rest of it stays text. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {splitMaths(text).map((part) =>
        typeof part === "string" ? (
          part
        ) : (
          <Tex key={part.start} tex={part.tex} display={part.display} />
        ),
      )}
    </>
  );
}
