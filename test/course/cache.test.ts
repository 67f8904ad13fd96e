/** One course is edited and built again and again. Nothing that the build remembers may go stale. */
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { hashOf } from "../../src/course/cache/facts.ts";
import { filesUnder } from "../../src/course/files.ts";
import { fence, folderWith, PACKAGE, playproof, writeInto } from "../support/courses.ts";

const config = (title) => `import { course } from "playproof/course";
export default course({ title: "${title}", widgets: { leaf: "widgets/leaf.ts" } });`;

const LEAF = `import { certificate, claim, pickVertices } from "playproof/activity";
import { TASK } from "./words.ts";
export default certificate({
  name: "leaf", title: "Leaves", summary: "Find a leaf.", options: {},
  terms: () => ({}), task: () => TASK, idea: () => "Look.", search: () => ({ leaf: [0] }),
  claims: { leaf: claim({
    label: "Here", asks: () => "Pick it.", evidence: [pickVertices("leaf", "Your leaf")],
    check: () => undefined, proof: () => ["It is a leaf."],
  }) },
});`;

const LOADER = `import { readFileSync } from "node:fs";
import { FLOOR } from "../../widgets/floor.ts";
console.error("The loader ran.");
process.stdout.write(JSON.stringify(readFileSync("rooms.txt", "utf8") + FLOOR));`;

const deck = (...series) => `series\n${series.join("\n")}\n`;

const folder = folderWith({
  "package.json": '{"type": "module"}',
  "observablehq.config.ts": config("Monday"),
  "widgets/leaf.ts": LEAF,
  "widgets/words.ts": 'export const TASK = "Find one leaf.";',
  "widgets/floor.ts": 'export const FLOOR = " upstairs";',
  "rooms.txt": "cellar",
  "data/macros.tex": "\\newcommand{\\size}{4711}",
  "src/data/room.json.ts": LOADER,
  "src/index.md": "# Home",
  "src/chapters/macro.md": "# Macro\n\n$\\size$",
  "src/chapters/room.md":
    '# Room\n\n```js\nconst room = FileAttachment("../data/room.json").json();\n```',
  "src/chapters/leaf.md": `# Leaf\n\n${fence("leaf", "graph: path-3")}`,
  "src/chapters/deck.md": `# Deck\n\n${fence("yeti", "src: deck.csv\nmode: sort\nsize: 2")}`,
  "src/chapters/deck.csv": deck("1/n", "1/n^2"),
});

function build(edits = {}) {
  const { status, stdout, stderr } = playproof(writeInto(folder, edits), "build");
  expect(status, stderr).toBe(0);
  return stderr + stdout;
}

const built = (path) => readFileSync(join(folder, "dist", path));
const page = (name) => String(built(`chapters/${name}.html`));
const room = () => JSON.parse(built(/_file\/data\/room\.\w+\.json/.exec(page("room"))[0]));
const site = () => filesUnder(join(folder, "dist")).map((path) => `${path} ${hashOf(built(path))}`);

beforeAll(() => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(PACKAGE, join(folder, "node_modules/playproof"), "junction");
  expect(build()).toContain("The loader ran.");
});

afterAll(() => rmSync(folder, { recursive: true }));

it("an edit to one chapter builds that page alone, and runs no loader", () => {
  const said = build({ "src/chapters/macro.md": "# Macro\n\nIt is $\\size$." });
  expect(said).toBe("Page 1 of 1: /chapters/macro\nWrote 5 pages to dist/.\n");
  expect(page("macro")).toContain("It is ");
});

it("an edit to a deck reaches its page", () => {
  expect(page("deck")).not.toContain("8191");
  build({ "src/chapters/deck.csv": deck("1/n", "1/8191^n") });
  expect(page("deck")).toContain("8191");
});

it("an edit to a macro reaches its page", () => {
  build({ "data/macros.tex": "\\newcommand{\\size}{1729}" });
  expect(page("macro")).toContain("1729");
});

it("an edit to the config reaches every page", () => {
  build({ "observablehq.config.ts": config("Tuesday") });
  for (const name of ["macro", "room", "leaf", "deck"]) expect(page(name)).toContain("Tuesday");
});

it("an edit to what a loader reads, or imports, reaches its output", () => {
  build({ "rooms.txt": "attic" });
  expect(room()).toBe("attic upstairs");
  build({ "widgets/floor.ts": 'export const FLOOR = " above";' });
  expect(room()).toBe("attic above");
});

it("an edit to what an activity imports reaches its figure, its widget and its solver", () => {
  build({ "widgets/words.ts": 'export const TASK = "Find any leaf.";' });
  expect(page("leaf")).toContain("Find any leaf.");
  const code = filesUnder(join(folder, "dist/embed/leaf")).map((file) =>
    built(`embed/leaf/${file}`),
  );
  expect(code.join()).toContain("Find any leaf.");
  expect(code.join()).not.toContain("Find one leaf.");
});

it("after all that, the site is what a clean build writes", () => {
  const cached = site();
  for (const path of [".observablehq", "src/.observablehq", "dist"]) {
    rmSync(join(folder, path), { recursive: true, force: true });
  }
  expect(build()).toContain("The loader ran.");
  expect(site()).toEqual(cached);
});
