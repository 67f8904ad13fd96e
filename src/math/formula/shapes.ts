/** Questions about the shape of the grammar's tree. */
import type { Node } from "./syntax.ts";

export const isOfType = (type: string) => (node: Node) => node.type === type;

/** A factor's atom, and the suffixes after it. */
export function unpack(factor: Node): { atom: Node; suffixes: Node[] } {
  const suffixes: Node[] = [];
  let inner = factor;
  for (; inner.parts.length > 1; inner = inner.parts[0]) suffixes.unshift(inner.parts[1]);
  return { atom: inner.parts[0], suffixes };
}

export function isBare(node: Node | undefined, type: string): boolean {
  return node?.type === "Factor" && node.parts.length === 1 && node.parts[0].type === type;
}

export const isBracketed = (node: Node) =>
  node.type === "Factor" && unpack(node).atom.type === "Group";

/** Whether a function's argument has no brackets, so that it is not plain where it ends. */
export function isOpenEnded(node: Node): boolean {
  const argument = node.parts[node.parts.length - 1];
  return node.type === "Application" && !isBracketed(argument);
}

export const isRoot = ({ first }: Node) => first.value === "sqrt" || first.value === "cbrt";

/** An operator, and the signs and factors that follow it. The first step of a product has no operator. */
export interface Step {
  readonly operator: string;
  readonly signs: readonly Node[];
  readonly run: readonly Node[];
}

export function stepsOf(product: Node): Step[] {
  const steps: Step[] = [];
  for (let rest: Node | undefined = product; rest; rest = rest.parts.find(isOfType("Product"))) {
    const operator = rest.parts.find(isOfType("Operator"))?.first.value ?? "";
    steps.unshift({ operator, signs: rest.parts, run: rest.parts[rest.parts.length - 1].parts });
  }
  return steps;
}
