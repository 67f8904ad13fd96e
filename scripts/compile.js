// Compiles the package's Node side into lib/. Widgets are bundled from source with each course.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const tsc = join(createRequire(import.meta.url).resolve("typescript/package.json"), "../bin/tsc");

// This does nothing unless a file that the config includes has changed, so it includes them all.
const { status } = spawnSync(process.execPath, [tsc, "--build", "tsconfig.lib.json"], {
  stdio: "inherit",
});
if (status !== 0) process.exit(1);
chmodSync("lib/cli/main.js", 0o755);

// The compiler leaves behind what it once made from a file that has since gone.
const OUTPUT = /\.(js|d\.ts)$/;
for (const path of readdirSync("lib", { recursive: true })) {
  const hasSource = (extension) => existsSync(join("src", path.replace(OUTPUT, extension)));
  if (OUTPUT.test(path) && ![".ts", ".tsx"].some(hasSource)) rmSync(join("lib", path));
}
