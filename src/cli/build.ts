import type { Command } from "commander";
import { readPreset } from "../course/config.ts";
import { count } from "../text/words.ts";

export function addBuild(program: Command): void {
  program
    .command("build")
    .description("check the course in this folder, and write its site to dist/")
    .action(async () => {
      // These load before the config does, since its compiler slows every import that follows.
      const { Course } = await import("../course/course.ts");
      const { buildCourse } = await import("../course/build.ts");
      const { pages, output } = await buildCourse(
        new Course(await readPreset()),
        (path, done, total) => console.log(`Page ${done} of ${total}: ${path}`),
      );
      console.log(`Wrote ${count(pages, "page")} to ${output}/.`);
    });
}
