/** A SCORM 1.2 learning platform, which is told only what has changed and is not taken at its word. */

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

export type Values = Readonly<Record<string, string>>;

/** Climbs the frames. One of another origin cannot be looked into, but those above it may. */
function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {}
  }
  return undefined;
}

const succeeded = (answer: unknown) => String(answer) === "true";

/** Hours, minutes and seconds, as `0001:05:09`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part, i) => String(part).padStart(i === 0 ? 4 : 2, "0")).join(":");
}

export class Platform {
  private readonly opened = performance.now();

  private constructor(private readonly api: Api) {}

  static connect(): Platform | undefined {
    const api = apiAbove(window) ?? apiAbove(top?.opener ?? null);
    return api && succeeded(api.LMSInitialize("")) ? new Platform(api) : undefined;
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(name) ?? "");
  }

  /** A preview or a review is not. */
  get isGraded(): boolean {
    const isLookingOnly = ["browse", "review"].includes(this.get("cmi.core.lesson_mode"));
    return !isLookingOnly && this.get("cmi.core.credit") !== "no-credit";
  }

  /** Says whether the platform claims to have taken them. */
  send(values: Values): boolean {
    const time = { "cmi.core.session_time": timespan(performance.now() - this.opened) };
    const answers = Object.entries({ ...values, ...time }).map(([name, value]) =>
      this.api.LMSSetValue(name, value),
    );
    return [...answers, this.api.LMSCommit("")].every(succeeded);
  }

  /** Moodle claims success while it is offline, so the server that gave this page is asked too. */
  async isReachable(): Promise<boolean> {
    if (!location.protocol.startsWith("http")) return true;
    return fetch(location.href, { method: "HEAD", cache: "no-store", mode: "no-cors" }).then(
      () => true,
      () => false,
    );
  }

  finish(): void {
    this.api.LMSFinish("");
  }
}
