/** The widgets that a course can use: the package's, and its own. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { REGISTRY } from "../components/registry.ts";
import type { Entry } from "../components/widget.ts";
import { InputError } from "../text/input-error.ts";
import { quote, suggest } from "../text/words.ts";
import { TOOLS } from "./bundle/entries.ts";
import { packageFile } from "./package-files.ts";

export interface Listing {
  readonly name: string;
  /** It holds `index.ts` and `widget.tsx`. */
  readonly folder: string;
  load(): Promise<Entry>;
}

export class Catalogue {
  readonly listings: readonly Listing[];

  constructor(own: Readonly<Record<string, string>> = {}) {
    const builtIn = Object.entries(REGISTRY).map(([name, load]) => ({
      name,
      load,
      folder: packageFile("src/components/widgets", name),
    }));
    const added = Object.entries(own).map(([name, folder]) => ownListing(name, resolve(folder)));
    // A course keeps its own widget, even if a later release brings one of the same name.
    this.listings = [...builtIn.filter(({ name }) => !Object.hasOwn(own, name)), ...added];
  }

  get names(): string[] {
    return this.listings.map(({ name }) => name);
  }

  async entry(name: string): Promise<Entry> {
    const listing = this.listings.find((other) => other.name === name);
    if (!listing) {
      throw new InputError(
        `There is no activity called ${quote(name)}. ${suggest(name, this.names)}`,
      );
    }
    return listing.load();
  }
}

function ownListing(name: string, folder: string): Listing {
  if (!/^[a-z][a-z0-9-]*$/.test(name)) {
    throw new InputError(
      `A widget’s name is made of small letters, digits and hyphens, unlike ${quote(name)}.`,
    );
  }
  if (TOOLS.includes(name)) {
    throw new InputError(`The name ${quote(name)} is taken by a page of the course.`);
  }
  for (const file of ["index.ts", "widget.tsx"]) {
    if (!existsSync(join(folder, file))) {
      throw new InputError(`The widget ${quote(name)} needs ${join(folder, file)}.`);
    }
  }
  return { name, folder, load: () => import(pathToFileURL(join(folder, "index.ts")).href) };
}
