/** All of a site but its pages. Each part is built when it is first asked for. */

import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { SYLLABUS_FILE } from "../../activities/coursework/set-work.ts";
import type { Manifest } from "../../components/embed/contract.ts";
import { groupBy } from "../../math/lists.ts";
import { hashOf } from "../cache/facts.ts";
import type { Keys } from "../cache/keys.ts";
import { remembered } from "../cache/store.ts";
import type { Catalogue, Listing } from "../catalogue.ts";
import type { BuiltIns } from "../files.ts";
import { packageFile } from "../package-files.ts";
import { framePage } from "../site/frame-page.ts";
import { libraryChunk, SHARED_LIBRARIES, textChunk, viewChunks, workerChunk } from "./chunks.ts";
import { TOOLS, toolEntry, widgetEntry } from "./entries.ts";
import { bundleScript } from "./esbuild.ts";
import { type Files, katexStyles, siteStyles } from "./styles.ts";

/** A course, or outside any course, the package alone. */
export interface Sources {
  readonly catalogue: Catalogue;
  readonly builtIns: BuiltIns;
  readonly paths?: readonly string[];
  /** Only a course has a cache. */
  readonly keys?: Promise<Keys>;
}

/** Files that are made together, all of whose paths begin with the prefix. */
interface Part {
  readonly prefix: string;
  make(): Promise<Files>;
  made?: Promise<Files>;
}

function single(path: string, content: () => Promise<string>): Part {
  return { prefix: path, make: async () => new Map([[path, await content()]]) };
}

/** An element's chunks, and a list of all that it could load, from which an export is made. */
function viewPart(name: string, entry: string): Part {
  async function make(): Promise<Files> {
    const chunks = await viewChunks(name, entry);
    const isUsed = (library: string) =>
      [...chunks.values()].some((code) => code.includes(`"${library}"`));
    const all = [
      ...chunks.keys(),
      `${name}/worker.js`,
      ...Object.values(SHARED_LIBRARIES).filter(isUsed),
    ];
    chunks.set(`${name}/chunks.json`, JSON.stringify(all));
    return new Map([...chunks].map(([path, code]) => [`embed/${path}`, code]));
  }
  return { prefix: `embed/${name}/`, make };
}

function widgetParts(listing: Listing): Part[] {
  const { name } = listing;
  return [
    single(`embed/${name}.html`, async () => framePage(name, (await listing.load()).subject.title)),
    single(`embed/${name}/worker.js`, () => workerChunk(listing)),
    viewPart(name, widgetEntry(listing)),
  ];
}

const SCRIPTS = {
  "embed/frame.js": "components/embed/frame-page.ts",
  "embed/scorm.js": "components/embed/scorm.ts",
  "_playproof/page.js": "course/site/page-script.ts",
};

const EMBED_SCRIPT = "embed/playproof.js";

/** Chunks that change together, by the start of their names. A browser keeps a group that has not changed. */
const GROUPS = [`files/data/${SYLLABUS_FILE}`, "files/", "libraries/", ""];

/** More bundles at once would take gigabytes, and be no faster. */
const inTurn = pLimit(4);

export class Assets {
  /** Where two prefixes fit a path, the first is meant. */
  private readonly parts: readonly Part[];

  constructor(private readonly sources: Sources) {
    const { catalogue, builtIns } = sources;
    const builtIn = catalogue.listings.filter(({ code }) => !code);
    const own = catalogue.listings.filter(({ code }) => code);
    const withOwnCode = [
      ...own.flatMap(widgetParts),
      ...TOOLS.map((name) => viewPart(name, toolEntry(name, catalogue))),
    ];
    const bundled: Part[] = [
      ...Object.entries(SCRIPTS).map(([path, source]) =>
        single(path, () => bundleScript(`import "./${source}";`)),
      ),
      ...builtIn.flatMap(widgetParts),
      ...Object.entries(SHARED_LIBRARIES).map(([library, path]) =>
        single(`embed/${path}`, () => libraryChunk(library)),
      ),
      { prefix: "embed/katex/", make: katexStyles },
      single("_playproof/icon.svg", async () =>
        readFileSync(packageFile("src/course/site/icon.svg"), "utf8"),
      ),
      { prefix: "_playproof/", make: siteStyles },
    ];
    this.parts = [
      ...[...builtIns].map(([name, read]) =>
        single(`embed/files/${name}.js`, async () => textChunk(await read())),
      ),
      ...withOwnCode.map((part) => this.cached(part, "ownBundles")),
      ...bundled.map((part) => this.cached(part, "bundles")),
    ];
  }

  /** The preview lets no browser keep a chunk, and an export holds its own, so these need no versions. */
  async get(path: string): Promise<string | Uint8Array | undefined> {
    const part =
      path === EMBED_SCRIPT
        ? this.embedScript([])
        : this.parts.find(({ prefix }) => path.startsWith(prefix));
    return part && (await filesOf(part)).get(path);
  }

  async all(): Promise<Files> {
    const made = await Promise.all(this.parts.map(filesOf));
    const files = made.flatMap((part) => [...part]);
    const groups = groupBy(files, ([path]) =>
      GROUPS.find((start) => path.startsWith(`embed/${start}`)),
    );
    const versions = GROUPS.map((start) => {
      const contents = (groups.get(start) ?? []).toSorted(([a], [b]) => (a < b ? -1 : 1));
      return [start, hashOf(...contents.flat()).slice(0, 8)] as const;
    });
    return new Map([...files, ...(await filesOf(this.embedScript(versions)))]);
  }

  private embedScript(versions: Manifest["versions"]): Part {
    const { catalogue, builtIns, paths = [] } = this.sources;
    const manifest: Manifest = {
      versions,
      elements: [...catalogue.names, ...TOOLS],
      files: [...builtIns.keys()],
      hasBuilder: paths.includes("/builder"),
    };
    const define = { MANIFEST: JSON.stringify(manifest) };
    return single(EMBED_SCRIPT, () =>
      bundleScript('import "./components/embed/main.ts";', { define }),
    );
  }

  private cached({ prefix, make }: Part, key: keyof Keys): Part {
    const recalled = async () => {
      const keys = await this.sources.keys;
      const bundle = () => inTurn(make);
      return keys ? remembered(`asset ${prefix}`, keys[key], bundle) : bundle();
    };
    return { prefix, make: recalled };
  }
}

function filesOf(part: Part): Promise<Files> {
  part.made ??= part.make();
  return part.made;
}
