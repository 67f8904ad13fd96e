import type { Kit } from "../../export/standalone.ts";
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Services } from "../shell/services.ts";
import type { Entry } from "../widget.ts";

/** The site's widgets with their solvers, as the bundler lists them. */
export type Entries = Readonly<Record<string, () => Promise<Entry>>>;

/** The kit of the site that the page is on. */
export function siteKit({ site, read }: Services, entries: Entries): Kit {
  return {
    widgets: Object.keys(entries),
    files: site.files,
    readBuiltIn: read,
    entry: (widget) => entries[widget](),
    async asset(path) {
      const response = await fetch(site.base + path.split("/").map(encodeURIComponent).join("/"), {
        cache: "no-cache",
      });
      if (!response.ok) {
        throw new InputError(`The site did not give ${quote(path)}. Load the page again.`);
      }
      return response.text();
    },
  };
}
