/** Has every open page of the preview load again when the course changes. */
import type { IncomingMessage, ServerResponse } from "node:http";
import * as v from "valibot";
import type { PageSockets } from "./internals.ts";

/** The preview answers a request for this only when a file changes. */
export const NEXT_CHANGE = "/_playproof/next-change";

const SETTLING_MILLISECONDS = 25;
const RELOAD = '{"type":"reload"}';
const WELCOME = '{"type":"welcome"}';

const helloSchema = v.pipe(v.string(), v.parseJson(), v.object({ path: v.string() }));

export class LiveReload {
  /** The paths asked for since the latest change. A page at any other is out of date. */
  private readonly fresh = new Set<string>();
  /** Pages that show a problem, and so have no socket. */
  private readonly waiting = new Set<ServerResponse>();
  private settling?: NodeJS.Timeout;

  constructor(private readonly sockets: PageSockets) {
    sockets.on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (data) => {
        const hello = v.safeParse(helloSchema, String(data));
        if (hello.success) socket.send(this.fresh.has(hello.output.path) ? WELCOME : RELOAD);
      });
    });
  }

  /** Sees every request, and says whether it will answer this one itself. */
  takes({ url = "/" }: IncomingMessage, response: ServerResponse): boolean {
    this.fresh.add(url.replace(/\?.*/, ""));
    if (url === NEXT_CHANGE) this.waiting.add(response);
    return url === NEXT_CHANGE;
  }

  changed(): void {
    this.fresh.clear();
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      for (const socket of this.sockets.clients) socket.send(RELOAD);
      for (const response of this.waiting) response.end();
      this.waiting.clear();
    }, SETTLING_MILLISECONDS);
  }
}
