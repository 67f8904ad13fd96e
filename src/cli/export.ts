import { basename } from "node:path";
import { Argument, type Command } from "commander";
import { MOST_RESUMED_EXERCISES } from "../activities/coursework/resume-data.ts";
import { readExercise } from "../activities/exercise.ts";
import { integerOption, parseOptions } from "../activities/options.ts";
import { readPreset } from "../course/config.ts";
import { reader, readTextFile } from "../course/files.ts";
import type { Design } from "../export/snippets.ts";
import type { Kit } from "../export/standalone.ts";
import { timeBudget } from "../math/budget.ts";
import { InputError } from "../text/input-error.ts";
import { writeOutput } from "./output.ts";
import { splitArguments, surroundings } from "./surroundings.ts";

const SECONDS_FOR_AN_ANSWER = 20;

/** A widget or a chapter, ready to be written in any form. */
interface Material {
  /** For the file's name. */
  readonly name: string;
  readonly title: string;
  readonly exercises: readonly Design[];
  readonly kit: Kit;
  page(): Promise<{ title: string; html: string }>;
}

interface Flags {
  readonly out?: string;
  readonly variants: string;
}

const WRITERS = { html: writeHtml, scorm: writeScorm, worksheet: writeWorksheet };

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a widget or a chapter as one HTML file, a SCORM package or a worksheet")
    .usage(
      "html|scorm|worksheet <widget> [file] [--option value]\n       playproof export html|scorm|worksheet <chapter.md>",
    )
    .addArgument(new Argument("<form>").choices(Object.keys(WRITERS)))
    .argument("<what>", "the name of a widget, or a Markdown file of the course in this folder")
    .argument("[options...]", "a widget’s file and options; “playproof list <widget>” gives them")
    .option("--out <file>", "where to write it (default: named after what is exported)")
    .option("--variants <number>", "how many variants a worksheet has", "4")
    .allowUnknownOption()
    .action(async (form: keyof typeof WRITERS, what: string, words: string[], flags: Flags) => {
      await WRITERS[form](
        what.endsWith(".md") ? await chapter(what, words) : await widget(what, words),
        flags,
      );
    });
}

async function widget(name: string, words: readonly string[]): Promise<Material> {
  const { kitOf } = await import("../course/kit.ts");
  const { widgetPage } = await import("../export/standalone.ts");
  const sources = await surroundings();
  const { subject } = await sources.catalogue.entry(name);
  const {
    files: [src, ...more],
    options: given,
  } = splitArguments(words);
  if (more.length > 0) {
    throw new InputError("A widget takes one file. Export the others one at a time.");
  }
  const options = src === undefined ? given : { ...given, src };

  const files: Record<string, string> = {};
  const noting = async (path: string) => {
    files[path] = readTextFile(path);
    return files[path];
  };
  await subject.load(readExercise(subject, options).options, reader(sources.builtIns, noting));
  const design = { widget: name, options, files };
  const kit = kitOf(sources);
  return {
    name,
    title: subject.title,
    exercises: [design],
    kit,
    page: () => widgetPage(design, kit),
  };
}

async function chapter(file: string, words: readonly string[]): Promise<Material> {
  if (words.length > 0) {
    throw new InputError(`A chapter takes no ${words[0]}. Its fences set the options.`);
  }
  const { Course } = await import("../course/course.ts");
  const { kitOf } = await import("../course/kit.ts");
  const { chapterPage, pageOfFile } = await import("../course/chapter-export.ts");
  const course = new Course(await readPreset());
  const compiled = await pageOfFile(course, file);
  const name = basename(file, ".md");
  const exercises = compiled.widgets.filter(({ exercise }) => exercise).map(({ design }) => design);
  return {
    name,
    title: compiled.page.title ?? name,
    exercises,
    kit: kitOf(course),
    page: () => chapterPage(course, compiled),
  };
}

async function writeHtml({ name, page }: Material, { out = `${name}.html` }: Flags): Promise<void> {
  writeOutput(out, (await page()).html);
}

async function writeScorm(
  { name, page, exercises, kit }: Material,
  { out = `${name}-scorm.zip` }: Flags,
): Promise<void> {
  if (exercises.length > MOST_RESUMED_EXERCISES) {
    throw new InputError(
      `A SCORM package can resume at most ${MOST_RESUMED_EXERCISES} exercises. Split the chapter.`,
    );
  }
  await (await import("../export/sealed.ts")).checkFitForScorm(exercises, kit);
  const { scormPackage } = await import("../export/scorm-package.ts");
  writeOutput(out, await scormPackage(await page(), kit));
}

async function writeWorksheet(
  { name, title, exercises, kit }: Material,
  flags: Flags,
): Promise<void> {
  const { variants } = parseOptions<{ variants: number }>(
    { variants: integerOption("", 1, 500) },
    { variants: flags.variants },
  );
  const { out = `${name}-worksheet.html` } = flags;
  if (exercises.length === 0) {
    throw new InputError("This page sets no exercise, so a worksheet of it would be blank.");
  }
  const { worksheet } = await import("../export/worksheet.tsx");
  const budget = () => timeBudget(SECONDS_FOR_AN_ANSWER, () => performance.now());
  const { sheet, key, distinct } = await worksheet(title, exercises, variants, kit, budget);
  writeOutput(out, sheet);
  writeOutput(`${out.replace(/\.html?$/, "")}-key.html`, key);
  if (distinct < variants) {
    console.error(
      `Only ${distinct} of the ${variants} variants differ, since these options leave little to the seed.`,
    );
  }
}
