/** A `play` fence becomes a widget's element, once its puzzle has been posed without trouble. */

import { posix } from "node:path";
import type Token from "markdown-it/lib/token.mjs";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { type Activity, isActivity, type Read } from "../../activities/activity.ts";
import { asAttributes } from "../../activities/attributes.ts";
import type { ListedExercise } from "../../activities/coursework/set-work.ts";
import {
  COMMON_OPTIONS,
  type Exercise,
  exerciseName,
  readExercise,
} from "../../activities/exercise.ts";
import { OptionError, type RawOptions } from "../../activities/options.ts";
import { pose } from "../../activities/pose.ts";
import { seal } from "../../activities/sealed.ts";
import { seedFor } from "../../activities/student.ts";
import { countVariants, variantsWarning } from "../../activities/variants.ts";
import type { FigureProps } from "../../components/widget.ts";
import { escapeHtml } from "../../export/markup.ts";
import { type Design, elementTag } from "../../export/snippets.ts";
import { InputError } from "../../text/input-error.ts";
import { verbatim } from "../../text/verbatim.ts";
import { quote } from "../../text/words.ts";
import { reader, readTextFile } from "../files.ts";
import type { Report } from "../problems.ts";
import { readFenceOptions } from "./fence-options.ts";
import { typesetText } from "./formulas.ts";
import type { PageContext } from "./page.ts";
import { checkPuzzle } from "./puzzle-check.ts";
import { type Macros, selfContained } from "./tex.ts";

export interface Fence {
  readonly info: string;
  readonly body: string;
  readonly line: number;
}

/** A widget as a page sets it. */
export interface SetWidget {
  readonly fence: Fence;
  readonly design: Design;
  /** An explorer has none. */
  readonly exercise?: Pick<ListedExercise, "name" | "task" | "digest">;
  /** Its element as HTML, with its figure. There is none if it has a problem. */
  draw(report: Report): Promise<string | undefined>;
}

interface FenceContext extends PageContext {
  readonly macros: Macros;
  /** Those above the fence on its page. */
  readonly widgets: readonly SetWidget[];
}

export function isPlayFence({ type, info }: Token): boolean {
  return type === "fence" && /^\s*play(\s|$)/.test(info);
}

export async function poseFence(
  fence: Fence,
  context: FenceContext,
  report: Report,
): Promise<SetWidget | undefined> {
  const { line } = fence;
  const read = readFenceOptions(fence.body, (within, message) => report(line + within, message));
  if (!read) return undefined;

  const reportTo = (to: Report) => (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const within = error instanceof OptionError ? read.lines.get(error.option) : undefined;
    to(line + (within ?? 0), error.message);
    return undefined;
  };
  const widget = await setWidget(fence, asAttributes(read.raw), context).catch(reportTo(report));
  return widget && { ...widget, fence, draw: (later) => widget.draw().catch(reportTo(later)) };
}

async function setWidget(
  fence: Fence,
  options: Record<string, string>,
  context: FenceContext,
): Promise<Pick<SetWidget, "design" | "exercise"> & { draw(): Promise<string> }> {
  const { course, macros, widgets } = context;
  const [, name, extra] = fence.info.trim().split(/\s+/);
  if (!name) {
    throw new InputError(
      `Name the activity after “play”: one of ${course.catalogue.names.join(", ")}.`,
    );
  }
  const { subject, Figure } = await course.catalogue.entry(name);
  if (extra) {
    throw new InputError(`Options such as ${quote(extra)} go inside the fence, one on a line.`);
  }
  const exercise = readExercise(subject, options);
  const { prompt, personal } = exercise.settings;

  const files: Record<string, string> = {};
  const read = reader(course.builtIns, async (path) => {
    files[path] = await readBeside(context, path, options);
    return files[path];
  });
  const typeset = prompt === undefined ? undefined : typesetPrompt(prompt, macros);
  const portable =
    prompt === undefined ? options : { ...options, prompt: selfContained(prompt, macros) };
  const design = { widget: name, options: portable, files };

  function element(start: FigureProps, caption: string): string {
    const figure = personal
      ? "<p>This puzzle is set on screen, by student ID.</p>"
      : renderToString(h(Figure, start));
    const content = typeset
      ? `<span slot="prompt">${typeset.html}</span><figure>${figure}</figure>`
      : `<figure><figcaption>${escapeHtml(caption)}</figcaption>${figure}</figure>`;
    return exercise.settings.reveal
      ? elementTag(design, " data-figure", content)
      : sealedTag(design, content);
  }

  if (!isActivity(subject)) {
    // It sets no exercise, so nothing of it is loaded until its page is drawn.
    const draw = async () => {
      const inputs = await subject.load(exercise.options, read);
      return element({ options: exercise.options, inputs, state: undefined }, subject.title);
    };
    return { design, draw };
  }

  const { digest, ...start } = await startOf(subject, exercise, read);
  const asked = subject.task?.(start.state) || subject.title;
  const isTaken = (wanted: string) => widgets.some((other) => other.exercise?.name === wanted);
  return {
    design,
    exercise: {
      name: exerciseName(subject, exercise, {}, isTaken),
      task:
        typeset?.plain ?? typesetText(subject.gist?.(start.state) || verbatim(asked), macros).plain,
      digest: personal ? undefined : digest,
    },
    async draw() {
      checkPuzzle(subject, start.state);
      const warning = personal && variantsWarning(await countVariants(subject, exercise, read));
      if (warning) console.warn(`${context.file}:${fence.line}: warning: ${warning}`);
      return element(start, asked);
    },
  };
}

function sealedTag(design: Design, content: string): string {
  const entries = Object.entries(design.options);
  const [common, own] = [true, false].map((wanted) =>
    Object.fromEntries(entries.filter(([name]) => name in COMMON_OPTIONS === wanted)),
  );
  const sealed = seal({ options: own, files: design.files });
  if (sealed === undefined) return elementTag(design, " data-figure", content);
  const open = { ...design, options: common, files: {} };
  return elementTag(open, ` data-figure data-sealed="${sealed}"`, content);
}

function typesetPrompt(prompt: string, macros: Macros) {
  try {
    return typesetText(prompt, macros);
  } catch (error) {
    throw error instanceof InputError ? new OptionError("prompt", error.message) : error;
  }
}

/** A file beside the page, or the output of a loader there. */
async function readBeside(
  { course, path: page }: PageContext,
  path: string,
  options: RawOptions,
): Promise<string> {
  const fromRoot = path.startsWith("/")
    ? path.slice(1)
    : posix.join(posix.dirname(page).slice(1), path);
  const loader = fromRoot.startsWith("..") ? undefined : course.config.loaders.find(`/${fromRoot}`);
  try {
    return readTextFile(
      loader ? await course.load(loader) : posix.join(course.config.root, fromRoot),
      path,
    );
  } catch (error) {
    const option = Object.keys(options).find((name) => options[name] === path);
    throw option && error instanceof InputError ? new OptionError(option, error.message) : error;
  }
}

export async function startOf(
  activity: Activity,
  { options, settings }: Exercise,
  read: Read,
): Promise<FigureProps & { digest: string }> {
  const recipe = { options, seed: seedFor(settings, ""), version: activity.version };
  const { inputs, puzzle, digest } = await pose(activity, recipe, read);
  return { options, inputs, state: activity.start(puzzle), digest };
}
