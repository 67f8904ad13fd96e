/** A seed that nobody chose, for a new puzzle or a shuffle. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
