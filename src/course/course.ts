/** A course as it stands on disk. Nothing in it follows later changes: preview opens it again. */

import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { SYLLABUS_FILE, type Syllabus } from "../activities/coursework/set-work.ts";
import { InputError, messageOf } from "../text/input-error.ts";
import { decode, garbledLine, NOT_TEXT } from "../text/text-file.ts";
import { answer, hashOf } from "./cache/facts.ts";
import { type Keys, keysOf, RUNNING } from "./cache/keys.ts";
import { INTERPRETERS } from "./cache/loaders.ts";
import { keep, recall, remembered } from "./cache/store.ts";
import { Catalogue } from "./catalogue.ts";
import { type BuiltIns, dataFiles, readTextFile } from "./files.ts";
import {
  type Config,
  configOf,
  type Loader,
  type PageLink,
  QUIET,
  supplyPages,
} from "./framework/internals.ts";
import { loaderFiles } from "./loader-files.ts";
import { stillReads } from "./markdown/beside.ts";
import { type Glossary, readGlossary } from "./markdown/glossary.ts";
import { type CompiledPage, compilePage, type PosedPage, posePage } from "./markdown/page.ts";
import { readSource } from "./markdown/source.ts";
import { type Macros, readMacros } from "./markdown/tex.ts";
import { packageFile } from "./package-files.ts";
import type { Preset } from "./preset.ts";
import { type Problem, ProblemsError } from "./problems.ts";
import { filesRead, listedPage } from "./syllabus.ts";

const MACRO_FILE = "data/macros.tex";
const MACRO_FILES = [packageFile(MACRO_FILE), MACRO_FILE];

/** The place of a page that gives no `order`. */
const LAST = 1e9;

/** What the list of contents needs of a page. */
interface Outline {
  readonly title?: string;
  readonly order: number;
  readonly draft?: boolean;
}

interface Written {
  readonly loader: Loader;
  readonly text: string;
}

export class Course {
  readonly config: Config;
  readonly catalogue: Catalogue;
  readonly builtIns: BuiltIns;
  readonly macros: Macros;
  /** The path of every page, such as "/chapters/planar-graphs". */
  readonly paths: readonly string[];
  private readonly links: readonly PageLink[];
  private terms?: Glossary;
  private hashing?: Promise<Keys>;
  private readonly outlines = new Map<string, Outline>();
  private readonly texts = new Map<string, Promise<Written>>();
  private readonly posed = new Map<string, Promise<PosedPage>>();
  private readonly compiled = new Map<string, Promise<CompiledPage>>();

  /** `known` is the course as it was, where only pages have changed since. */
  constructor(
    readonly preset: Preset,
    known?: Course,
  ) {
    this.hashing = known?.hashing;
    const interpreters = { ...INTERPRETERS, ...Object(preset.interpreters) };
    this.config = configOf({ pages: [], ...preset, interpreters });
    this.catalogue = known?.catalogue ?? new Catalogue(preset.playproof.widgets);
    this.macros = courseMacros();
    this.terms = known?.terms;
    this.paths = [...this.config.loaders.findPagePaths()];
    this.links = this.pageLinks();
    const data = dataFiles(this.catalogue.names);
    this.builtIns = new Map([
      ...data,
      ...loaderFiles(this, [...data.keys()]),
      [`data/${SYLLABUS_FILE}`, async () => JSON.stringify(await this.syllabus())],
    ]);
    if (!preset.pages) this.config.pages = contents(this.links);
    supplyPages(this.config, async (path) => (await this.page(path)).page);
  }

  get glossary(): Glossary {
    this.terms ??= readGlossary(this.macros);
    return this.terms;
  }

  get keys(): Promise<Keys> {
    this.hashing ??= keysOf(this.preset, this.catalogue);
    return this.hashing;
  }

  /** Changes with the page's text, and with all that it shares with other pages. */
  async keyOf(path: string): Promise<string> {
    const drafts = this.paths.filter((other) => this.isDraft(other));
    const site = JSON.stringify([this.paths, drafts, this.links]);
    return hashOf((await this.keys).pages, site, (await this.written(path)).text);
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
    return Promise.all(this.listedPaths().map((path) => this.posedPage(path)));
  }

  private listedPaths(): string[] {
    const listed = ["/index", ...this.links.map(({ path }) => path)];
    return listed.filter((path) => this.paths.includes(path));
  }

  private async syllabus(): Promise<Syllabus> {
    const pages = this.listedPaths().map(async (path) => {
      const list = async () => {
        const posed = await this.posedPage(path);
        return {
          listed: listedPage(posed),
          files: filesRead(posed),
          isWhole: posed.problems.length === 0,
        };
      };
      const { listed } = await remembered(
        `syllabus ${path}`,
        await this.keyOf(path),
        list,
        async ({ files, isWhole }) => isWhole && stillReads({ course: this, path }, files),
      );
      return listed;
    });
    return { title: this.preset.playproof.title, pages: await Promise.all(pages) };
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

  /** It is read once, so that a page and its key agree even if it is edited meanwhile. */
  private written(path: string): Promise<Written> {
    const written = this.texts.get(path) ?? this.read(path);
    this.texts.set(path, written);
    return written;
  }

  private async read(path: string): Promise<Written> {
    const loader = this.config.loaders.findPage(path);
    if (!loader) throw Object.assign(new Error(`There is no page ${path}.`), { code: "ENOENT" });
    return { loader, text: decodePage(readFileSync(await this.load(loader))) };
  }

  private async pose(path: string): Promise<PosedPage> {
    const { loader, text } = await this.written(path);
    const file = posix.join(this.config.root, loader.path);
    const context = { course: this, path, file, params: loader.params };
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
    const key = hashOf(
      RUNNING,
      ...MACRO_FILES.map((file) => answer(["file", file])),
      JSON.stringify(this.preset),
      written,
    );
    const outline =
      recall<Outline>(`outline ${path}`, key) ??
      keep(`outline ${path}`, key, this.outline(written));
    this.outlines.set(path, outline);
    return outline;
  }

  private outline(written: string): Outline {
    const { title, frontMatter } = readSource(written, this, () => {});
    return { title, order: frontMatter.order ?? LAST, draft: frontMatter.draft };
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
  const files = MACRO_FILES.filter((file) => existsSync(file));
  const macros = Object.assign({}, ...files.map((file) => readMacros(readTextFile(file), report)));
  if (problems.length > 0) throw new ProblemsError(problems);
  return macros;
}
