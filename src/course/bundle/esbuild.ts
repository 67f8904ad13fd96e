/** How all code for the browser is built. */
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { dependencyFile, packageFile } from "../package-files.ts";

/** The first releases that have `light-dark()`, which every widget's colours need. */
export const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

// esbuild is written in Go. Collecting its garbage less often saves a quarter of its time.
process.env.GOGC ??= "500";

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify: true,
      });
      return { contents: code, loader: "text" };
    });
  },
};

export const FOR_BROWSERS: BuildOptions = {
  bundle: true,
  minify: true,
  target: BROWSERS,
  legalComments: "eof",
  logLevel: "silent",
  // Given here, since esbuild reads no tsconfig.json in an installed package.
  tsconfigRaw: {
    compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact", useDefineForClassFields: true },
  },
  plugins: [cssAsText],
  nodePaths: [dirname(dirname(dependencyFile("preact/package.json")))],
  // A course's own widgets must share the shell's copies of these.
  alias: {
    "playproof/activity": packageFile("src/activities/index.ts"),
    "playproof/figure": packageFile("src/components/figure.ts"),
    "playproof/view": packageFile("src/components/view.ts"),
    "playproof/math": packageFile("src/math"),
  },
};

/** The text of a module, as if it were a file in the package's `src/`. */
export function entryPoint(contents: string, sourcefile = "entry.ts"): BuildOptions["stdin"] {
  return { contents, sourcefile, loader: "ts", resolveDir: packageFile("src") };
}

/** One classic script, with all that it imports inside it. */
export async function bundleScript(contents: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...FOR_BROWSERS,
    stdin: entryPoint(contents),
    format: "iife",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
