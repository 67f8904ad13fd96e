/** The parts of Observable Framework that are not its public interface. Its version is pinned. */
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type MarkdownIt from "markdown-it";
import { dependencyFile } from "../package-files.ts";

process.env.OBSERVABLE_TELEMETRY_DISABLE = "true";

const DIST = dirname(dependencyFile("@observablehq/framework/dist/config.js"));

function internal<Module>(name: string): Promise<Module> {
  return import(pathToFileURL(join(DIST, `${name}.js`)).href);
}

export interface Effects {
  readonly logger: Pick<Console, "log" | "warn" | "error">;
  readonly output: { write(text: string): void };
}

export const QUIET: Effects = {
  logger: { log() {}, warn() {}, error() {} },
  output: { write() {} },
};

export interface Loader {
  /** The source file, from the root. */
  readonly path: string;
  readonly params?: Record<string, string>;
  /** A plain file has none. */
  readonly targetPath?: string;
  /** Runs it if need be, and gives the path of its output from the root. */
  load(options?: object, effects?: Effects): Promise<string>;
}

export interface Loaders {
  find(path: string): Loader | undefined;
  findPage(path: string): Loader | undefined;
  getOutputInfo(path: string): { readonly hash: string; readonly mtimeMs?: number } | undefined;
  findPagePaths(): Iterable<string>;
  loadPage(path: string): Promise<Page>;
}

export interface PageLink {
  readonly name: string;
  readonly path: string;
  readonly pager: string | null;
}

export interface Config {
  readonly root: string;
  readonly output: string;
  readonly loaders: Loaders;
  pages: unknown;
  paths(): AsyncIterable<string>;
}

export interface Cell {
  readonly node: {
    readonly input: string;
    readonly references: readonly { name: string; start: number }[];
    readonly declarations: readonly { name: string }[] | null;
    readonly files: readonly { name: string; method?: string }[];
    readonly imports: readonly { name: string; type: "local" | "global" }[];
  };
}

export interface Page {
  body: string;
  title: string | null;
  readonly data: object;
  readonly code: readonly Cell[];
}

export interface PageSocket {
  send(message: string): void;
  terminate(): void;
  on(event: "message" | "error", listener: (data: unknown) => void): void;
}

/** Each page of the preview opens one, says hello with its path, and changes or reloads when it is told to. */
export interface PageSockets {
  readonly clients: ReadonlySet<PageSocket>;
  on(event: "connection", listener: (socket: PageSocket) => void): void;
  on(event: "error", listener: () => void): void;
  removeAllListeners(event: "connection"): void;
}

export interface PreviewServer {
  readonly sockets: PageSockets;
  answer(config: Config, response: ServerResponse): Promise<void>;
}

interface FrameworkServer {
  _readConfig(): Promise<Config>;
  _handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void>;
  readonly _socketServer: PageSockets;
}

const { normalizeConfig } = await internal<{
  normalizeConfig(spec: object): Config;
}>("config");

/** Framework would stamp a page with the time at which its loaders ran, and no two builds would be equal. */
export function configOf(spec: object): Config {
  const config = normalizeConfig(spec);
  const { loaders } = config;
  const infoOf = loaders.getOutputInfo.bind(loaders);
  loaders.getOutputInfo = (path) => {
    const info = infoOf(path);
    const isPlainFile = loaders.find(path)?.targetPath === undefined;
    return isPlainFile || !info ? info : { ...info, mtimeMs: undefined };
  };
  return config;
}

/** The pages that the config itself lists, in its order. */
export function pathsInSidebar({ pages }: Config): string[] {
  const items = pages as { path: string | null; pages?: PageLink[] }[];
  return items.flatMap((item) => [item, ...(item.pages ?? [])]).flatMap(({ path }) => path ?? []);
}

/** Has Framework take its pages from here, and not read their files. */
export function supplyPages(config: Config, pageAt: (path: string) => Promise<Page>): void {
  config.loaders.loadPage = pageAt;
}

export const { createMarkdownIt, parseMarkdown } = await internal<{
  createMarkdownIt(options: object): MarkdownIt;
  parseMarkdown(source: string, options: object): Page;
}>("markdown");

export const { parsePlaceholder } = await internal<{
  parsePlaceholder(
    text: string,
    start: number,
  ): Iterable<{ type: string; content: string; pos: number }>;
}>("placeholder");

const { parseJavaScript } = await internal<{
  parseJavaScript(code: string, options: object): unknown;
}>("javascript/parse");

export function isExpression(code: string): boolean {
  try {
    parseJavaScript(code, { path: "/", inline: true });
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

export const { findModule } = await internal<{
  findModule(root: string, path: string): object | undefined;
}>("javascript/module");

export const SEARCH_INDEX = "/_observablehq/minisearch.json";

/** Framework's own scripts and styles, which are the same for every course. */
export const CLIENT_FILE = /^\/_observablehq\/.*\.(js|css)$/;

/** What the search index takes of a page. */
export type Indexed = Pick<Page, "body" | "title" | "data">;

/** For the next ten minutes, Framework gives this index to whatever it builds or serves with the config. */
export async function indexPages(
  config: Config,
  pages: readonly { path: string; indexed: Indexed }[],
): Promise<void> {
  const { searchIndex } = await internal<{
    searchIndex(config: object, paths: Iterable<string>, effects: Effects): Promise<string>;
  }>("search");
  const byPath = new Map(pages.map(({ path, indexed }) => [path, indexed]));
  const loaders = { loadPage: async (path: string) => byPath.get(path) };
  await searchIndex({ ...config, loaders }, [...byPath.keys()].sort(), QUIET);
}

const { build, FileBuildEffects } = await internal<{
  build(options: { config: Config }, effects: object): Promise<void>;
  FileBuildEffects: new (output: string, cache: string, effects: Effects) => object;
}>("build");

export async function buildPages(config: Config): Promise<void> {
  await build({ config }, new FileBuildEffects(config.output, cacheFolder(config.root), QUIET));
}

/** Requests are left for the caller to pass on, and sockets for the caller to answer. */
export async function attachPreview(server: Server): Promise<PreviewServer> {
  const { PreviewServer } = await internal<{
    PreviewServer: new (options: object) => FrameworkServer;
  }>("preview");
  const preview = new PreviewServer({ server, verbose: false });
  server.off("request", preview._handleRequest);
  preview._socketServer.removeAllListeners("connection");
  // It repeats the errors of the server, which are the caller's to handle.
  preview._socketServer.on("error", () => {});
  return {
    sockets: preview._socketServer,
    answer(config, response) {
      // The handler asks for its config before it awaits anything else.
      preview._readConfig = async () => config;
      return preview._handleRequest(response.req, response);
    },
  };
}

export function cacheFolder(root: string): string {
  return join(root, ".observablehq", "cache");
}

/** Framework sends what it writes in one piece. A response with any other status is left alone. */
export function rewriteBody(
  response: ServerResponse,
  status: number,
  rewrite: (text: string) => string,
): void {
  // Its tag is of the page before rewriting, and would let a browser keep one that has changed.
  delete response.req.headers["if-none-match"];
  const end = response.end.bind(response);
  const isWanted = (body: unknown): body is string =>
    typeof body === "string" && response.statusCode === status;
  Object.assign(response, { end: (body: unknown) => end(isWanted(body) ? rewrite(body) : body) });
}
