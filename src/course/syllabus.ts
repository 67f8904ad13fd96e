import type { Syllabus } from "../activities/coursework/set-work.ts";
import type { PosedPage } from "./markdown/page.ts";

/** The pages must be in the order of the contents. A widget of no weight is only an illustration. */
export function syllabusOf(title: string, pages: readonly PosedPage[]): Syllabus {
  return {
    title,
    pages: pages.map(({ context, source, widgets }) => {
      const page = context.path.slice(1).replace(/(^|\/)index$/, "$1");
      const all = widgets.flatMap(({ design: { widget, options, files }, exercise }) =>
        exercise ? [{ page, activity: widget, options, files, ...exercise }] : [],
      );
      const exercises = all.filter(({ options }) => Number(options.weight) !== 0);
      const illustrations = all.filter((one) => !exercises.includes(one)).map(({ name }) => name);
      return { page, title: source.title ?? page, exercises, illustrations };
    }),
  };
}
