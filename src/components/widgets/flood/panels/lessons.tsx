import type { Panel } from "../../../../activities/flood/state.ts";
import { useStyles } from "../../../shell/services.ts";
import { Bounds } from "./bounds.tsx";
import type { LessonProps } from "./lesson-props.ts";
import styles from "./lessons.css";
import { Search } from "./search.tsx";
import { Tables } from "./tables.tsx";

const LESSONS = { tables: Tables, search: Search, bounds: Bounds };

export function Lesson({ panel, ...props }: LessonProps & { panel: Exclude<Panel, "graph"> }) {
  useStyles(styles);
  const Chosen = LESSONS[panel];
  return <Chosen {...props} />;
}
