import Fraction from "fraction.js";
import { InputError } from "../../../text/input-error.ts";
import { list, numeral, quote } from "../../../text/words.ts";
import type { Point } from "../../geometry.ts";
import { groupBy } from "../../lists.ts";
import type { Link, Network } from "../network.ts";
import type { Format } from "./format.ts";
import { isNumber } from "./lines.ts";

export const FILE_LIMITS = {
  vertices: 100_000,
  edges: 1_000_000,
  graphs: 300_000,
  "vertices in all": 3_000_000,
  "levels of nesting": 100,
} as const;

export const LONGEST_LABEL = 200;
const FARTHEST = 1e9;

/** A network as read, the format that it was read in, and what had to be assumed. */
export interface Reading {
  readonly network: Network;
  /** A graph that was called by its name has none. */
  readonly format?: Format;
  readonly notices: readonly string[];
}

export interface Details {
  readonly arrow?: boolean;
  /** The arrow points at the end that was written first. */
  readonly backwards?: boolean;
  /** As written. What is not a number is no weight. */
  readonly weight?: string;
}

/**
 * Whether a format may give an edge from both its ends. If it gives only some so, `lists` are of
 * arrows, and so is a `matrix` that is not symmetric.
 */
type Listing = "once" | "once or twice" | "lists" | "matrix";

/** Refuses a size that a file declares, before any memory is spent on it. */
export function checkLimit(what: keyof typeof FILE_LIMITS, amount: number): void {
  if (amount > FILE_LIMITS[what]) {
    throw new InputError(`the limit is ${numeral(FILE_LIMITS[what])} ${what}, and this has more.`);
  }
}

function tidy(name: string): string {
  return name
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** "2.5", "2,5", "25e-1" and "10/4" are all "5/2". */
function exactWeight(text: string): string {
  if (/^(?:0|[1-9]\d{0,14})$/.test(text)) return text;
  const [digits, exponent = "0"] = text.replace(",", ".").replace("−", "-").split(/e/i);
  if (text.length > 100 || Math.abs(Number(exponent)) > 400 || /\/0+$/.test(text)) {
    throw new InputError(`${quote(text)} cannot be a weight.`);
  }
  return new Fraction(digits).mul(new Fraction(10).pow(Number(exponent))).toFraction();
}

/** Collects what a reader finds. Vertices keep the order in which they first appear. */
export class NetworkBuilder {
  private readonly indices = new Map<string, number>();
  private readonly labels: string[] = [];
  private readonly positions = new Map<number, Point>();
  private readonly links: Link[] = [];
  private readonly notices = new Set<string>();

  constructor(private readonly listing: Listing = "once") {}

  /** The number of the vertex that the file calls this. */
  vertex(name: string): number {
    const known = this.find(name);
    if (known !== undefined) return known;
    checkLimit("vertices", this.labels.length + 1);
    this.indices.set(tidy(name), this.labels.length);
    return this.labels.push(tidy(name) || "?") - 1;
  }

  find(name: string): number | undefined {
    return this.indices.get(name) ?? this.indices.get(tidy(name));
  }

  /**
   * For formats in which what a vertex shows is not what its edges call it. Lines of plain words
   * are a name that has wrapped. Anything else is a name with notes beneath it.
   */
  label(vertex: number, text: string): void {
    const wraps = /^[\p{L}\p{M}\p{N}\s'’.,&-]*$/u.test(text);
    this.labels[vertex] = tidy(wraps ? text : text.trim().split("\n")[0]) || this.labels[vertex];
  }

  /** The y axis points down. What is not a point is passed over. */
  place(vertex: number, position: Point): void {
    if (position.every((value) => Math.abs(value) <= FARTHEST)) {
      this.positions.set(vertex, position);
    }
  }

  link(u: number, v: number, { arrow = false, backwards, weight = "" }: Details = {}): void {
    checkLimit("edges", (this.links.length + 1) / (this.listing === "once" ? 1 : 2));
    const link: Link = backwards
      ? { ends: [v, u], arrow: true, backwards }
      : { ends: [u, v], arrow };
    if (/[1-9],\d{3}$/.test(weight))
      this.note("A comma in a weight was taken for a decimal point.");
    this.links.push(isNumber(weight) ? { ...link, weight: exactWeight(weight) } : link);
  }

  /** Links two vertices by their names. */
  join(from: string, to: string, details?: Details): void {
    this.link(this.vertex(from), this.vertex(to), details);
  }

  note(notice: string): void {
    this.notices.add(notice);
  }

  finish(format: Format): Reading {
    if (this.labels.length === 0) throw new InputError("there is no vertex in it.");
    const links = this.listing === "once" ? this.links : this.pairedLinks();
    const labels = this.distinctLabels();
    const alike = [...groupBy(labels, (label) => label.toLowerCase()).values()];
    const twins = alike.filter((group) => group.length > 1).map((group) => list(group.map(quote)));
    if (twins.length > 0) {
      const others = twins.length > 1 ? ", as do others" : "";
      this.note(`${twins[0]} differ only by case${others}, and are different vertices.`);
    }
    const network = { labels, ...this.drawing(), links };
    return { network, format, notices: [...this.notices] };
  }

  private drawing(): Pick<Network, "positions"> {
    const positions = this.labels.map((_, v) => this.positions.get(v));
    if (positions.every((position) => position !== undefined)) {
      return positions.length === 1 || new Set(positions.map(String)).size > 1 ? { positions } : {};
    }
    if (this.positions.size > 0) this.note("Positions were ignored, as some vertices have none.");
    return {};
  }

  /** An edge that is given from both ends, with one weight, is one link. */
  private pairedLinks(): Link[] {
    const key = (u: number, v: number) => u * this.labels.length + v;
    const waiting = new Map<number, Link[]>();
    let returns = false;
    const paired = this.links.filter((link) => {
      const [u, v] = link.ends;
      if (u === v || link.arrow) return true;
      const opposite = waiting.get(key(v, u));
      returns ||= opposite !== undefined;
      const twin = opposite?.findLastIndex(({ weight }) => weight === link.weight) ?? -1;
      if (twin >= 0) opposite?.splice(twin, 1);
      else if (!waiting.get(key(u, v))?.push(link)) waiting.set(key(u, v), [link]);
      return twin < 0;
    });
    const oneWay = [...waiting.values()].some((links) => links.length > 0);
    const directed = this.listing === "matrix" || (this.listing === "lists" && returns);
    if (!oneWay || !directed) return paired;
    this.note("Some edges are not the same from both ends, so all were read as arrows.");
    return this.links.map((link) => ({ ...link, arrow: true }));
  }

  private distinctLabels(): string[] {
    const taken = new Set(this.labels);
    const copies = new Map<string, number>();
    return this.labels.map((label) => {
      if (label.length > LONGEST_LABEL) {
        throw new InputError(`the name ${quote(label)} is over ${LONGEST_LABEL} characters.`);
      }
      let copy = (copies.get(label) ?? 0) + 1;
      while (copy > 1 && taken.has(`${label} (${copy})`)) copy++;
      copies.set(label, copy);
      if (copy === 1) return label;
      this.note("Vertices that share a label were numbered, to tell them apart.");
      return `${label} (${copy})`;
    });
  }
}
