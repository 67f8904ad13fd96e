/** Answers the preview's requests: with its own files where it has them, and otherwise through Framework. */
import type { ServerResponse } from "node:http";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "../text/input-error.ts";
import type { Assets } from "./bundle/assets.ts";
import { type Summary, summaryOf } from "./cache/pages.ts";
import { remembered } from "./cache/store.ts";
import type { Course } from "./course.ts";
import { slotOf } from "./edition.ts";
import { libraryAt } from "./framework/cache-folder.ts";
import {
  CLIENT_FILE,
  indexPages,
  type PreviewServer,
  rewriteBody,
  SEARCH_INDEX,
} from "./framework/internals.ts";
import type { LastWritten } from "./framework/last-written.ts";
import { polish } from "./framework/polish.ts";
import { ProblemsError } from "./problems.ts";
import { mediaType } from "./site/media-types.ts";
import { problemPage } from "./site/problem-page.ts";

export interface Opened {
  readonly course: Course;
  readonly assets: Assets;
  readonly written: LastWritten;
}

const NOT_FOUND = "/404";

const isPage = ({ config, paths }: Course, path: string) =>
  paths.includes(path) ||
  (!/^\/_|\.\w+$/.test(path) && config.loaders.findPage(path) !== undefined);

function send(response: ServerResponse, ending: string, content: string | Uint8Array): void {
  response
    .writeHead(200, { "content-type": mediaType(ending), "cache-control": "no-store" })
    .end(content);
}

/** Only pages that have changed are compiled, and a save need not wait for more than one of them. */
async function indexCourse(course: Course): Promise<void> {
  const summaries: Summary[] = [];
  for (const path of course.paths) {
    const slot = slotOf(`summary ${path}`, course.edition);
    const summarise = () => course.page(path).then(summaryOf);
    summaries.push(await remembered(slot, await course.keyOf(path), summarise));
    await setImmediate();
  }
  await indexPages(course.config, summaries);
}

export class Responder {
  /** Framework would bundle its own scripts and styles again for every request. */
  private readonly clientFiles = new Map<string, string>();

  constructor(private readonly framework: PreviewServer) {}

  /** `served` is told of the page, if the answer is one. */
  async respond(
    opening: Promise<Opened>,
    response: ServerResponse,
    served: (html: string) => void,
  ): Promise<void> {
    try {
      const opened = await opening;
      const path = decodeURIComponent(new URL(response.req.url ?? "/", "http://host").pathname);
      const page = path.replace(/\/$/, "/index").replace(/\.html$/, "");
      const asset = await this.assetAt(path, opened);
      if (asset !== undefined) send(response, extname(path), asset);
      else if (!isPage(opened.course, page)) await this.withFile(path, opened.course, response);
      else await this.withPage(path, page, opened, response, served);
    } catch (error) {
      const message = messageOf(error);
      console.error(message);
      response.writeHead(500, { "content-type": mediaType(".html") }).end(problemPage(message));
    }
  }

  private async assetAt(path: string, { course, assets }: Opened) {
    return (
      this.clientFiles.get(path) ??
      (await assets.get(path.slice(1))) ??
      libraryAt(path, (await course.keys).bundles)
    );
  }

  private async withPage(
    address: string,
    path: string,
    { course, written }: Opened,
    response: ServerResponse,
    served: (html: string) => void,
  ): Promise<void> {
    const page = await course.page(path);
    if (page.problems.length > 0) throw new ProblemsError(page.problems);
    function finish(polished: string): string {
      written.keep(address, course, page, polished);
      const html = page.fill(polished);
      served(html);
      return html;
    }
    const earlier = written.recall(address, course, page);
    if (earlier) return send(response, ".html", finish(earlier));
    rewriteBody(response, 200, (html) => finish(polish(html, course, page.head)));
    await this.framework.answer(course.config, response);
  }

  private async withFile(path: string, course: Course, response: ServerResponse): Promise<void> {
    if (path === SEARCH_INDEX) {
      await indexCourse(course);
    } else if (CLIENT_FILE.test(path)) {
      rewriteBody(response, 200, (code) => {
        this.clientFiles.set(path, code);
        return code;
      });
    } else if (course.paths.includes(NOT_FOUND) && !path.startsWith("/_")) {
      const { fill, head } = await course.page(NOT_FOUND);
      rewriteBody(response, 404, (html) => fill(polish(html, course, head)));
    }
    await this.framework.answer(course.config, response);
  }
}
