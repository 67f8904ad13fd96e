/** What each page must know of the others: their order, their numbers and their labels. */
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { groupBy } from "../math/lists.ts";
import { decode } from "../text/text-file.ts";
import { hashOf } from "./cache/facts.ts";
import { RUNNING } from "./cache/keys.ts";
import { keep, recall } from "./cache/store.ts";
import type { Course } from "./course.ts";
import { isHeld, slotOf, stampOf } from "./edition.ts";
import { type PageLink, pathsInSidebar } from "./framework/internals.ts";
import type { Label } from "./markdown/blocks/numbering.ts";

/** The place of a page that gives no `order`. */
const LAST = 1e9;

/** It is cached, and problems are left for the page's own compilation to report. */
interface Outline {
  readonly path: string;
  readonly title?: string;
  readonly order: number;
  readonly part?: string;
  readonly draft?: boolean;
  readonly release?: string;
  readonly labels: readonly Label[];
}

export interface Listed {
  readonly path: string;
  readonly title: string;
  readonly chapter?: number;
  readonly part?: string;
}

/** A label, as another page sees it. */
export interface Target extends Label {
  readonly page: string;
  readonly chapter?: number;
  readonly isPublished: boolean;
}

export const isChapter = (path: string) => path.startsWith("/chapters/");

export function decodePage(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n");
}

export class Contents {
  /** The published pages but the home page, by their `order` and then by name. */
  readonly listed: readonly Listed[];
  private readonly outlines: ReadonlyMap<string, Outline>;
  private readonly chapters: readonly string[];

  /** `dialect` is a hash of what, besides its text, decides how a page is read. */
  constructor(
    private readonly course: Course,
    dialect: string,
  ) {
    const outlines = course.paths.map((path) => outlineOf(course, path, dialect));
    this.outlines = new Map(outlines.map((outline) => [outline.path, outline]));

    const inOrder = inParts(outlines, pathsInSidebar(course.config));
    // A chapter that is held back keeps its number, so that no other's moves when it comes.
    this.chapters = inOrder.map(({ path }) => path).filter(isChapter);
    this.listed = inOrder
      .filter(({ path }) => this.isPublished(path))
      .map(({ path, title = posix.basename(path), part }) => {
        return { path, title, part, chapter: this.chapterOf(path) };
      });
  }

  /** A draft can be previewed, but is not built. */
  isDraft(path: string): boolean {
    return this.outlines.get(path)?.draft === true;
  }

  isPublished(path: string): boolean {
    return !this.isDraft(path) && !isHeld(this.outlines.get(path)?.release, this.course.edition);
  }

  /** There is none unless the course is numbered by chapter. */
  chapterOf(path: string): number | undefined {
    const isNumbered = this.course.preset.playproof.numbering === "chapter";
    return isNumbered && this.chapters.includes(path) ? this.chapters.indexOf(path) + 1 : undefined;
  }

  get ids(): string[] {
    return [...this.outlines.values()].flatMap(({ labels }) => labels.map(({ id }) => id));
  }

  targetsOf(id: string): Target[] {
    return [...this.outlines.values()].flatMap(({ path: page, labels }) => {
      const label = labels.find((other) => other.id === id);
      if (!label) return [];
      const isPublished = this.isPublished(page);
      const title = isPublished ? label.title : undefined;
      return [{ ...label, title, page, chapter: this.chapterOf(page), isPublished }];
    });
  }

  /** Chapters come first, in their parts, and the other pages after them. */
  get sidebar(): { name: string; path: null; pages: PageLink[] }[] {
    const { words } = this.course.preset.playproof;
    const sections = groupBy(
      this.listed,
      ({ path, part }) => part ?? (isChapter(path) ? words.chapters : words.more),
    );
    return [...sections].map(([name, listed]) => ({
      name,
      path: null,
      pages: listed.map(({ path, title, chapter }) => ({
        name: chapter ? `${chapter}. ${title}` : title,
        path,
        pager: isChapter(path) ? "main" : null,
      })),
    }));
  }
}

/** A part runs on until a chapter names another, as in a book. `given` is the config's own order. */
function inParts(outlines: readonly Outline[], given: readonly string[]): Outline[] {
  const placeOf = ({ path }: Outline) => (given.includes(path) ? given.indexOf(path) : LAST);
  const sorted = outlines
    .filter(({ path, draft }) => path !== "/index" && path !== "/404" && !draft)
    .sort(
      (a, b) =>
        placeOf(a) - placeOf(b) ||
        a.order - b.order ||
        a.path.localeCompare(b.path, "en", { numeric: true }),
    );
  let part: string | undefined;
  const chapters = sorted
    .filter(({ path }) => isChapter(path))
    .map((outline) => {
      part = outline.part ?? part;
      return { ...outline, part };
    });
  const together = [...groupBy(chapters, (chapter) => chapter.part).values()].flat();
  return [...together, ...sorted.filter(({ path }) => !isChapter(path))];
}

function outlineOf(course: Course, path: string, dialect: string): Outline {
  const file = join(course.config.root, `${path}.md`);
  const written = existsSync(file) ? decodePage(readFileSync(file)) : "";
  const slot = slotOf(`outline ${path}`, course.edition);
  const key = hashOf(RUNNING, dialect, stampOf(written, course.edition), written);
  const known = recall<Outline>(slot, key);
  if (known) return known;

  const { title, frontMatter, labels } = course.sourceOf(written);
  const { order = LAST, part, draft, release } = frontMatter;
  const shared = labels.filter(({ isLocal }) => !isLocal);
  return keep(slot, key, { path, title, order, part, draft, release, labels: shared });
}
