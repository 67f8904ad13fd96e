import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Assets } from "./bundle/assets.ts";
import type { Files } from "./bundle/styles.ts";
import { forgetLoaderOutput, seedLibraries } from "./cache.ts";
import type { Course } from "./course.ts";
import { buildPages } from "./framework.ts";
import { inTheOpen } from "./markdown/concealed.ts";
import { checkAnchors } from "./markdown/links.ts";
import type { CompiledPage } from "./markdown/page.ts";
import { checkOwnLevels } from "./own-levels.ts";
import { ProblemsError } from "./problems.ts";
import { polish } from "./site/polish.ts";

/** Every page of the course but its drafts, unless any has a problem. */
export async function checkedPages(course: Course): Promise<CompiledPage[]> {
  const pages: CompiledPage[] = [];
  for (const path of course.paths) {
    if (!course.isDraft(path)) pages.push(await course.page(path));
  }
  const problems = [
    ...pages.flatMap((page) => page.problems),
    ...checkAnchors(pages),
    ...(await checkOwnLevels(course)),
  ];
  if (problems.length > 0) throw new ProblemsError(problems);
  return pages;
}

/** Writes the site. If the course has a problem, the last site is left as it was. */
export async function buildCourse(course: Course): Promise<{ pages: number; output: string }> {
  const { config, preset } = course;
  forgetLoaderOutput(config.root);
  const [pages] = await Promise.all([checkedPages(course), seedLibraries(config.root)]);
  const loaders = pages.flatMap((page) => page.loaders);
  const [assets] = await Promise.all([
    new Assets(course).all(),
    ...loaders.map((loader) => course.load(loader)),
  ]);

  config.loaders.loadPage = async (path, _options, effects) => {
    const { page } = await course.page(path);
    return effects ? page : { ...page, body: inTheOpen(page.body) };
  };
  await buildPages(config);
  for (const { path } of pages) {
    const file = join(config.output, `${path}.html`);
    writeFileSync(file, polish(readFileSync(file, "utf8"), preset.playproof.language));
  }
  // Without this file, GitHub Pages leaves out every folder that begins with an underscore.
  assets.set(".nojekyll", "");
  writeFiles(config.output, assets);
  return { pages: pages.length, output: config.output };
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
