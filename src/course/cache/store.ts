/** Results kept on disk between runs. Each has a slot, and a newer result takes the older one's place. */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { hashOf } from "./facts.ts";

/** In the course's folder. To delete it is always safe. */
export const CACHE_FOLDER = join(".observablehq", "playproof");

const fileOf = (slot: string) => join(CACHE_FOLDER, hashOf(slot));

/** What the slot holds, if it was put there under this key. */
export function recall<T>(slot: string, key: string): T | undefined {
  try {
    const kept: { key: string; value: T } = deserialize(readFileSync(fileOf(slot)));
    return kept.key === key ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

/** A build and a preview may run at once, so no slot is ever half written. */
export function keep<T>(slot: string, key: string, value: T): T {
  const draft = `${fileOf(slot)}.${process.pid}`;
  mkdirSync(CACHE_FOLDER, { recursive: true });
  writeFileSync(draft, serialize({ key, value }));
  renameSync(draft, fileOf(slot));
  return value;
}

export async function remembered<T>(
  slot: string,
  key: string,
  make: () => Promise<T>,
  isFresh: (kept: T) => Promise<boolean> = async () => true,
): Promise<T> {
  const kept = recall<T>(slot, key);
  return kept !== undefined && (await isFresh(kept)) ? kept : keep(slot, key, await make());
}
