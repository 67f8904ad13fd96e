/** The widgets that a course can use: the package's, and its own. */

import { REGISTRY } from "../components/registry.ts";
import type { Entry } from "../components/widget.ts";
import { InputError } from "../text/input-error.ts";
import { quote, suggest } from "../text/words.ts";
import { ownListing } from "./own-widgets.ts";
import { packageFile } from "./package-files.ts";

export interface Listing {
  readonly name: string;
  /** It holds `index.ts` and `widget.tsx`. */
  readonly folder: string;
  load(): Promise<Entry>;
  /** For a course's own widget: all its code, by which a change to it is known. */
  code?(): Promise<string>;
}

export class Catalogue {
  readonly listings: readonly Listing[];

  constructor(own: Readonly<Record<string, string>> = {}) {
    const builtIn = Object.entries(REGISTRY).map(([name, load]) => ({
      name,
      load,
      folder: packageFile("src/components/widgets", name),
    }));
    const added = Object.entries(own).map(([name, path]) => ownListing(name, path));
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
