/**
 * Compiles one page of Markdown, and gathers everything that is wrong with it. Its puzzles are
 * posed first and apart, since the syllabus needs those of every page and nothing more.
 */

import type MarkdownIt from "markdown-it";
import { InputError } from "../../text/input-error.ts";
import type { Course } from "../course.ts";
import { type Loader, type Page, parseMarkdown } from "../framework/internals.ts";
import { type Skeleton, skeletonOf } from "../framework/skeleton.ts";
import { lineNear, type Problem, type Report, type ReportNear } from "../problems.ts";
import { pageHead } from "../site/head.ts";
import { parseFragment } from "../site/html.ts";
import { filesRead } from "../syllabus.ts";
import { arrangeDialogues } from "./blocks/dialogue.ts";
import { drawBlocks } from "./blocks/draw-blocks.ts";
import { checkCells } from "./checks/cells.ts";
import { checkLeftovers } from "./checks/leftovers.ts";
import { type AnchorLink, checkLinks, checkMedia } from "./checks/links.ts";
import { watchSyntax } from "./checks/script-syntax.ts";
import { dropHidden } from "./concealed.ts";
import { fenceOf } from "./fences/fences.ts";
import { drawFence } from "./fences/figure-fence.ts";
import { poseFence, type SetWidget } from "./fences/play-fence.ts";
import { restoreMarkers, typesetAll, typesetText, withFormulas } from "./maths/formulas.ts";
import type { Macros } from "./maths/tex.ts";
import { Packed, WITHIN_DRAWING, WITHIN_FIGURE, WITHIN_FORMULA } from "./packed.ts";
import { Citations } from "./references/citations.ts";
import { placeTerms } from "./references/glossary.ts";
import { nameOf, References, withChapter } from "./references/references.ts";
import { markdownFor, type Source } from "./source.ts";
import {
  joinLocators,
  markClosingDisplays,
  nameHeadings,
  sizeImages,
  uniqueIds,
  wrapTables,
} from "./structure.ts";

export interface PageContext {
  readonly course: Course;
  /** On the site, such as "/chapters/planar-graphs". */
  readonly path: string;
  /** On disk, for messages. */
  readonly file: string;
  readonly params?: Readonly<Record<string, string>>;
}

export interface PosedPage {
  readonly context: PageContext;
  readonly source: Source;
  readonly widgets: readonly SetWidget[];
  readonly problems: readonly Problem[];
}

export interface CompiledPage {
  readonly path: string;
  readonly file: string;
  readonly page: Page;
  /** The fonts, styles and scripts that it needs. */
  readonly head: string;
  /** Puts in all that `page` leaves out of its body. */
  readonly fill: Skeleton["fill"];
  /** Its body, with no formula or figure. */
  readonly prose: string;
  readonly widgets: readonly SetWidget[];
  readonly loaders: readonly Loader[];
  readonly ids: ReadonlySet<string>;
  readonly anchors: readonly AnchorLink[];
  /** The text of each file that its widgets and figures read. */
  readonly read: Readonly<Record<string, string>>;
  readonly sought: References["sought"];
  readonly holdsBack: boolean;
  readonly problems: readonly Problem[];
}

export async function posePage(written: string, context: PageContext): Promise<PosedPage> {
  const { course, file } = context;
  const source = course.sourceOf(written);
  const problems = source.faults.map((fault): Problem => ({ file, ...fault }));
  const report: Report = (line, message) => problems.push({ file, line, message });
  const widgets: SetWidget[] = [];
  for (const fence of source.fences.filter(({ verb }) => verb === "play")) {
    const widget = await poseFence(fence, { ...context, macros: source.macros, widgets }, report);
    if (widget) widgets.push(widget);
  }
  return { context, source, widgets, problems };
}

export async function compilePage(posed: PosedPage): Promise<CompiledPage> {
  const { context, source, widgets } = posed;
  const { course, path, file, params } = context;
  const { written, frontMatter, title = null, text, lifted, holdsBack } = source;
  const problems = [...posed.problems];
  const report: Report = (line, message) => problems.push({ file, line, message });
  const reportNear: ReportNear = (near, message, offset = 0) =>
    report(lineNear(written, near, offset), message);
  checkLeftovers(source, course.catalogue.names, report);

  const md = markdownFor(course, source.captions)
    .use(drawBlocks, context)
    .use(watchSyntax, reportNear)
    .use(markFences);
  const heading = `---\n${JSON.stringify({ ...frontMatter, title })}\n---\n`;
  const page = parseMarkdown(heading + text, {
    ...course.config,
    md,
    path,
    params,
    source: file.slice(course.config.root.length),
  });

  const macros = { ...course.macros };
  const chapter = course.contents.chapterOf(path);
  const references = new References(source.labels, context);
  const citations = await Citations.of(lifted, course, report);
  const typesetHtml = typesetAll(lifted, macros, report, {
    shown: (number) => withChapter(number, chapter),
    text: (label, form) => references.text(label, form),
    link: (mention) =>
      mention.kind === "reference"
        ? references.link(mention.label, mention.form)
        : citations.link(mention.key, mention.form),
  });
  const content = parseFragment(page.body);
  dropHidden(content, page.code, reportNear);
  nameHeadings(content, typesetHtml);
  const packed = new Packed();
  const shown = typesetHtml.map((html) => packed.pack(html, WITHIN_FORMULA));
  restoreMarkers(content, typesetHtml, shown);
  citations.appendList(content);
  joinLocators(content);
  markClosingDisplays(content);
  sizeImages(content);
  wrapTables(content);
  arrangeDialogues(content, course.preset.playproof.words);
  placeTerms(content, course.glossary, reportNear);
  if (frontMatter.title) {
    addTitle(content, frontMatter.title, macros, (message) => reportNear("title:", message));
  }
  if (chapter) {
    const name = nameOf("chapter", String(chapter), course.preset.playproof.words);
    content.querySelector("h1")?.setAttribute("data-chapter", name);
  }
  checkMedia(content, context, reportNear);
  const anchors = checkLinks(content, context, reportNear).map(({ href, ...link }) => ({
    ...link,
    line: lineNear(written, href),
  }));

  const read = await fillFences(content, posed, packed, report);
  const loaders = checkCells(page.code, context, reportNear);
  const ids = uniqueIds(content, written, report);
  const prose = withFormulas(content.innerHTML, shown);
  const { html, fill } = skeletonOf(content, (part) => packed.unpack(withFormulas(part, shown)));
  page.body = html;
  const head = pageHead(path, packed.unpack(prose));
  const needs = { loaders, anchors, read, sought: references.sought };
  return { path, file, page, head, fill, prose, widgets, ids, holdsBack, problems, ...needs };
}

/** Puts each widget and figure in its place, and gives the files that they read. */
async function fillFences(
  content: Element,
  { context, source, widgets }: PosedPage,
  packed: Packed,
  report: Report,
): Promise<Record<string, string>> {
  const read = {};
  for (const [index, place] of [...content.querySelectorAll("template[data-fence]")].entries()) {
    const fence = source.fences[index];
    const fill = (html: string) => place.replaceWith(...parseFragment(html).childNodes);
    if (fence && "own" in fence) {
      const { html, files } = await drawFence(fence, { ...context, macros: source.macros }, report);
      Object.assign(read, files);
      fill(packed.pack(html, WITHIN_DRAWING));
    } else {
      const widget = widgets.find((other) => other.fence === fence);
      fill(packed.pack((await widget?.draw(report)) ?? "", WITHIN_FIGURE));
    }
  }
  return { ...read, ...filesRead({ widgets }) };
}

/** Leaves a place for each fence that a widget or a figure fills. */
function markFences(md: MarkdownIt): void {
  const render = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, index, ...rest) =>
    fenceOf(tokens[index])
      ? "<template data-fence></template>\n"
      : (render?.(tokens, index, ...rest) ?? "");
}

/** A title in the front matter heads the page too, unless the page has a heading of its own. */
function addTitle(
  content: Element,
  title: string,
  macros: Macros,
  report: (message: string) => void,
): void {
  try {
    const { html } = typesetText(title, macros);
    if (!content.querySelector("h1")) {
      content.insertAdjacentHTML("afterbegin", `<h1>${html}</h1>\n`);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error.message);
  }
}
