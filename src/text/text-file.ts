import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "./input-error.ts";
import { numeral, quote } from "./words.ts";

const MOST_FILE_BYTES = 20_000_000;

export const NOT_TEXT = "This is not UTF-8 text. Save it again as UTF-8.";

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > MOST_FILE_BYTES) {
    throw new InputError(`${quote(name)} is over the limit of ${numeral(MOST_FILE_BYTES)} bytes.`);
  }
}

/** The web's own decoding: UTF-8, unless a byte order mark says UTF-16. */
export const decode: (bytes: Uint8Array) => string = legacyHookDecode;

/** The first line with a character that could not be read, or 0. Two names might differ only there. */
export function garbledLine(text: string): number {
  return text.split("\n").findIndex((line) => /[\uFFFD\0]/.test(line)) + 1;
}

export function decodeText(name: string, bytes: Uint8Array): string {
  checkFileSize(name, bytes.length);
  const text = decode(bytes);
  const line = garbledLine(text);
  if (line > 0) throw new InputError(`${quote(name)}, line ${line}. ${NOT_TEXT}`);
  return text;
}
