/**
 * Loaded into a loader's process, this writes down each fact that the loader learns from outside.
 * What cannot be checked later, such as the clock, the network or another program, counts as chance.
 */
import childProcess from "node:child_process";
import fs from "node:fs";
import { type ResolveHook, register, syncBuiltinESMExports } from "node:module";
import net from "node:net";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";
import { answer, type Question } from "./facts.ts";

const TRACE = process.env.PLAYPROOF_TRACE ?? "";

const READS =
  /^(readFile|open|createReadStream|openAsBlob|exists|access|realpath|readlink|l?stat)(Sync)?$/;
const LISTS = /^(readdir|opendir)(Sync)?$/;
/** Node's modules that reach nothing outside the process, or only what is watched here. */
const CONTAINED =
  /^node:(assert|buffer|events|fs|module|path|process|querystring|readline|stream|string_decoder|timers|url|util|zlib)\b/;
const COMPILER_CACHE = /[\\/]tsx-[^\\/]+([\\/]|$)/;
const COMPILER_FRAME = /[\\/]node_modules[\\/]tsx[\\/]/;
const TRACE_FRAME = /[\\/]cache[\\/]trace\.[jt]s:/;

const { appendFileSync } = fs;
let isNoting = false;

/** The answer is taken now, since the file may change again before the loader ends. */
function note(...question: Question): void {
  if (isNoting) return;
  isNoting = true;
  appendFileSync(TRACE, `${JSON.stringify([question, answer(question)])}\n`);
  isNoting = false;
}

/** Node calls this for every import, on a thread of its own. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const found = await next(specifier, context);
  // A library may import what it never uses, so only the course's own code is held to this.
  const isOwn = !context.parentURL?.includes("/node_modules/");
  if (found.url.startsWith("file:")) note("file", fileURLToPath(found.url));
  else if (isOwn && !CONTAINED.test(found.url)) note("chance", found.url);
  return found;
};

function watch(owner: object, name: string, see: (args: unknown[]) => void): void {
  const handler: ProxyHandler<(...args: unknown[]) => object> = {
    apply(target, self, args) {
      see(args);
      return Reflect.apply(target, self, args);
    },
    construct(target, args, made) {
      see(args);
      return Reflect.construct(target, args, made);
    },
  };
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), handler));
}

function seeFileCall(name: string, [given, options]: unknown[]): void {
  const path = given instanceof URL ? fileURLToPath(given) : given;
  if (typeof path !== "string" || COMPILER_CACHE.test(path)) return;
  if (READS.test(name)) note("file", path);
  else if (LISTS.test(name)) note(Object(options).recursive ? "tree" : "list", path);
  else note("chance", name);
}

/** From Node 22, the compiler runs on the loader's own thread, and dates what it caches. */
function seeClock(): void {
  const frames = new Error().stack?.split("\n").slice(1) ?? [];
  const caller = frames.find((frame) => !TRACE_FRAME.test(frame));
  if (!COMPILER_FRAME.test(caller ?? "")) note("chance", "clock");
}

function watchProcess(): void {
  for (const owner of [fs, fs.promises]) {
    for (const name of Object.keys(owner).filter((key) => /^[a-z]/.test(key))) {
      if (typeof Reflect.get(owner, name) === "function")
        watch(owner, name, (args) => seeFileCall(name, args));
    }
  }
  watch(globalThis, "fetch", () => note("chance", "fetch"));
  watch(net.Socket.prototype, "connect", () => note("chance", "network"));
  watch(childProcess.ChildProcess.prototype, "spawn", () => note("chance", "program"));
  for (const name of ["spawnSync", "execSync", "execFileSync"]) {
    watch(childProcess, name, () => note("chance", "program"));
  }
  watch(Math, "random", () => note("chance", "random"));
  watch(Date, "now", seeClock);
  watch(globalThis, "Date", (args) => args.length === 0 && note("chance", "clock"));
  syncBuiltinESMExports();
  process.env = new Proxy(process.env, {
    get(variables, name: string) {
      if (typeof name === "string" && name !== "PLAYPROOF_TRACE") note("env", name);
      return variables[name];
    },
  });
}

if (isMainThread) {
  register(import.meta.url);
  watchProcess();
}
