// For each a, the most divisions that Euclid's algorithm needs with any smaller b.
const divisions = (a: number, b: number): number => (b === 0 ? 0 : 1 + divisions(b, a % b));

const worst = Array.from({ length: 999 }, (_, i) => i + 2).map((a) => ({
  a,
  divisions: Math.max(...Array.from({ length: a - 1 }, (_, b) => divisions(a, b + 1))),
}));

const records = worst.filter((row, i) =>
  worst.slice(0, i).every((earlier) => earlier.divisions < row.divisions),
);

process.stdout.write(JSON.stringify({ worst, records }));
