/** The parts of Observable Framework that are not its public interface. Its version is pinned. */
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type MarkdownIt from "markdown-it";
import { dependencyFile } from "./package-files.ts";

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
  /** Runs it if need be, and gives the path of its output from the root. */
  load(options?: object, effects?: Effects): Promise<string>;
}

export interface Loaders {
  find(path: string): Loader | undefined;
  findPage(path: string): Loader | undefined;
  findPagePaths(): Iterable<string>;
  /** In a build, a page is loaded with `effects` to be written, and without to be indexed. */
  loadPage(path: string, options?: object, effects?: Effects): Promise<Page>;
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
  head: string | null;
  body: string;
  title: string | null;
  readonly code: readonly Cell[];
}

interface PageSocket {
  send(message: string): void;
  terminate(): void;
  on(event: "message" | "error", listener: (data: unknown) => void): void;
}

/** Each page of the preview opens one, says hello with its path, and reloads when it is told to. */
export interface PageSockets {
  readonly clients: ReadonlySet<PageSocket>;
  on(event: "connection", listener: (socket: PageSocket) => void): void;
  removeAllListeners(event: "connection"): void;
}

export interface PreviewServer {
  readonly sockets: PageSockets;
  answer(config: Config, request: IncomingMessage, response: ServerResponse): Promise<void>;
}

interface FrameworkServer {
  _readConfig(): Promise<Config>;
  _handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void>;
  readonly _socketServer: PageSockets;
}

export const { normalizeConfig } = await internal<{
  normalizeConfig(spec: object): Config;
}>("config");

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

export async function buildPages(config: Config): Promise<void> {
  const { build, FileBuildEffects } = await internal<{
    build(options: { config: Config }, effects: object): Promise<void>;
    FileBuildEffects: new (output: string, cache: string, effects: Effects) => object;
  }>("build");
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
  return {
    sockets: preview._socketServer,
    answer(config, request, response) {
      // The handler asks for its config before it awaits anything else.
      preview._readConfig = async () => config;
      return preview._handleRequest(request, response);
    },
  };
}

export function cacheFolder(root: string): string {
  return join(root, ".observablehq", "cache");
}
