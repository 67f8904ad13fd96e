/** What a check found. It is apart from the check, so that a page needs no interpreter to say it. */
import type { Fault } from "../language/trace.ts";
import { type Element, show } from "../language/values.ts";
import { type Size, sizeText } from "./family.ts";

const SIGNS = {
  listing: "the program listed a whole family",
  slow: "the program ran out of steps or memory, as it would if it went through a whole family",
  numbering: "the program worked with numbers large enough to count through a whole family",
};

export type Failure =
  | { readonly kind: "unreadable"; readonly fault: Fault }
  | {
      readonly kind: "stopped";
      readonly size: Size;
      readonly input: Element;
      readonly fault: Fault;
    }
  | {
      readonly kind: "outside";
      readonly size: Size;
      readonly input: Element;
      readonly output: Element;
      readonly why?: string;
    }
  | {
      /** It lists a family, numbers its elements, or is as slow as if it did. */
      readonly kind: "indirect";
      readonly sign: keyof typeof SIGNS;
      readonly size: Size;
      readonly input: Element;
    }
  | {
      readonly kind: "collision";
      readonly size: Size;
      readonly earlier: Element;
      readonly input: Element;
      readonly output: Element;
    };

export interface Pass {
  readonly kind: "pass";
  /** The largest n that was checked. */
  readonly checked: number;
  readonly elements: number;
  /** The known bijection that agrees with it on every element. */
  readonly known?: { readonly id: string; readonly title: string };
  /** Each statistic of the first family, with one of the second that it always becomes. */
  readonly carried: readonly (readonly [from: string, to: string])[];
  /** For each size on show, the place of each element's image. */
  readonly tables: readonly (readonly number[])[];
}

/** With the steps that the program took, on all the elements together. */
export type Check = (Pass | Failure) & { readonly steps: number };

export function notInFamily(why?: string): string {
  return why ? `not in the second family: ${why}` : "not in the second family";
}

export function failureText(failure: Failure): string {
  if (failure.kind === "unreadable") return failure.fault.message;
  const [at, input] = [`At ${sizeText(failure.size)}`, show(failure.input, 80)];
  if (failure.kind === "stopped") return `${at}, on ${input}: ${failure.fault.message}`;
  if (failure.kind === "indirect") {
    return `${at}, ${SIGNS[failure.sign]}. Pairing by place in a list assumes that the families are equally large. Build the partner from the parts of x.`;
  }
  const output = show(failure.output, 80);
  return failure.kind === "outside"
    ? `${at}, ${input} gives ${output}, which is ${notInFamily(failure.why)}.`
    : `${at}, ${show(failure.earlier, 80)} and ${input} both give ${output}.`;
}
