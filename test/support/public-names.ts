import { readdirSync } from "node:fs";
import { COMMON_OPTIONS } from "../../src/activities/exercise.ts";
import { REGISTRY } from "../../src/components/registry.ts";
import { PACKAGE, playproof } from "./courses.ts";

function optionNames(owner, table) {
  return Object.entries(table).flatMap(([name, { choices = [], default: usual }]) => [
    `${owner} ${name}`,
    ...choices.map((choice) => `${owner} ${name} takes ${choice}`),
    ...(usual === undefined ? [] : [`${owner} ${name} defaults to ${JSON.stringify(usual)}`]),
  ]);
}

async function widgetNames([name, load]) {
  const { options, examples } = (await load()).subject;
  const shown = Object.keys(examples).map((example) => `${name} example ${example}`);
  return [name, ...optionNames(`${name} option`, options), ...shown];
}

async function exportNames([path, file]) {
  const module = await import(/* @vite-ignore */ `${PACKAGE}src/${file}`);
  return Object.keys(module).map((name) => `playproof/${path} exports ${name}`);
}

function commandNames() {
  const helpOf = (...verb) => playproof(PACKAGE, ...verb, "--help").stdout;
  const verbs = helpOf().match(/(?<=^ {2})(?!help)[a-z]+/gm);
  return verbs.flatMap((verb) =>
    helpOf(verb)
      .match(/(?<=^ {2}(-h, )?)--[a-z-]+/gm)
      .map((flag) => `playproof ${verb} ${flag}`),
  );
}

/** A line for each thing that a page, a chapter or a program may be written against. */
export async function publicNames() {
  const subjects = readdirSync(`${PACKAGE}src/math`, { recursive: true })
    .flatMap((file) => /^(\w+)[\\/]index\.ts$/.exec(file)?.[1] ?? [])
    .map((subject) => [`math/${subject}`, `math/${subject}/index.ts`]);
  const modules = [
    ["course", "course/preset.ts"],
    ["activity", "activities/index.ts"],
    ["elements", "components/index.ts"],
    ["figure", "components/figure.ts"],
    ["view", "components/view.ts"],
    ["math", "math/index.ts"],
    ...subjects,
  ];
  return [
    ...optionNames("common option", COMMON_OPTIONS),
    ...(await Promise.all(Object.entries(REGISTRY).map(widgetNames))).flat(),
    ...(await Promise.all(modules.map(exportNames))).flat(),
    ...commandNames(),
  ];
}
