/** The one reader of YAML, and so of JSON, for fences, front matter, levels, decks and games. */
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { errorOnLine, InputError } from "./input-error.ts";
import { numeral, quote } from "./words.ts";

const LONGEST = 500_000;

const QUOTING = "Put the value in single quotes, or on indented lines after “|”.";

/** The keys and indices that lead to a value. */
export type Path = readonly (string | number)[];

/** Every plain value stays text, so that “no” and “007” can be names, unless `typed` is asked for. */
export class Yaml {
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(text: string, { typed = false } = {}) {
    if (text.length > LONGEST) {
      throw new InputError(`It may have at most ${numeral(LONGEST)} characters.`);
    }
    this.text = text.replace(/\r\n?/g, "\n");
    this.document = parseDocument(this.text, {
      schema: typed ? "core" : "failsafe",
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: "error",
      // The parser's own check takes quadratic time.
      uniqueKeys: false,
    });
    const [error] = this.document.errors;
    if (error) {
      const cause =
        error.code === "MULTIPLE_DOCS"
          ? "a second document begins here. Give only one."
          : `this is not YAML or JSON. ${error.message}. ${QUOTING}`;
      throw errorOnLine(this.lineAt(error.pos[0]), cause);
    }
    this.refuseSlips();
  }

  /** With `maps`, each map is a `Map`, which keeps names that are numbers in their order. */
  value({ maps = false } = {}): unknown {
    try {
      return this.document.toJS({ mapAsMap: maps });
    } catch {
      throw new InputError("Its aliases repeat too much. Write the values out.");
    }
  }

  /** Where the last step of the path is written, or the nearest step to it that is. */
  lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = startOf(node) ?? 0;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      offset = startOf(pair ? pair.key : node) ?? offset;
    }
    return this.lineAt(offset);
  }

  /** Why a value is probably not what its author meant. After `prose`, even a spaced “#” is suspect. */
  doubtAbout(path: Path, { prose = false } = {}): string | undefined {
    const node = this.document.getIn(path, true);
    if (!isScalar(node) || !node.range) return undefined;
    const [written, after] = [
      this.text.slice(node.range[0], node.range[1]),
      this.text.slice(node.range[1]),
    ];
    if (node.type === "PLAIN" && (prose ? /^[ \t]+#/ : /^[ \t]+#\S/).test(after)) {
      return `YAML would take what follows “#” for a comment. ${QUOTING}`;
    }
    if (node.type === "QUOTE_DOUBLE" && /(?<!\\)\\[a-zA-Z]{2}/.test(written)) {
      return `Double quotes would swallow a backslash here. ${QUOTING}`;
    }
    return undefined;
  }

  private lineAt(offset = 0): number {
    return Math.max(1, this.lines.linePos(offset).line);
  }

  private refuseSlips(): void {
    const anchors = new Set<string | undefined>();
    visit(this.document, {
      Value: (_, { anchor }) => void anchors.add(anchor),
      Map: (_, { items, anchor }) => {
        anchors.add(anchor);
        const seen = new Set<string>();
        for (const { key } of items) {
          if (seen.has(String(key))) {
            throw errorOnLine(this.lineAt(startOf(key)), `${quote(String(key))} is given twice.`);
          }
          seen.add(String(key));
        }
      },
      Alias: (_, alias) => {
        if (anchors.has(alias.source)) return;
        const cause = `a value that begins with “*” is a YAML alias. ${QUOTING}`;
        throw errorOnLine(this.lineAt(startOf(alias)), cause);
      },
    });
  }
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
