import { tasks as checking } from "../../activities/bijection/index.ts";
import { traceTask } from "../matcher/tasks.ts";

export { bijection as subject } from "../../activities/bijection/index.ts";
export { Figure } from "../matcher/figure.tsx";

export const tasks = { ...checking, ...traceTask };
