// Makes each parser from its grammar. A test checks that the committed ones are current.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildParserFile } from "@lezer/generator";

export const GRAMMARS = ["language/pseudocode.grammar", "formula/formula.grammar"];

const locate = (grammar) => new URL(`../src/math/${grammar}`, import.meta.url);

export const parserFile = (grammar) => new URL("parser.ts", locate(grammar));

export function parserSource(grammar) {
  const { parser } = buildParserFile(readFileSync(locate(grammar), "utf8"), { typeScript: true });
  const origin = `made by scripts/grammar.js from ${grammar.split("/")[1]}.`;
  return `// biome-ignore-all format: ${origin}
// biome-ignore-all lint: ${origin}
// biome-ignore-all assist/source/organizeImports: made by scripts/grammar.js.
${parser}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const grammar of GRAMMARS) writeFileSync(parserFile(grammar), parserSource(grammar));
}
