/**
 * Exact numbers on vertices and links. They are stored as text in lowest terms, "3" or "-5/2", and
 * computed with as whole multiples of one unit, which is much faster and lighter than fractions.
 */

/** A whole number, a decimal or a fraction, short enough to compute with at once. */
const AMOUNT = /^[-+−]?(?:\d{1,30}\/0{0,9}[1-9]\d{0,29}|\d{1,30}|\d{0,30}\.\d{1,30})$/;

function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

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

/** Amounts as whole multiples of 1 / `unit`. */
export interface Scaled {
  readonly wholes: readonly bigint[];
  readonly unit: bigint;
}

export function onOneScale(amounts: readonly (string | number)[]): Scaled {
  const isFraction = (amount: string | number) =>
    typeof amount === "string" && amount.includes("/");
  if (!amounts.some(isFraction)) return { wholes: amounts.map(BigInt), unit: 1n };
  const fractions = amounts.map((amount) => String(amount).split("/").map(BigInt));
  const unit = fractions.reduce(
    (sofar, [, bottom = 1n]) => (sofar / gcd(sofar, bottom)) * bottom,
    1n,
  );
  return { wholes: fractions.map(([top, bottom = 1n]) => top * (unit / bottom)), unit };
}

/** As JSON has it: a number if it is small and whole, and otherwise text. */
export function amountOf(whole: bigint, unit: bigint): number | string {
  const exact = unit === 1n ? whole : lowestTerms(whole, unit);
  return Number.isSafeInteger(Number(exact)) ? Number(exact) : String(exact);
}
