/** Runs every benchmark in `suites/`, or those that are named: `npm run bench -- planarity`. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { suggest } from "../src/text/words.ts";

const files = readdirSync(new URL("suites", import.meta.url));
const suites = files
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : suites;

console.log(`Node ${process.versions.node}, on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  if (suites.includes(name)) await import(`./suites/${name}.ts`);
  else console.log(`  There is no such benchmark. ${suggest(name, suites)}`);
}
