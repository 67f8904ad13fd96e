import type { Target } from "../../math/bijections/check.ts";
import { finder } from "../../math/bijections/family.ts";
import { levelTarget, listFamily } from "../../math/bijections/level.ts";
import { objectionOf } from "../../math/bijections/membership.ts";
import { digest } from "../../math/hash.ts";
import type { Element } from "../../math/language/values.ts";
import { memo } from "../../math/memo.ts";
import { InputError } from "../../text/input-error.ts";
import type { Activity } from "../activity.ts";
import { matcherSolver, plain } from "../kit/matcher/solver.ts";
import type { Move, State } from "../kit/matcher/state.ts";
import { optionsForFile } from "../level-files.ts";
import { type Inputs, type Options, type Puzzle, rules, setup } from "./rules.ts";

const cached = memo<Target>();
const cachedMembers = memo<Element[]>();

function target({ level: { file } }: Puzzle): Target {
  return cached(digest(file), () => levelTarget(file));
}

const { tasks, ...solver } = matcherSolver<Puzzle>({
  setup,
  target,
  stray({ level: { file } }, value, size) {
    const members = cachedMembers(digest([file, size]), () => listFamily(file, "to", size));
    if (finder(members)(value) >= 0) return undefined;
    return { why: objectionOf(file, members)(value, size) };
  },
  idea: ({ level }) =>
    level.file.hint ?? "Find one rule for the smallest sizes, and try it on the next.",
  program: ({ level }) => level.file.maps[0].program,
});

export { tasks };

export const bijection: Activity<Options, Inputs, Puzzle, State<Puzzle>, Move> = {
  ...rules,
  ...solver,
  optionsForFile,

  /** The build calls this, so it is here that an author's maps are checked at every size. */
  solve(state) {
    try {
      target(state.puzzle);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { status: "impossible", why: error.message };
    }
    return solver.solve(state);
  },

  prose({ puzzle }) {
    const { hint = "", terms, from, to, maps } = puzzle.level.file;
    const families = [from, to].flatMap(({ title, definition, form }) => [title, definition, form]);
    return [hint, ...Object.values(terms), ...families, ...maps.map(({ proof }) => proof)];
  },

  report(puzzle) {
    target(puzzle);
    const { file, boards, known } = puzzle.level;
    const last = boards.length - 1;
    const { size, from, to } = boards[last];
    const { title, tables, map } = known[0];
    const { program, proof } = file.maps[map];
    const pairs = from.map((x, i) => [plain(x), plain(to[tables[last][i]])]);
    return {
      size: size.n,
      k: size.k,
      bijection: title,
      pairs,
      checked: file.checked,
      program,
      proof,
    };
  },
};
