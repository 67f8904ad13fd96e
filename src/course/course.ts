/** A course as it stands on disk. Nothing in it follows later changes: preview opens it again. */

import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { SYLLABUS_FILE, type Syllabus } from "../activities/coursework/set-work.ts";
import { InputError, messageOf } from "../text/input-error.ts";
import { garbledLine, NOT_TEXT } from "../text/text-file.ts";
import { answer, hashOf } from "./cache/facts.ts";
import { type Keys, keysOf } from "./cache/keys.ts";
import { INTERPRETERS } from "./cache/loaders.ts";
import { remembered } from "./cache/store.ts";
import { Catalogue } from "./catalogue.ts";
import { Contents, decodePage } from "./contents.ts";
import { type Edition, editionOf, slotOf, stampOf } from "./edition.ts";
import { type BuiltIns, dataFiles, readTextFile } from "./files.ts";
import { type Config, configOf, type Loader, QUIET, supplyPages } from "./framework/internals.ts";
import { loaderFiles } from "./loader-files.ts";
import { stillReads } from "./markdown/fences/beside.ts";
import { type Macros, readMacros } from "./markdown/maths/tex.ts";
import { type CompiledPage, compilePage, type PosedPage, posePage } from "./markdown/page.ts";
import { BIBLIOGRAPHY, Bibliography } from "./markdown/references/bibliography.ts";
import { type Glossary, readGlossary } from "./markdown/references/glossary.ts";
import { readSource, type Source } from "./markdown/source.ts";
import { packageFile } from "./package-files.ts";
import type { Preset } from "./preset.ts";
import { type Problem, ProblemsError } from "./problems.ts";
import { filesRead, listedPage } from "./syllabus.ts";

const MACRO_FILE = "data/macros.tex";
const MACRO_FILES = [packageFile(MACRO_FILE), MACRO_FILE];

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
  readonly bibliography: Bibliography;
  readonly contents: Contents;
  private whole?: Course;
  private terms?: Glossary;
  private hashing?: Promise<Keys>;
  private readonly texts = new Map<string, Promise<Written>>();
  private readonly sources = new Map<string, Source>();
  private readonly posed = new Map<string, Promise<PosedPage>>();
  private readonly compiled = new Map<string, Promise<CompiledPage>>();

  /** `known` is the course as it was, where only pages have changed since. */
  constructor(
    readonly preset: Preset,
    readonly edition: Edition = editionOf(),
    known?: Course,
  ) {
    this.hashing = known?.hashing;
    const interpreters = { ...INTERPRETERS, ...Object(preset.interpreters) };
    this.config = configOf({ pages: [], ...preset, interpreters });
    this.catalogue = known?.catalogue ?? new Catalogue(preset.playproof.widgets);
    this.macros = courseMacros();
    this.terms = known?.terms;
    this.paths = [...this.config.loaders.findPagePaths()];
    this.bibliography = known?.bibliography ?? new Bibliography(preset.playproof.language);
    const files = [...MACRO_FILES, BIBLIOGRAPHY].map((file) => answer(["file", file]));
    this.contents = new Contents(this, hashOf(...files, JSON.stringify(preset)));
    const data = dataFiles(this.catalogue.names);
    this.builtIns = new Map([
      ...data,
      ...loaderFiles(this, [...data.keys()]),
      [`data/${SYLLABUS_FILE}`, async () => JSON.stringify(await this.syllabus())],
    ]);
    if (!preset.pages) this.config.pages = this.contents.sidebar;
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
    const { contents, paths } = this;
    const { text } = await this.written(path);
    const hidden = paths.filter((other) => !contents.isPublished(other));
    const site = JSON.stringify([paths, hidden, contents.listed]);
    return hashOf((await this.keys).pages, site, stampOf(text, this.edition), text);
  }

  /** The same course with nothing held back, in which what is still to come can be checked. */
  get unabridged(): Course {
    this.whole ??= new Course(this.preset, { ...this.edition, isLecturers: true }, this);
    return this.whole;
  }

  /** A page's text is read once, for its outline and for itself. */
  sourceOf(text: string): Source {
    const source = this.sources.get(text) ?? readSource(text, this);
    this.sources.set(text, source);
    return source;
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
    const listed = ["/index", ...this.contents.listed.map(({ path }) => path)];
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
        slotOf(`syllabus ${path}`, this.edition),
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
