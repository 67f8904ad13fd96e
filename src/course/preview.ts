/** Serves a course from its sources, and reloads open pages when any of them changes. */

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { InputError, messageOf } from "../text/input-error.ts";
import { Assets } from "./bundle/assets.ts";
import { forgetLoaderOutput, seedLibraries } from "./cache.ts";
import { readPreset } from "./config.ts";
import { Course } from "./course.ts";
import { attachPreview, type PreviewServer } from "./framework.ts";
import { LiveReload } from "./live-reload.ts";
import { ProblemsError } from "./problems.ts";
import { mediaType } from "./site/media-types.ts";
import { polish } from "./site/polish.ts";
import { problemPage } from "./site/problem-page.ts";

const FIRST_PORT = 3000;
/** How long a change waits for the loaders that are running, in case one never ends. */
const PATIENCE_MILLISECONDS = 30_000;
const UNWATCHED = /(^|[\\/])(\.[^.\\/]|node_modules|dist$|lib$|test-results$)/;

interface Opened {
  readonly course: Course;
  readonly assets: Assets;
}

async function open(): Promise<Opened> {
  const course = new Course(await readPreset());
  return { course, assets: new Assets(course) };
}

/** Gives the site's address. With no port, it takes the first free one from 3000. */
export async function previewCourse(host: string, port?: number): Promise<string> {
  let opened: Promise<Opened> | undefined = open();
  const { root } = (await opened).course.config;
  forgetLoaderOutput(root);
  await seedLibraries(root);

  const server = createServer();
  const address = await listen(server, host, port);
  const framework = await attachPreview(server);
  const reload = new LiveReload(framework.sockets);
  const answering = new Set<Promise<void>>();
  let cleared = Promise.resolve();

  server.on("request", (request, response) => {
    if (reload.takes(request, response)) return;
    opened ??= cleared.then(open);
    const answer = respond(opened, framework, request, response);
    answering.add(answer);
    answer.finally(() => answering.delete(answer));
  });

  /** A loader that is running writes to the cache, and what it writes is already out of date. */
  async function clearCache(): Promise<void> {
    const patience = setTimeout(PATIENCE_MILLISECONDS, undefined, { ref: false });
    await Promise.race([Promise.allSettled(answering), patience]);
    forgetLoaderOutput(root);
  }

  const watcher = watch(".", {
    ignoreInitial: true,
    ignored: (path) => UNWATCHED.test(relative(".", path)),
  });
  watcher.on("all", (_, path) => {
    opened = undefined;
    if (!path.endsWith(".md")) cleared = clearCache();
    reload.changed();
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return address;
}

async function listen(server: Server, host: string, port?: number): Promise<string> {
  for (let trying = port ?? FIRST_PORT; ; trying++) {
    try {
      await once(server.listen(trying, host), "listening");
      return `http://${host}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (port !== undefined || code !== "EADDRINUSE") {
        throw new InputError(`Cannot serve there: ${message}.`);
      }
    }
  }
}

async function respond(
  opening: Promise<Opened>,
  framework: PreviewServer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const { course, assets } = await opening;
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://host").pathname);
    const asset = await assets.get(path.slice(1));
    if (asset !== undefined) {
      response
        .writeHead(200, { "content-type": mediaType(extname(path)), "cache-control": "no-store" })
        .end(asset);
      return;
    }
    const page = path.replace(/\/$/, "/index").replace(/\.html$/, "");
    if (course.paths.includes(page)) {
      const { problems } = await course.page(page);
      if (problems.length > 0) throw new ProblemsError(problems);
      rewriteBody(response, (html) => polish(html, course.preset.playproof.language));
    }
    await framework.answer(course.config, request, response);
  } catch (error) {
    const message = messageOf(error);
    console.error(message);
    response.writeHead(500, { "content-type": mediaType(".html") }).end(problemPage(message));
  }
}

/** Framework sends a page in one piece. */
function rewriteBody(response: ServerResponse, rewrite: (html: string) => string): void {
  const end = response.end.bind(response);
  const isPage = (body: unknown): body is string =>
    typeof body === "string" && response.statusCode === 200;
  Object.assign(response, { end: (body: unknown) => end(isPage(body) ? rewrite(body) : body) });
}
