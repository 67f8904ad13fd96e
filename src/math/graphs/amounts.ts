/** Exact numbers on vertices and links. They are stored as text in lowest terms: "3" or "-5/2". */
import Fraction from "fraction.js";

/** A whole number, a decimal or a fraction, short enough to compute with at once. */
export const AMOUNT = /^[-+−]?(?:\d{1,30}\/0{0,9}[1-9]\d{0,29}|\d{1,30}|\d{0,30}\.\d{1,30})$/;

export function exactAmount(text: string): string | undefined {
  const bare = text.trim();
  return AMOUNT.test(bare) ? new Fraction(bare.replace("−", "-")).toFraction() : undefined;
}
