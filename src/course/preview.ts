/** Serves a course from its sources, and renews open pages when any of them changes. */

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { InputError } from "../text/input-error.ts";
import { Assets } from "./bundle/assets.ts";
import { readPreset } from "./config.ts";
import { Course } from "./course.ts";
import { type Edition, editionOf } from "./edition.ts";
import { forgetLoaderOutput, seedLibraries } from "./framework/cache-folder.ts";
import { attachPreview } from "./framework/internals.ts";
import { LastWritten } from "./framework/last-written.ts";
import { LiveReload } from "./framework/live-reload.ts";
import { type Opened, Responder } from "./responder.ts";

const FIRST_PORT = 3000;
/** How long a change waits for the loaders that are running, in case one never ends. */
const PATIENCE_MILLISECONDS = 30_000;
const UNWATCHED = /(^|[\\/])(\.[^.\\/]|node_modules|dist(-lecturer)?$|lib$|test-results$)/;

async function open(
  edition: Edition,
  written: LastWritten,
  earlier?: Promise<Course | undefined>,
): Promise<Opened> {
  const known = await earlier;
  const course = new Course(known?.preset ?? (await readPreset()), edition, known);
  return { course, assets: new Assets(course), written };
}

/** Gives the site's address. With no port, it takes the first free one from 3000. */
export async function previewCourse(
  host: string,
  port?: number,
  solutions = false,
): Promise<string> {
  let written = new LastWritten();
  let opened: Promise<Opened> | undefined = open(editionOf({ solutions }), written);
  const { course } = await opened;
  const { root } = course.config;
  forgetLoaderOutput(root);
  await seedLibraries(root, (await course.keys).bundles);

  const server = createServer();
  const framework = await attachPreview(server);
  const reload = new LiveReload(framework.sockets, (path) => pageAt(addressOf(server, host), path));
  const responder = new Responder(framework);
  const answering = new Set<Promise<void>>();
  /** The course as it was last opened, for as long as only its pages have changed. */
  let known: Promise<Course | undefined> = Promise.resolve(course);

  server.on("request", (request, response) => {
    if (reload.takes(request, response)) return;
    if (!opened) {
      opened = open(editionOf({ solutions }), written, known);
      known = opened.then(
        (latest) => latest.course,
        () => undefined,
      );
    }
    const answer = responder.respond(opened, response, reload.serving(request));
    answering.add(answer);
    answer.finally(() => answering.delete(answer));
  });

  /** A loader that is running writes to the cache, and what it writes is already out of date. */
  async function forget(): Promise<undefined> {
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
    written = written.after(path);
    const isOwnPage = path.endsWith(".md") && !relative(root, path).startsWith("..");
    if (!isOwnPage) known = forget();
    reload.changed(isOwnPage);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  // It listens last, when there is something to answer a request.
  return listen(server, host, port);
}

function addressOf(server: Server, host: string): string {
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** The path is added as text, so that whatever it holds, it cannot name another host. */
async function pageAt(address: string, path: string): Promise<string | undefined> {
  const response = await fetch(`${address}/${path.slice(1)}`).catch(() => undefined);
  return response?.ok ? response.text() : undefined;
}

async function listen(server: Server, host: string, port?: number): Promise<string> {
  for (let trying = port ?? FIRST_PORT; ; trying++) {
    try {
      await once(server.listen(trying, host), "listening");
      return `${addressOf(server, host)}/`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (port !== undefined || code !== "EADDRINUSE") {
        throw new InputError(`Cannot serve there: ${message}.`);
      }
    }
  }
}
