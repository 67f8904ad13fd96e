/** A course as it stands on disk. Nothing in it follows later changes: preview opens it again. */
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, posix } from "node:path";
import { SYLLABUS_FILE } from "../activities/coursework/set-work.ts";
import { InputError, messageOf } from "../text/input-error.ts";
import { decode, garbledLine, NOT_TEXT } from "../text/text-file.ts";
import { Catalogue } from "./catalogue.ts";
import { type BuiltIns, dataFiles, readTextFile } from "./files.ts";
import { type Config, type Loader, normalizeConfig, type PageLink, QUIET } from "./framework.ts";
import { loaderFiles } from "./loader-files.ts";
import { type Glossary, readGlossary } from "./markdown/glossary.ts";
import { type CompiledPage, compilePage, type PosedPage, posePage } from "./markdown/page.ts";
import { readSource } from "./markdown/source.ts";
import { type Macros, readMacros } from "./markdown/tex.ts";
import { dependencyFile, packageFile } from "./package-files.ts";
import type { Preset } from "./preset.ts";
import { type Problem, ProblemsError } from "./problems.ts";
import { syllabusOf } from "./syllabus.ts";

const MACRO_FILE = "data/macros.tex";

/** The place of a page that gives no `order`. */
const LAST = 1e9;

/** What the list of contents needs of a page. */
interface Outline {
  readonly title?: string;
  readonly order: number;
  readonly draft?: boolean;
}

export class Course {
  readonly config: Config;
  readonly catalogue: Catalogue;
  readonly builtIns: BuiltIns;
  readonly macros: Macros;
  readonly glossary: Glossary;
  /** The path of every page, such as "/chapters/planar-graphs". */
  readonly paths: readonly string[];
  private readonly links: readonly PageLink[];
  private readonly outlines = new Map<string, Outline>();
  private readonly posed = new Map<string, Promise<PosedPage>>();
  private readonly compiled = new Map<string, Promise<CompiledPage>>();

  constructor(readonly preset: Preset) {
    putTsxOnPath();
    this.config = normalizeConfig({ pages: [], ...preset });
    this.catalogue = new Catalogue(preset.playproof.widgets);
    this.macros = courseMacros();
    this.glossary = readGlossary(this.macros);
    this.paths = [...this.config.loaders.findPagePaths()];
    this.links = this.pageLinks();
    const data = dataFiles(this.catalogue.names);
    this.builtIns = new Map([
      ...data,
      ...loaderFiles(this, [...data.keys()]),
      [
        `data/${SYLLABUS_FILE}`,
        async () => JSON.stringify(syllabusOf(preset.playproof.title, await this.listedPages())),
      ],
    ]);
    if (!preset.pages) this.config.pages = contents(this.links);
    this.config.loaders.loadPage = async (path) => (await this.page(path)).page;
  }

  /** A draft can be previewed, but is not built. */
  isDraft(path: string): boolean {
    return this.outlineOf(path).draft === true;
  }

  /** A page with its problems, if it has any. */
  page(path: string): Promise<CompiledPage> {
    const page = this.compiled.get(path) ?? this.posedPage(path).then(compilePage);
    this.compiled.set(path, page);
    return page;
  }

  /** The home page and those in the contents, in order, with their puzzles posed. */
  listedPages(): Promise<PosedPage[]> {
    const listed = ["/index", ...this.links.map(({ path }) => path)];
    const found = listed.filter((path) => this.paths.includes(path));
    return Promise.all(found.map((path) => this.posedPage(path)));
  }

  /** Runs a loader, or finds the plain file that it stands for, and gives the path of the result. */
  async load(loader: Loader): Promise<string> {
    const { root } = this.config;
    try {
      return join(root, await loader.load({}, QUIET));
    } catch (error) {
      throw new InputError(`The loader ${join(root, loader.path)} failed: ${messageOf(error)}.`);
    }
  }

  private posedPage(path: string): Promise<PosedPage> {
    const page = this.posed.get(path) ?? this.pose(path);
    this.posed.set(path, page);
    return page;
  }

  private async pose(path: string): Promise<PosedPage> {
    const loader = this.config.loaders.findPage(path);
    if (!loader) throw Object.assign(new Error(`There is no page ${path}.`), { code: "ENOENT" });
    const file = posix.join(this.config.root, loader.path);
    const context = { course: this, path, file, params: loader.params };
    const text = decodePage(readFileSync(await this.load(loader)));
    const line = garbledLine(text);
    if (line === 0) return posePage(text, context);
    return { ...(await posePage("", context)), problems: [{ file, line, message: NOT_TEXT }] };
  }

  /** By their `order`, and then by name. */
  private pageLinks(): PageLink[] {
    return this.paths
      .filter((path) => path !== "/index" && path !== "/404")
      .map((path) => ({ path, ...this.outlineOf(path) }))
      .filter(({ draft }) => !draft)
      .sort((a, b) => a.order - b.order || a.path.localeCompare(b.path, "en", { numeric: true }))
      .map(({ path, title }) => ({
        name: title ?? posix.basename(path),
        path,
        pager: path.startsWith("/chapters/") ? "main" : null,
      }));
  }

  /** Problems are left for the page's own compilation to report. */
  private outlineOf(path: string): Outline {
    const known = this.outlines.get(path);
    if (known) return known;
    const file = join(this.config.root, `${path}.md`);
    const written = existsSync(file) ? decodePage(readFileSync(file)) : "";
    const { title, frontMatter } = readSource(written, this, () => {});
    const outline = { title, order: frontMatter.order ?? LAST, draft: frontMatter.draft };
    this.outlines.set(path, outline);
    return outline;
  }
}

/** Chapters come first, and the other pages after them. */
function contents(links: readonly PageLink[]): object[] {
  const sections = [
    { name: "Chapters", path: null, pages: links.filter(({ pager }) => pager) },
    { name: "More", path: null, pages: links.filter(({ pager }) => !pager) },
  ];
  return sections.filter(({ pages }) => pages.length > 0);
}

function decodePage(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n");
}

/** The package's macros come first, so that a chapter copied from it needs nothing more. */
function courseMacros(): Macros {
  const problems: Problem[] = [];
  const report = (line: number, message: string) =>
    problems.push({ file: MACRO_FILE, line, message });
  const files = [packageFile(MACRO_FILE), MACRO_FILE].filter((file) => existsSync(file));
  const macros = Object.assign({}, ...files.map((file) => readMacros(readTextFile(file), report)));
  if (problems.length > 0) throw new ProblemsError(problems);
  return macros;
}

/** Framework starts a TypeScript loader by calling `tsx`. */
function putTsxOnPath(): void {
  const bin = join(dirname(dependencyFile("tsx/package.json")), "..", ".bin");
  const folders = process.env.PATH?.split(delimiter) ?? [];
  if (!folders.includes(bin)) process.env.PATH = [bin, ...folders].join(delimiter);
}
