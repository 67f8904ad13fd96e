import * as v from "valibot";
import type { Read } from "../../activities/activity.ts";
import { withBuiltIns } from "../../activities/built-in.ts";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Site } from "../embed/contract.ts";

const inlinedSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string()));

/** The files that a fence wrote into its element. */
export function inlinedFiles(host: HTMLElement): Record<string, string> {
  const result = v.safeParse(inlinedSchema, host.dataset.files);
  return result.success ? result.output : {};
}

/** Reads what a widget's options name, and remembers it so that a link can carry it. */
export class Files {
  readonly known: Map<string, string>;
  readonly read: Read;

  constructor(site: Site, given: Record<string, string>) {
    this.known = new Map(Object.entries(given));
    const readBuiltIn = async (name: string) => String(await site.load(`files/${name}.js`));
    this.read = withBuiltIns(site.files, readBuiltIn, async (path) => {
      const text = this.known.get(path) ?? (await download(path));
      this.known.set(path, text);
      return text;
    });
  }
}

async function download(path: string): Promise<string> {
  const url = new URL(path, document.baseURI);
  if (location.protocol === "file:") {
    throw new InputError(
      `A page opened from disk cannot read ${quote(path)}. Put the page on a server, or give the file’s text as an option.`,
    );
  }
  if (url.origin !== new URL(document.baseURI).origin) {
    throw new InputError(`${quote(path)} is on another site. Put the file beside the page.`);
  }
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new InputError(`The file ${quote(path)} was not found at ${url.pathname}.`);
  }
  const { checkFileSize, decodeText } = await import("../../text/text-file.ts");
  checkFileSize(path, Number(response.headers.get("content-length")));
  return decodeText(path, new Uint8Array(await response.arrayBuffer()));
}
