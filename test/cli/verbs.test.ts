import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { folderWith, PACKAGE, playproof, writeInto } from "../support/courses.ts";
import { isKuratowskiMinor } from "../support/graphs.ts";

const folder = folderWith({
  "two.g6": "IheA@GUAo\nC~\n",
  "mine.txt": "a-b b-c",
  "marks/import.csv": "",
});
const run = (...args) => playproof(folder, ...args);
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("solve gives a line of evidence for each graph, in order", () => {
  const [petersen, k4, typed] = jsonLines(
    run("solve", "planarity", "two.g6", "--json", "mine.txt"),
  );
  expect(isKuratowskiMinor(petersen, petersen.minor)).toBe(true);
  expect([k4.planar, k4.drawing.length, typed.vertices]).toEqual([true, 4, ["a", "b", "c"]]);
});

it("solve takes a widget’s options as flags", () => {
  expect(run("solve", "planarity", "--graph", "K3,3").stdout).toContain("planar: false");
});

it("list gives the activities, and the options and examples of one", () => {
  expect(jsonLines(run("list", "--json")).map(({ name }) => name)).toContain("planarity");
  expect(run("list", "planarity").stdout).toMatch(/methods.*\n[\s\S]*petersen/);
});

it("list gives each example as flags that a shell can take", () => {
  expect(run("list", "colouring").stdout).toContain(
    "--graph chvatal --methods degree,brooks,cases",
  );
  expect(run("list", "cube-sandbox").stdout).toContain(`--sequence '[R U R'\\'', D]'`);
});

it("the lecturer’s exports go where Git does not look, with a warning", () => {
  expect(run("export", "worksheet", "euler", "--solutions", "--no-pdf").stdout).toMatch(
    /exports-lecturer.euler-lecturer-worksheet\.html.*Do not publish/s,
  );
  expect(readFileSync(join(folder, "exports-lecturer/.gitignore"), "utf8")).toBe("*\n");
});

it("export worksheet writes distinct variants, with the answers apart", () => {
  expect(
    run(
      "export",
      "worksheet",
      "planarity",
      "--size",
      "7",
      "--variants",
      "3",
      "--out",
      "w.html",
      "--no-pdf",
    ),
  ).toMatchObject({ status: 0, stderr: "" });
  const [sheet, key] = ["w.html", "w-key.html"].map((name) =>
    readFileSync(join(folder, name), "utf8"),
  );
  expect(sheet.match(/<svg/g)).toHaveLength(3);
  expect(sheet).not.toContain("The graph is");
  expect(key.match(/The graph is (not )?planar/g)).toHaveLength(3);
});

it("judge gives a verdict for each line, whatever is wrong with another", () => {
  const counting = { activity: "counting", options: { parts: [{ answer: "6" }] } };
  const answering = (answer) => ({ ...counting, moves: [{ type: "answer", part: 0, answer }] });
  const cases = [
    { activity: "planarity", options: { src: "mine.txt" }, moves: "solution" },
    answering("7"),
    answering("7 +"),
    { activity: "planarity", options: { grahp: "K5" }, moves: [] },
    {
      activity: "question",
      options: { parts: [{ answer: "5" }] },
      moves: [{ type: "answer", part: 0, answer: "-5" }],
    },
  ];
  writeInto(folder, { "cases.jsonl": cases.map((one) => JSON.stringify(one)).join("\r\n\r\n") });
  expect(jsonLines(run("judge", "cases.jsonl", "--json"))).toMatchObject([
    { status: "solved", score: 1 },
    { status: "open", score: 0 },
    { status: "refused", why: expect.stringMatching(/^Move 1/) },
    { status: "invalid", why: expect.stringContaining("Did you mean “graph”?") },
    { status: "open", why: "The answer was not right. Not -5. Check its sign." },
  ]);
});

it("judge finds an exercise by its page and id", () => {
  const cases = ["euclid", "euclud"].map((id) =>
    JSON.stringify({ page: "src/chapters/divisibility.md", id, moves: "solution" }),
  );
  writeInto(folder, { "by-id.jsonl": cases.join("\n") });
  const judged = playproof(PACKAGE, "judge", join(folder, "by-id.jsonl"), "--json");
  expect(jsonLines(judged)).toMatchObject([
    { status: "solved" },
    { status: "invalid", why: expect.stringMatching(/no such exercise.*euclid/) },
  ]);
});

it("init overwrites nothing", () => {
  const course = folderWith({
    "src/index.md": "Mine",
    "package.json": '{"name":"mine","scripts":{"build":"make"}}',
  });
  expect(playproof(course, "init").status).toBe(0);
  expect(readFileSync(join(course, "src/index.md"), "utf8")).toBe("Mine");
  expect(JSON.parse(readFileSync(join(course, "package.json"), "utf8"))).toMatchObject({
    name: "mine",
    type: "module",
    scripts: { build: "make" },
  });
});

it.each([
  [["solve", "planarty"], /Did you mean “planarity”/],
  [["solve", "planarity", "gone.g6"], /no file/],
  [["solve", "planarity", "--grahp", "K5"], /Did you mean “graph”/],
  [["solve", "planarity", "--time", "soon"], /time/],
  [["export", "pdf", "planarity"], /html, scorm, worksheet/],
  [["export", "html", "planarity", "--graph", "a-b", "--methods", "minor"], /is planar/],
  [["export", "html", "planarity", "mine.txt", "--out", "./mine.txt"], /one of the inputs/],
  [["export", "scorm", "planarity", "--out", "week.QMD"], /name for a source file/],
  [["export", "book", "--out", "data/references.bib"], /name for a source file/],
  [["export", "worksheet", "a.md", "b.md"], /one page at a time/],
  [["mark", "two.g6", "--roster", "marks/import.csv"], /one of the inputs/],
  [["mark", "nowhere"], /no file or folder/],
  [["judge", "mine.txt"], /line 1: .*JSON/],
  [["build"], /playproof init/],
  [["dance"], /unknown command/],
])("%j exits with 2 and a message", (args, message) => {
  const { status, stderr } = run(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it("the preview answers the first request that it accepts", async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");

  const command = [join(PACKAGE, "lib/cli/main.js"), "preview", "--port", String(port)];
  const preview = spawn(process.execPath, command, { cwd: PACKAGE, stdio: "ignore" });
  onTestFinished(() => preview.kill());
  const asking = () => fetch(`http://127.0.0.1:${port}/embed/planarity.html`);
  const response = await vi.waitFor(asking, { interval: 5, timeout: 100_000 });
  expect(response.status).toBe(200);
});

it("the preview shows the whole of a course's 404 page, and its search follows an edit", async () => {
  const cwd = folderWith({
    "package.json": '{"type": "module"}',
    "observablehq.config.js": `import { course } from "${pathToFileURL(join(PACKAGE, "lib/course/preset.js"))}";
export default course();`,
    "src/index.md": "# Home\n\nA wombat.",
    "src/404.md": "# Lost\n\nThere is no such page.",
  });
  const command = [join(PACKAGE, "lib/cli/main.js"), "preview", "--port", "0"];
  const preview = spawn(process.execPath, command, { cwd });
  onTestFinished(() => preview.kill());
  const [address] = /http:\S+/.exec(String(await once(preview.stdout, "data")));
  const response = await fetch(`${address}nowhere.html`);
  expect(response.status).toBe(404);
  expect(await response.text()).toMatch(/site\.css.*There is no such page\./s);

  const index = async () => (await fetch(`${address}_observablehq/minisearch.json`)).text();
  expect(await index()).toContain("wombat");
  writeInto(cwd, { "src/index.md": "# Home\n\nA numbat." });
  await expect.poll(index, { timeout: 60_000 }).toContain("numbat");
});
