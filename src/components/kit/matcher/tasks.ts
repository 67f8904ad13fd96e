import { trace } from "../../../math/language/trace.ts";
import type { Element } from "../../../math/language/values.ts";

export const traceTask = {
  trace: ({ source, inputs }: { source: string; inputs: Record<string, Element> }) =>
    trace(source, inputs),
};
