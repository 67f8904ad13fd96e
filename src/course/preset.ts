/** The default export of a course's `observablehq.config.ts`. */

export interface CourseOptions {
  readonly title?: string;
  /** The language of the prose, as in HTML's `lang`. */
  readonly language?: string;
  /** The course's own widgets: the file or folder of each, by name, relative to the course. */
  readonly widgets?: Readonly<Record<string, string>>;
  /** Options of Observable Framework, such as `footer` or `pages`, laid over the preset's own. */
  readonly framework?: Readonly<Record<string, unknown>>;
}

export interface Preset {
  readonly playproof: Required<Omit<CourseOptions, "framework">>;
  readonly [frameworkOption: string]: unknown;
}

export function course(options: CourseOptions = {}): Preset {
  const { title = "Playproof", language = "en-GB", widgets = {}, framework } = options;
  return {
    root: "src",
    title,
    search: true,
    sidebar: true,
    typographer: true,
    theme: ["air", "near-midnight"],
    footer: "",
    // With these two, the site works on any static server and asks nothing of any other.
    preserveExtension: true,
    globalStylesheets: [],
    ...framework,
    playproof: { title, language, widgets },
  };
}
