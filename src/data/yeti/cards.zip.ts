// Each deck's series as they are read, so that a page can start without the reader of formulas.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readDeck } from "playproof/math/yeti";

const FOLDER = "data/yeti";

const entries: Record<string, Uint8Array> = {};
for (const file of readdirSync(FOLDER).filter((name) => /\.(csv|ya?ml)$/.test(name))) {
  const { cards } = await readDeck(readFileSync(`${FOLDER}/${file}`, "utf8"));
  const written = cards.map(({ proof }) => proof.written);
  entries[`${parse(file).name}.json`] = strToU8(JSON.stringify(written));
}

// A loader that reads the clock is run for every build, so the entries have a fixed date.
process.stdout.write(zipSync(entries, { mtime: "2000-01-01" }));
