/** Where each name lives. It is settled before a program runs, so a slip is found at once. */
import { nearest, quote } from "../../text/words.ts";
import { type Frame, type Machine, ProgramError } from "./machine.ts";
import type { Node } from "./syntax.ts";
import type { Value } from "./values.ts";
import type { LibraryFunction } from "./word.ts";

export type Library = ReadonlyMap<string, LibraryFunction>;

export type Evaluate = (frame: Frame, machine: Machine) => Value;

/** Gives a value if it met a `return`. */
export type Execute = (frame: Frame, machine: Machine) => Value | undefined;

export interface OwnFunction {
  readonly parameters: readonly string[];
  body: Execute;
}

export function refuse({ from, to }: Pick<Node, "from" | "to">, message: string): never {
  throw new ProgramError(message, { from, to });
}

/** The names to which these statements give a value, outside functions and brackets. */
function assignedIn(node: Node): string[] {
  if (node.type === "Target") return [node.parts[0].text];
  if (node.type === "Names") return node.parts.map(({ text }) => text);
  return ["Function", "List", "Set"].includes(node.type) ? [] : node.parts.flatMap(assignedIn);
}

/** The variables of the main program, or of one function, which can also read the program's. */
export class Scope {
  /** The name of each place in a frame. The given names come first. */
  readonly names: string[];
  private readonly places: Map<string, number>;

  constructor(
    given: readonly string[],
    body: Node,
    readonly functions: ReadonlyMap<string, OwnFunction>,
    readonly library: Library,
    private readonly outer?: Scope,
  ) {
    this.names = [...new Set([...given, ...assignedIn(body)])];
    this.places = new Map(this.names.map((name, place) => [name, place]));
  }

  placeOf(name: Node): number {
    return this.places.get(name.text) ?? this.unknown(name);
  }

  /** Compiles something with further variables, which are hidden again afterwards. */
  within<T>(names: Node, compile: () => T): T {
    const before = new Map(this.places);
    for (const { text } of names.parts) this.places.set(text, this.names.push("") - 1);
    const compiled = compile();
    this.places.clear();
    for (const [name, place] of before) this.places.set(name, place);
    return compiled;
  }

  reader(name: Node): Evaluate {
    const unset = () => refuse(name, `${quote(name.text)} has not been given a value yet.`);
    const own = this.places.get(name.text);
    if (own !== undefined) return (frame) => frame[own] ?? unset();
    const shared = this.outer?.places.get(name.text) ?? this.unknown(name);
    return (_, machine) => machine.globals[shared] ?? unset();
  }

  private unknown(name: Node): never {
    const { text } = name;
    if (this.library.has(text) || this.functions.has(text)) {
      refuse(name, `${quote(text)} is a function. Give it something to work on: ${text}(…).`);
    }
    const known = [...this.places.keys(), ...(this.outer?.places.keys() ?? []), "true", "false"];
    const close = text.length > 1 ? nearest(text, known) : undefined;
    const advice = close
      ? `Did you mean ${quote(close)}?`
      : `Give it one with “<-”, or put it in quotes if it is a string.`;
    return refuse(name, `${quote(text)} has no value. ${advice}`);
  }
}
