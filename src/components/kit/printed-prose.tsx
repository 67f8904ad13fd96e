import katex from "katex";
import { splitMaths } from "../../text/tex-spans.ts";
import { inCoreMathML } from "./mathml/core.ts";

const AS_MATHML = {
  output: "mathml",
  throwOnError: false,
  strict: false,
  maxSize: 10,
  maxExpand: 200,
} as const;

/** Text that may hold `$maths$`, for a figure or a sheet. MathML needs no style sheet or font. */
export function PrintedProse({ text }: { text: string }) {
  const parts = splitMaths(text).map((part) => {
    if (typeof part === "string") return part;
    const __html = inCoreMathML(katex.renderToString(part.tex, AS_MATHML));
    return <span key={part.start} dangerouslySetInnerHTML={{ __html }} />;
  });
  return <>{parts}</>;
}
