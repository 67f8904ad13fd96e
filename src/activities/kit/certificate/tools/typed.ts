/** Reads evidence as it is typed. It accounts for every character, or says which it could not. */

import { exactAmount } from "../../../../math/graphs/amounts.ts";
import type { Edge } from "../../../../math/graphs/graph.ts";
import { linksBetween } from "../../../../math/graphs/links.ts";
import type { Network } from "../../../../math/graphs/network.ts";
import { leastBy } from "../../../../math/lists.ts";
import { InputError } from "../../../../text/input-error.ts";
import { quote } from "../../../../text/words.ts";

/** What may stand between the items of a list. */
export const PAUSE = /^[\s,;(){}[\]]/;
/** What may stand between the vertices of a walk. */
export const STEP = /^[\s,;(){}[\]>→–—−-]/;

const ARROW = /^(?:-*>|→)/;
const DASH = /^[-–—−,]+/;
const WORD = /^[\p{L}\p{N}_]+/u;

export class Typed {
  private rest: string;

  constructor(
    text: string,
    private readonly labels: readonly string[],
  ) {
    this.rest = (labels.includes("∅") ? text.replace(/\{\s*\}/g, "∅") : text).normalize();
  }

  /** Passes over pauses, and says whether anything follows. A name may begin with a bracket. */
  more(pause = PAUSE): boolean {
    while (this.next(this.labels) === undefined && pause.test(this.rest)) {
      this.rest = this.rest.slice(1);
    }
    return this.rest !== "";
  }

  /** Takes what matches, after any spaces. */
  take(pattern: RegExp): string | undefined {
    const text = this.rest.trimStart();
    const [found] = pattern.exec(text) ?? [];
    if (found !== undefined) this.rest = text.slice(found.length);
    return found;
  }

  /** The vertex that stands next, which is not taken. */
  peek(): number | undefined {
    return this.next(this.labels);
  }

  vertex(labels = this.labels): number {
    this.rest = this.rest.trimStart();
    const vertex = this.next(labels);
    if (vertex === undefined) {
      const [stray] = WORD.exec(this.rest) ?? this.rest;
      if (stray === undefined) throw new InputError("A vertex is missing at the end.");
      throw new InputError(`There is no vertex called ${quote(stray)}.`);
    }
    this.rest = this.rest.slice(labels[vertex].length);
    return vertex;
  }

  /** An edge by its two ends. */
  edge(network: Network, taken: readonly number[]): number {
    const from = this.vertex();
    const arrow = this.take(ARROW) !== undefined;
    if (!arrow) this.take(DASH);
    return this.edgeBetween(network, [from, this.vertex()], taken, arrow);
  }

  /** Of several edges, the one that a following "#2" names, or else the first that is not taken. */
  edgeBetween(network: Network, ends: Edge, taken: readonly number[], arrow?: boolean): number {
    const [from, to] = ends.map((v) => network.labels[v]);
    const joining = linksBetween(network, ...ends);
    if (joining.length === 0) throw new InputError(`No edge leads from ${from} to ${to}.`);
    const alike = joining.filter((link) => network.links[link].arrow === arrow);
    const twins = alike.length > 0 ? alike : joining;
    const place = this.take(/^#\d+/)?.slice(1);
    if (place === undefined) return twins.find((link) => !taken.includes(link)) ?? twins[0];
    const named = twins[Number(place) - 1];
    if (named !== undefined) return named;
    throw new InputError(`From ${from} to ${to}, there is no edge #${place}.`);
  }

  amount(): string {
    const text = this.take(/^[^\s;,)}\]]+(?:,\d+(?=\s*(?:[;,]\s|;|$)))?/) ?? "";
    const amount = exactAmount(text);
    if (amount !== undefined) return amount;
    if (text === "") throw new InputError("A number is missing.");
    throw new InputError(`${quote(text)} is not a number such as 3, 2.5 or 1/3.`);
  }

  /** The longest name that stands next. Capitals matter only where they tell two names apart. */
  private next(labels: readonly string[]): number | undefined {
    const runTogether = labels.every((label) => /^\p{L}$/u.test(label));
    const standing = [...labels.keys()].filter((v) => {
      const { length } = labels[v];
      const endsThere = !WORD.test(labels[v].slice(-1)) || !WORD.test(this.rest.slice(length));
      const isSpelt = this.rest.slice(0, length).toLowerCase() === labels[v].toLowerCase();
      return isSpelt && (runTogether || endsThere);
    });
    const exact = standing.filter((v) => this.rest.startsWith(labels[v]));
    const longest = (among: number[]) => leastBy(among, (v) => -labels[v].length);
    return longest(exact) ?? (standing.length === 1 ? standing[0] : undefined);
  }
}
