import { dialect, rules } from "./question.ts";
import { solverFor } from "./solver.ts";

export const question = { ...rules, ...solverFor(dialect) };
