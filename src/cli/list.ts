import type { Command } from "commander";
import { type Definition, isActivity } from "../activities/activity.ts";
import { asAttributes } from "../activities/attributes.ts";
import { COMMON_OPTIONS } from "../activities/exercise.ts";
import type { Option, RawOptions } from "../activities/options.ts";
import { surroundings } from "./surroundings.ts";

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the activities, or the options and examples of one")
    .argument("[activity]")
    .option("--json", "write one JSON object a line")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const { catalogue } = await surroundings();
      if (name) {
        showOne((await catalogue.entry(name)).subject, json);
      } else {
        showAll(
          await Promise.all(catalogue.listings.map(async ({ load }) => (await load()).subject)),
          json,
        );
      }
    });
}

function section(heading: string, rows: readonly (readonly [string, string])[]): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(([name]) => name.length));
  console.log(
    `${heading}\n${rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}\n`).join("")}`,
  );
}

function showAll(subjects: readonly Definition[], json?: boolean): void {
  const activities = subjects.filter(isActivity);
  if (json) {
    for (const { name, title, summary } of activities) {
      console.log(JSON.stringify({ name, title, summary }));
    }
    return;
  }
  const row = ({ name, summary }: Definition) => [name, summary] as const;
  section("Activities", activities.map(row));
  section("Explorers", subjects.filter((subject) => !isActivity(subject)).map(row));
}

function describeOption({ help, accepts, default: usual }: Option<unknown>): string {
  return `${help} It is ${accepts}${usual === undefined ? "" : ` (default: ${usual})`}.`;
}

/** A value as a shell would take it. A list of words needs no brackets. */
function asArgument(value: unknown): string {
  const isWords = Array.isArray(value) && value.every((item) => typeof item === "string");
  const text = isWords ? value.join(",") : asAttributes({ value }).value;
  return /^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function asFlags(options: RawOptions): string {
  const flags = Object.entries(options)
    .map(([name, value]) => `--${name} ${asArgument(value)}`)
    .join(" ");
  return flags.length > 100 ? `${flags.slice(0, 99)}…` : flags;
}

function showOne({ name, summary, options, examples }: Definition, json?: boolean): void {
  if (json) {
    for (const [example, given] of Object.entries(examples)) {
      console.log(JSON.stringify({ name: example, options: given }));
    }
    return;
  }
  const rows = (table: object) =>
    Object.entries(table).map(([key, option]) => [key, describeOption(option)] as const);
  console.log(`${name}: ${summary}\n`);
  section("Options", rows(options));
  section("Options of every widget", rows(COMMON_OPTIONS));
  section(
    "Examples",
    Object.entries(examples).map(([example, given]) => [example, asFlags(given)]),
  );
}
