/** The whole course as one file: contents, a chapter after another, and the solutions at the back. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { escapeHtml } from "../../export/markup.ts";
import { checkedPages } from "../build.ts";
import { standingAlone } from "../chapter-export.ts";
import type { Listed } from "../contents.ts";
import type { Course } from "../course.ts";
import { readTextFile } from "../files.ts";
import { unframed } from "../framework/alone.ts";
import { forgetLoaderOutput } from "../framework/cache-folder.ts";
import type { CompiledPage } from "../markdown/page.ts";
import { packageFile } from "../package-files.ts";
import { lecturersNotice } from "../site/notices.ts";
import { bind, idOfPage } from "./binding.ts";
import { pagesOfIds, pdfOf } from "./chrome.ts";
import { answersTo, refill, removeScripts, unfold, withResults } from "./static-page.ts";

/** These pages show one reader's own work, and mean nothing on paper. */
const TOOL = /<playproof-(builder|marker|progress)\b/;

/** Where the number of a page goes, once the book has been printed. */
const PAGE_NUMBER = /<span data-page-of="([^"]*)"><\/span>/g;

interface Chapter extends Listed {
  readonly id: string;
  readonly html: string;
  readonly sections: readonly string[];
  readonly answers: string;
}

export interface Printing {
  /** The address of the published course, to which each puzzle links. */
  readonly site?: string;
  readonly chrome?: string;
}

export async function bookOf(
  course: Course,
  { site, chrome }: Printing,
): Promise<{ html: string; pdf?: Buffer }> {
  forgetLoaderOutput(course.config.root);
  const compiled = new Map((await checkedPages(course)).map((page) => [page.path, page]));
  const { title } = course.preset.playproof;
  const printable = [{ path: "/index", title }, ...course.contents.listed].filter(
    ({ path }) => compiled.has(path) && !TOOL.test(compiled.get(path)?.prose ?? ""),
  );
  const listed = printable.length > 1 && hasBareHome(course) ? printable.slice(1) : printable;
  const paths = listed.map(({ path }) => path);
  const pages = await standingAlone(course, paths, (document, path) => {
    const { page } = compiled.get(path) as CompiledPage;
    if (page.code.length === 0) removeScripts(document);
    bind(document, { course, path, paths, site });
  });

  const chapters = pages.map(({ window }, i) => chapterOf(window.document, listed[i]));
  const body = [
    frontOf(course, chapters),
    ...chapters.map(({ html }) => html),
    backOf(course, chapters),
  ];
  const whole = refill(pages[0], title, body.join("\n"), pageStyles(course, chapters));
  if (!chrome) return { html: whole };

  const hasScripts = paths.some((path) => compiled.get(path)?.page.code.length);
  const still = hasScripts ? (await withResults(chrome, whole)).serialize() : whole;
  const numbers = pagesOfIds(await pdfOf(chrome, still));
  const html = still.replace(PAGE_NUMBER, (_, id) => `<span>${numbers.get(id) || ""}</span>`);
  return { html, pdf: await pdfOf(chrome, html) };
}

/** Whether the home page says only what `init` wrote there, which is about the town on the screen. */
function hasBareHome({ config }: Course): boolean {
  const home = join(config.root, "index.md");
  const wordsOf = (file: string) => readTextFile(file).replace(/^# .*|\s/g, "");
  return existsSync(home) && wordsOf(home) === wordsOf(packageFile("template/src/index.md"));
}

function entry(id: string, kind: string, number: string | number | undefined, title: string) {
  const page = `<span data-page-of="${id}"></span>`;
  return `<a class="${kind}" href="#${id}"><span>${number ?? ""}</span><span>${title}</span>${page}</a>`;
}

function chapterOf(document: Document, listed: Listed): Chapter {
  const id = idOfPage(listed.path);
  const main = unframed(document);
  unfold(main);
  main.querySelector(".lecturers")?.remove();

  const sections = [...main.querySelectorAll<HTMLElement>(":scope > h2")].map((heading, i) => {
    const words = (heading.querySelector("a") ?? heading).innerHTML.replace(/<\/?a\b[^>]*>/g, "");
    heading.insertAdjacentHTML("afterbegin", `<span id="${id}-${i + 1}"></span>`);
    return entry(`${id}-${i + 1}`, "to-section", heading.dataset.number, words);
  });

  const answers = [...main.querySelectorAll(".block.exercise")].flatMap((exercise) => {
    const blocks = answersTo(exercise);
    const name = exercise.querySelector(".block-name")?.outerHTML;
    const html = blocks.map((block) => {
      const part = block.parentElement?.closest(".lettered > li")?.querySelector(".label");
      block.querySelector("summary")?.prepend(part ? `${part.textContent} ` : "");
      block.remove();
      return block.outerHTML;
    });
    return html.length > 0 ? `<div class="answer"><p>${name}</p>${html.join("")}</div>` : [];
  });

  const scripts = [...document.querySelectorAll("script[type=module]")];
  const code = scripts.map(({ outerHTML }) => outerHTML).join("");
  for (const script of scripts) script.remove();
  const html = `<section class="leaf" id="${id}" style="page:${id}">${main.innerHTML}${code}</section>`;
  return { ...listed, id, html, sections, answers: answers.join("\n") };
}

function frontOf({ preset, edition }: Course, chapters: readonly Chapter[]): string {
  const { title, words } = preset.playproof;
  const entries = chapters.flatMap(({ path, id, part, chapter, title, sections }, i) => {
    if (path === "/index") return [];
    const isNewPart = part && part !== chapters[i - 1]?.part;
    const heading = isNewPart ? `<p class="to-part">${escapeHtml(part)}</p>` : "";
    return [heading, entry(id, "to-chapter", chapter, escapeHtml(title)), ...sections];
  });
  if (chapters.some(({ answers }) => answers)) {
    entries.push(entry("solutions", "to-chapter", undefined, escapeHtml(words.solutions)));
  }
  return `<section class="cover"><p>${escapeHtml(title)}</p>${lecturersNotice(words, edition)}</section>
<nav class="leaf contents"><h1>${escapeHtml(words.contents)}</h1>${entries.join("\n")}</nav>`;
}

function backOf({ preset }: Course, chapters: readonly Chapter[]): string {
  const parts = chapters
    .filter(({ answers }) => answers)
    .map(({ chapter, title, answers }) => {
      const number = chapter ? ` data-number="${chapter}"` : "";
      return `<h2${number}>${escapeHtml(title)}</h2>${answers}`;
    });
  if (parts.length === 0) return "";
  // Framework would take a heading straight after the title for a subtitle.
  const heading = `<h1>${escapeHtml(preset.playproof.words.solutions)}</h1><span hidden></span>`;
  return `<section class="leaf" id="solutions" style="page:solutions">${heading}${parts.join("\n")}</section>`;
}

/** Each chapter's pages are named, so that they can carry its title. */
function pageStyles({ preset }: Course, chapters: readonly Chapter[]): string {
  const back = { id: "solutions", title: preset.playproof.words.solutions, chapter: undefined };
  const heads = [...chapters, back].map(({ id, title, chapter }) => {
    const text = JSON.stringify(chapter ? `${chapter} · ${title}` : title).replaceAll("<", "\\3c ");
    return `@page ${id} { @bottom-left { content: ${text} } }`;
  });
  return heads.join("\n");
}
