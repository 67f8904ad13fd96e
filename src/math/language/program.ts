/** Compiles pseudocode. Every mistake and every broken budget is a `ProgramError`. */
import { quote } from "../../text/words.ts";
import { expression } from "./expressions.ts";
import { LIBRARY } from "./library.ts";
import { Machine } from "./machine.ts";
import { type Execute, type Library, type OwnFunction, refuse, Scope } from "./scope.ts";
import { block } from "./statements.ts";
import { type Node, parse } from "./syntax.ts";
import type { Value } from "./values.ts";

/** Takes a value for each name that it was compiled with. */
export type Program = (inputs: readonly Value[], machine?: Machine) => Value;

export function compileProgram(
  source: string,
  inputs: readonly string[],
  library = LIBRARY,
): Program {
  const root = parse(source, "Program");
  const definitions = root.parts.filter(({ type }) => type === "Function");
  const functions = new Map<string, OwnFunction>();
  const scope = new Scope(inputs, root, functions, library);

  // Every function is declared before any is compiled, so that they can call each other.
  const declared = definitions.map((definition) => declare(definition, functions));
  for (const [i, own] of declared.entries()) {
    const body = definitions[i].parts.at(-1) as Node;
    own.body = block(body.parts, new Scope(own.parameters, body, functions, library, scope));
  }
  const statements = root.parts.filter(({ type }) => type !== "Function");
  return runner(block(statements, scope), statements.at(-1) ?? root);
}

function compileFormula(source: string, inputs: readonly string[], library: Library): Program {
  const root = parse(source, "Formula");
  return runner(expression(root.parts[0], new Scope(inputs, root, new Map(), library)), root);
}

export function hasReturn(source: string): boolean {
  return /\breturn\b/.test(source.replace(/"[^"\n]*"|#.*/g, ""));
}

/** What an author writes is a program if it has a `return`, and otherwise one expression. */
export function compileEither(
  source: string,
  inputs: readonly string[],
  library = LIBRARY,
): Program {
  return (hasReturn(source) ? compileProgram : compileFormula)(source, inputs, library);
}

/** An author's code as a student would have to write it. */
export function asProgram(source: string): string {
  return hasReturn(source) ? source : `return ${source}`;
}

function declare({ parts: [name, names] }: Node, functions: Map<string, OwnFunction>): OwnFunction {
  if (functions.has(name.text)) refuse(name, `There is already a function ${quote(name.text)}.`);
  const parameters = names.type === "Names" ? names.parts.map(({ text }) => text) : [];
  if (new Set(parameters).size < parameters.length) refuse(names, "A name is used twice here.");
  const own = { parameters, body: () => undefined };
  functions.set(name.text, own);
  return own;
}

function runner(main: Execute, last: Node): Program {
  return (inputs, machine = new Machine()) => {
    machine.globals = [...inputs];
    try {
      return (
        main(machine.globals, machine) ?? refuse(last, "The program ended without a “return”.")
      );
    } catch (error) {
      // Deep calls from deep brackets can fill an engine's stack before they break a limit.
      const overflowed = error instanceof Error && /^(Range|Internal)Error$/.test(error.name);
      if (overflowed) machine.fail("The calls went too deep. Is there a case that stops them?");
      throw error;
    }
  };
}
