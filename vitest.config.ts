import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const FROM_SOURCE = [{ find: "playproof/math", replacement: inProject("src/math") }];

/** With `--mode compiled`, Node itself loads the code that is shipped, and runs it a good deal faster. */
const FROM_LIB = [
  { find: /^(?:\.\.\/)+src\/(?!data\/)(.*)\.tsx?$/, replacement: inProject("lib/$1.js") },
];

/** These run the command many times. Begun last, one of them would leave a core idle. */
const LONG = /\/(cache|verbs)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  override async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  resolve: { alias: mode === "compiled" ? FROM_LIB : FROM_SOURCE },
  test: {
    maxWorkers: 2,
    // No test mocks a module or sets a global, so the files of one worker can share what it has loaded.
    isolate: false,
    execArgv: ["--max-semi-space-size=64"],
    sequence: { sequencer: LongFirst },
    server: { deps: { external: [/\/lib\/.*\.js$/] } },
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Generous, so that a busy machine fails nothing. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
