// The linear extensions of two chains, with rungs between them and without, counted one step at a time.

/** The ways to finish, when so many of each chain are still to be listed. */
function extensions(first: number, second: number, hasRungs: boolean): number {
  if (first < 0 || second < 0 || (hasRungs && second < first)) return 0;
  if (first + second === 0) return 1;
  return extensions(first - 1, second, hasRungs) + extensions(first, second - 1, hasRungs);
}

const ladders = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
  n,
  ladder: extensions(n, n, true),
  apart: extensions(n, n, false),
}));

process.stdout.write(JSON.stringify(ladders));
