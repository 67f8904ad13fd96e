/** Style sheets with their fonts, so that a site needs no other server for them. */

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { dependencyFile, packageFile } from "../package-files.ts";
import { BROWSERS } from "./esbuild.ts";
import { replaceFound } from "./replace.ts";

export type Files = Map<string, string | Uint8Array>;

async function bundleStyles(folder: string, name: string, source: BuildOptions): Promise<Files> {
  const { outputFiles } = await build({
    ...source,
    bundle: true,
    minify: true,
    target: BROWSERS,
    loader: { ".woff2": "file" },
    outfile: `${folder}/${name}`,
    logLevel: "silent",
    write: false,
  });
  return new Map(
    outputFiles.map(({ path, contents }) => [`${folder}/${basename(path)}`, contents]),
  );
}

export function siteStyles(): Promise<Files> {
  return bundleStyles("_playproof", "site.css", {
    entryPoints: [packageFile("src/course/site/site.css")],
  });
}

const FONT_FACE = /@font-face\{[^}]*\}/g;
const OLDER_FORMATS = /,url\([^)]*\) format\("(woff|truetype)"\)/g;

/** KaTeX's fonts are apart from its rules, since a widget needs them in different places. */
export async function katexStyles(): Promise<Files> {
  const path = dependencyFile("katex/dist/katex.min.css");
  const css = readFileSync(path, "utf8");
  const contents = replaceFound((css.match(FONT_FACE) ?? []).join(""), OLDER_FORMATS, "");
  const files = await bundleStyles("embed/katex", "fonts.css", {
    stdin: { contents, loader: "css", resolveDir: dirname(path) },
  });
  return files.set("embed/katex/rules.css", replaceFound(css, FONT_FACE, ""));
}
