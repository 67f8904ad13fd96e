/**
 * Compiles one page of Markdown, and gathers everything that is wrong with it. Its puzzles are
 * posed first and apart, since the syllabus needs those of every page and nothing more.
 */

import type MarkdownIt from "markdown-it";
import { InputError } from "../../text/input-error.ts";
import type { Course } from "../course.ts";
import { type Loader, type Page, parseMarkdown } from "../framework/internals.ts";
import { lineNear, type Problem, type Report, type ReportNear } from "../problems.ts";
import { pageHead } from "../site/head.ts";
import { parseFragment } from "../site/html.ts";
import { renderBlocks } from "./blocks.ts";
import { checkCells } from "./cells.ts";
import { dropHidden } from "./concealed.ts";
import { arrangeDialogues } from "./dialogue.ts";
import { type Numbers, restoreMarkers, typesetAll, typesetText } from "./formulas.ts";
import { placeTerms } from "./glossary.ts";
import { checkLeftovers } from "./leftovers.ts";
import { type AnchorLink, checkLinks, checkMedia } from "./links.ts";
import { Packed, WITHIN_FIGURE, WITHIN_FORMULA } from "./packed.ts";
import { isPlayFence, poseFence, type SetWidget } from "./play-fence.ts";
import { watchSyntax } from "./script-syntax.ts";
import { markdownFor, readSource, type Source } from "./source.ts";
import { nameHeadings, sizeImages, uniqueIds, wrapTables } from "./structure.ts";
import type { Macros } from "./tex.ts";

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
  /** What has still to be put into its body. */
  readonly packed: Packed;
  readonly widgets: readonly SetWidget[];
  readonly loaders: readonly Loader[];
  readonly ids: ReadonlySet<string>;
  readonly anchors: readonly AnchorLink[];
  readonly problems: readonly Problem[];
}

export async function posePage(written: string, context: PageContext): Promise<PosedPage> {
  const problems: Problem[] = [];
  const report: Report = (line, message) => problems.push({ file: context.file, line, message });
  const source = readSource(written, context.course, report);
  const widgets: SetWidget[] = [];
  for (const fence of source.fences) {
    const widget = await poseFence(fence, { ...context, macros: source.macros, widgets }, report);
    if (widget) widgets.push(widget);
  }
  return { context, source, widgets, problems };
}

export async function compilePage(posed: PosedPage): Promise<CompiledPage> {
  const { context, source, widgets } = posed;
  const { course, path, file, params } = context;
  const { written, frontMatter, title = null, text, lifted, fences } = source;
  const problems = [...posed.problems];
  const report: Report = (line, message) => problems.push({ file, line, message });
  const reportNear: ReportNear = (near, message, offset = 0) =>
    report(lineNear(written, near, offset), message);
  checkLeftovers(source, course.catalogue.names, report);

  const numbers: Numbers = new Map();
  const md = markdownFor(course)
    .use(renderBlocks, numbers)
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
  const typesetHtml = typesetAll(lifted, macros, numbers, report);
  const content = parseFragment(page.body);
  dropHidden(content, page.code, reportNear);
  nameHeadings(content, typesetHtml);
  const packed = new Packed();
  restoreMarkers(
    content,
    typesetHtml,
    typesetHtml.map((html) => packed.pack(html, WITHIN_FORMULA)),
  );
  sizeImages(content);
  wrapTables(content);
  arrangeDialogues(content);
  placeTerms(content, course.glossary, reportNear);
  if (frontMatter.title) {
    addTitle(content, frontMatter.title, macros, (message) => reportNear("title:", message));
  }
  checkMedia(content, context, reportNear);
  const anchors = checkLinks(content, context, reportNear).map(({ href, ...link }) => ({
    ...link,
    line: lineNear(written, href),
  }));

  for (const [index, place] of [...content.querySelectorAll("template[data-fence]")].entries()) {
    const widget = widgets.find(({ fence }) => fence === fences[index]);
    const element = packed.pack((await widget?.draw(report)) ?? "", WITHIN_FIGURE);
    place.replaceWith(...parseFragment(element).childNodes);
  }

  const loaders = checkCells(page.code, context, reportNear);
  const ids = uniqueIds(content, written, report);
  Object.assign(page, { body: content.innerHTML, head: `${pageHead(path)}\n${page.head ?? ""}` });
  return { path, file, page, packed, widgets, loaders, ids, anchors, problems };
}

/** Leaves a place for each `play` fence, which its widget fills. */
function markFences(md: MarkdownIt): void {
  const render = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, index, ...rest) =>
    isPlayFence(tokens[index])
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
