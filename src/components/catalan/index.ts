import { tasks as checking } from "../../activities/catalan/index.ts";
import { traceTask } from "../matcher/tasks.ts";

export { catalan as subject } from "../../activities/catalan/index.ts";
export { Figure } from "../matcher/figure.tsx";

export const tasks = { ...checking, ...traceTask };
