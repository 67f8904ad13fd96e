/** A chapter that was copied from the package may refer to one that was not copied with it. */
import { existsSync } from "node:fs";
import type { Target } from "../../contents.ts";
import { filesUnder, readTextFile } from "../../files.ts";
import { packageFile } from "../../package-files.ts";
import type { PageContext } from "../page.ts";
import { readSource } from "../source.ts";

/** Such a target has no number here, and so goes by its title, or by its chapter's. */
export function leftBehind(id: string, { course, path }: PageContext): Target | undefined {
  const original = packageFile("src", `${path}.md`);
  if (!existsSync(original) || !readTextFile(original).includes(id)) return undefined;
  for (const file of filesUnder(packageFile("src/chapters")).filter((name) =>
    name.endsWith(".md"),
  )) {
    const page = `/chapters/${file.slice(0, -".md".length)}`;
    const text = readTextFile(packageFile("src/chapters", file));
    if (course.paths.includes(page) || !text.includes(id)) continue;
    const { labels, title } = readSource(text, course);
    const label = labels.find((other) => other.id === id);
    if (label) return { ...label, tag: `“${label.title ?? title}”`, page, isPublished: false };
  }
  return undefined;
}
