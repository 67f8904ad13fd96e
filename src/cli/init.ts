import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import type { Command } from "commander";
import { CONFIG_FILES } from "../course/config.ts";
import { filesUnder } from "../course/files.ts";
import { packageFile } from "../course/package-files.ts";
import { InputError } from "../text/input-error.ts";
import { quote, suggest } from "../text/words.ts";

/** Pages of Playproof's own course that suit any course as they are. */
const SHARED_PAGES = ["src/progress.md", "src/builder.md", "src/marking.md"];

/** What a chapter reads from beside itself: attachments, images and the files of its fences. */
const NAMED_FILES =
  /FileAttachment\("([^"]+)"\)|!\[[^\]]*\]\(([^)\s]+)\)|^src: *(\S+)|from "(\.[^"]+)\.js"/gm;

/** A folder of levels or decks that a loader reads. */
const DATA_FOLDER = /(?<=["`])data\/[a-z-]+(?=["`/])/g;

export function addInit(program: Command): void {
  program
    .command("init")
    .description("make this folder a course, with a sample chapter; nothing is overwritten")
    .option(
      "--chapter <names...>",
      "also copy these chapters of Playproof’s own course, with their loaders",
    )
    .action(({ chapter = [] }: { chapter?: string[] }) => {
      const copied = [...SHARED_PAGES, ...chapter.flatMap(chapterFiles)];
      const hasConfig = CONFIG_FILES.some((file) => existsSync(file));
      const template = filesUnder(packageFile("template")).filter(
        (file) => !hasConfig || !CONFIG_FILES.includes(file),
      );
      // npm leaves a file called .gitignore out of a package.
      for (const file of template) {
        copy(packageFile("template", file), file.replace(/^gitignore$/, ".gitignore"));
      }
      for (const file of new Set(copied)) copy(packageFile(file), file);
      completePackage();
      console.log("Run “npx playproof preview” to see the course.");
    });
}

function copy(from: string, to: string): void {
  const isKept = existsSync(to);
  console.log(`${isKept ? "Kept " : "Wrote"} ${to}`);
  if (isKept) return;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, readFileSync(from));
}

function chapterFiles(name: string): string[] {
  const files = filesUnder(packageFile("src")).map((file) => `src/${file}`);
  const chapter = `src/chapters/${name}.md`;
  if (!files.includes(chapter)) {
    const names = files.flatMap((file) => /^src\/chapters\/(.*)\.md$/.exec(file)?.[1] ?? []);
    throw new InputError(`There is no chapter ${quote(name)}. ${suggest(name, names)}`);
  }
  const named = [...readFileSync(packageFile(chapter), "utf8").matchAll(NAMED_FILES)];
  const paths = named.map((match) => posix.join("src/chapters", match.slice(1).join("")));
  // A loader's script is named after its output, with one more ending.
  const beside = files.filter(
    (file) => paths.includes(file) || paths.includes(file.replace(/\.\w+$/, "")),
  );
  const folders = beside.flatMap(
    (file) => readFileSync(packageFile(file), "utf8").match(DATA_FOLDER) ?? [],
  );
  const data = folders.flatMap((folder) =>
    filesUnder(packageFile(folder)).map((file) => `${folder}/${file}`),
  );
  return [chapter, ...beside, ...data];
}

/** Adds what is missing and changes nothing that is there, but for the type that npm gives by default. */
function completePackage(): void {
  const text = existsSync("package.json")
    ? readFileSync("package.json", "utf8")
    : '{ "private": true }';
  let manifest: { type?: string; scripts?: object };
  try {
    manifest = JSON.parse(text);
  } catch {
    throw new InputError("package.json is not valid JSON. Mend it, and run this again.");
  }
  const scripts = { start: "playproof preview", build: "playproof build", ...manifest.scripts };
  const completed = { ...manifest, type: "module", scripts };
  if (JSON.stringify(completed) === JSON.stringify(manifest)) return;
  writeFileSync("package.json", `${JSON.stringify(completed, null, 2)}\n`);
  console.log('Gave package.json "type": "module", and scripts to start and build.');
}
