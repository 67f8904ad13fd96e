import { expect, it } from "vitest";
import { Machine } from "../../../src/math/language/machine.ts";
import { compileEither } from "../../../src/math/language/program.ts";
import { QUESTION_WORDS } from "../../../src/math/language/properties.ts";
import { show } from "../../../src/math/language/values.ts";

function run(source) {
  const machine = new Machine(50_000_000);
  const value = show(compileEither(source, [], QUESTION_WORDS)([], machine));
  return { value, witness: machine.witness };
}

const RELATIONS = "R in subsets([[a, b] for a in 1..3 for b in 1..3])";
const GRAPHS = "E in subsets(subsets(1..4, 2))";

// These counts are well known.
it.each([
  [RELATIONS, "reflexive(R, 1..3)", 64],
  [RELATIONS, "irreflexive(R)", 64],
  [RELATIONS, "symmetric(R)", 64],
  [RELATIONS, "antisymmetric(R)", 216],
  [RELATIONS, "transitive(R)", 171],
  [RELATIONS, "subset(compose(R, R), R)", 171],
  [RELATIONS, "equivalence(R, 1..3)", 5],
  [RELATIONS, "partial_order(R, 1..3)", 19],
  [RELATIONS, "is_relation(R, 1..2, 1..3)", 64],
  [RELATIONS, "is_function(R, 1..3, 1..3)", 27],
  [RELATIONS, "is_function(R, 1..3, 1..3) and injective(R)", 6],
  [RELATIONS, "is_function(R, 1..3, 1..2) and surjective(R, 1..2)", 6],
  [GRAPHS, "connected([1..4, E])", 38],
  [GRAPHS, "acyclic([1..4, E])", 38],
  [GRAPHS, "is_tree([1..4, E])", 16],
  [GRAPHS, "bipartite([1..4, E])", 41],
  ["n in -5..1000", "prime(n)", 168],
  ["n in 1..100", "gcd(n, 100) == 1 and n * inversemod(n, 100) mod 100 == 1", 40],
])("for %s, %s holds %i times", (each, condition, times) => {
  expect(run(`length([1 for ${each} if ${condition}])`).value).toBe(String(times));
});

it.each([
  ["[gcd(-12, 18), lcm(4, -6), lcm(0, 5), powermod(-2, 5, 7)]", "[6, 12, 0, 3]"],
  ["[factors(360), divisors(12)]", "[[2, 2, 2, 3, 3, 5], [1, 2, 3, 4, 6, 12]]"],
  ["[prime(2^61 - 1), prime(3215031751), divides(0, 0)]", "[true, false, true]"],
  ["image({[1, 2], [1, 3], [2, 4]}, {1})", "{2, 3}"],
])("%s is %s", (source, value) => expect(run(source).value).toBe(value));

it.each([
  ["symmetric({[1, 2]})", "(1, 2) is there, but (2, 1) is not."],
  ["injective({[1, 3], [2, 3]})", "1 and 2 both go to 3."],
  ["prime(91)", "91 = 7 × 13."],
])("%s has the witness %s", (source, witness) => expect(run(source).witness).toBe(witness));
