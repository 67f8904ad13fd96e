/**
 * Loads code and data as classic scripts, which need no CORS and so work on any origin and from
 * `file://`. A chunk is a CommonJS module, and hands itself over on its own script element.
 */

import type { Manifest } from "./contract.ts";

interface Chunk {
  /** Every other chunk that it requires, directly or not. */
  readonly needs: readonly string[];
  define(module: { exports: unknown }, require: (name: string) => unknown, load: LoadChunk): void;
}

export type LoadChunk = (name: string) => Promise<unknown>;

/** The connection failed, so it is worth asking again. */
export class NotLoaded extends Error {}

type ChunkScript = HTMLScriptElement & { playproof?: Chunk };

export function chunkLoader(find: (name: string) => Promise<Chunk>): LoadChunk {
  const requests = new Map<string, Promise<Chunk>>();
  const arrived = new Map<string, Chunk>();
  const modules = new Map<string, { exports: unknown }>();

  async function fetchChunk(name: string): Promise<readonly string[]> {
    const request = requests.get(name) ?? find(name);
    requests.set(name, request);
    try {
      const chunk = await request;
      arrived.set(name, chunk);
      return chunk.needs;
    } catch (error) {
      requests.delete(name);
      throw error;
    }
  }

  function require(name: string): unknown {
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      modules.set(name, module);
      arrived.get(name)?.define(module, require, load);
    }
    return module.exports;
  }

  async function load(name: string): Promise<unknown> {
    const needs = await fetchChunk(name);
    await Promise.all(needs.map(fetchChunk));
    return require(name);
  }

  return load;
}

export async function chunkInPage(name: string): Promise<Chunk> {
  const script = document.querySelector<ChunkScript>(`script[data-chunk="${CSS.escape(name)}"]`);
  if (!script?.playproof) throw new Error(`This file does not hold ${name}.`);
  return script.playproof;
}

/** Its version tells a chunk from an older one that a browser has kept. */
export function chunkFromSite(
  base: string,
  versions: Manifest["versions"],
  name: string,
): Promise<Chunk> {
  const [, version = ""] = versions.find(([start]) => name.startsWith(start)) ?? [];
  const src = `${base}${name.split("/").map(encodeURIComponent).join("/")}?v=${version}`;
  return new Promise((resolve, reject) => {
    const script: ChunkScript = document.createElement("script");
    const settle = () => {
      script.remove();
      if (script.playproof) {
        resolve(script.playproof);
      } else {
        reject(new NotLoaded("Part of this widget did not load. Check the connection."));
      }
    };
    Object.assign(script, { src, charset: "utf-8", onload: settle, onerror: settle });
    document.head.append(script);
  });
}
