/**
 * Exact numbers on vertices and links. They are stored as text in lowest terms, "3" or "-5/2", and
 * computed with as whole multiples of one unit, which is much faster and lighter than fractions.
 */

/** A whole number, a decimal or a fraction, short enough to compute with at once. */
const AMOUNT = /^[-+−]?(?:\d{1,30}\/0{0,9}[1-9]\d{0,29}|\d{1,30}|\d{0,30}\.\d{1,30})$/;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** The bottom must be positive. */
export function lowestTerms(top: bigint, bottom: bigint): string {
  const common = gcd(top < 0n ? -top : top, bottom);
  return common === bottom ? String(top / common) : `${top / common}/${bottom / common}`;
}

export function exactAmount(text: string): string | undefined {
  if (!AMOUNT.test(text.trim())) return undefined;
  const [top, bottom] = text.trim().replace("−", "-").split("/");
  const [whole, decimals = ""] = top.split(".");
  return lowestTerms(BigInt(whole + decimals), BigInt(bottom ?? 10n ** BigInt(decimals.length)));
}
