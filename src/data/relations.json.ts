// How many relations on a small set have each property, found by trying every one.
const upTo = (n: number) => Array.from({ length: n }, (_, i) => i);

const census = [1, 2, 3, 4].map((n) => {
  const all = upTo(n);
  const found = { n, all: 2 ** (n * n), reflexive: 0, symmetric: 0, transitive: 0, equivalence: 0 };
  for (const ticks of upTo(found.all)) {
    const has = (a: number, b: number) => ((ticks >> (a * n + b)) & 1) === 1;
    const everyPair = (test: (a: number, b: number) => boolean) =>
      all.every((a) => all.every((b) => !has(a, b) || test(a, b)));
    const reflexive = all.every((a) => has(a, a));
    const symmetric = everyPair((a, b) => has(b, a));
    const transitive = everyPair((a, b) => all.every((c) => !has(b, c) || has(a, c)));
    found.reflexive += Number(reflexive);
    found.symmetric += Number(symmetric);
    found.transitive += Number(transitive);
    found.equivalence += Number(reflexive && symmetric && transitive);
  }
  return found;
});

process.stdout.write(JSON.stringify(census));
