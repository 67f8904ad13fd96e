/** Turns each expression into a closure. No text is ever run as JavaScript. */
import { count, nearest, quote } from "../../text/words.ts";
import { arrangements, fromBig, negate } from "./integers.ts";
import { type Frame, LIMITS, Machine } from "./machine.ts";
import { described, integer, itemsOf, truth } from "./operands.ts";
import { index, OPERATORS } from "./operators.ts";
import { type Evaluate, refuse, type Scope } from "./scope.ts";
import { type Node, symbolOf } from "./syntax.ts";
import { isList, setOf, type Value } from "./values.ts";

export function expression(node: Node, scope: Scope): Evaluate {
  switch (node.type) {
    case "Name":
      return scope.reader(node);
    case "Group":
      return expression(node.parts[0], scope);
    case "List":
      return items(node, scope);
    case "Set":
      return unary(node, items(node, scope), (all, machine) =>
        setOf(itemsOf(all, machine), machine),
      );
    case "Index":
      return binary(
        node,
        expression(node.parts[0], scope),
        expression(node.parts[1], scope),
        index,
      );
    case "Factorial":
      return unary(node, expression(node.parts[0], scope), (n, machine) =>
        arrangements(integer(n, machine), integer(n, machine), machine),
      );
    case "Negation":
      return unary(node, expression(node.parts[0], scope), (a, machine) =>
        negate(integer(a, machine)),
      );
    case "Not":
      return unary(node, test(node.parts[0], scope), (holds) => !holds);
    case "Binary":
      return operation(node, scope);
    case "Call":
      return call(node, scope);
    default: {
      const value = literal(node);
      return () => value;
    }
  }
}

function literal(node: Node): Value {
  if (node.type === "Boolean") return node.text === "true";
  if (node.type === "Number") {
    return fromBig(BigInt(node.text), Object.assign(new Machine(), { at: node }));
  }
  if (/[\u{10000}-\u{10ffff}]/u.test(node.text)) refuse(node, "A string cannot hold emoji.");
  return node.text.slice(1, -1);
}

function unary(
  node: Node,
  operand: Evaluate,
  act: (a: Value, machine: Machine) => Value,
): Evaluate {
  return (frame, machine) => {
    const a = operand(frame, machine);
    machine.at = node;
    machine.spend(1);
    return machine.noted(act(a, machine));
  };
}

function binary(node: Node, left: Evaluate, right: Evaluate, act: typeof index): Evaluate {
  return (frame, machine) => {
    const a = left(frame, machine);
    const b = right(frame, machine);
    machine.at = node;
    machine.spend(1);
    return machine.noted(act(a, b, machine));
  };
}

/** An expression that must be true or false. */
export function test(node: Node, scope: Scope): Evaluate {
  return unary(node, expression(node, scope), truth);
}

function operation(node: Node, scope: Scope): Evaluate {
  const [left, operator, right] = node.parts;
  const symbol = symbolOf(operator);
  if (symbol === "=") refuse(operator, "To compare two things, write “==”.");
  if (/^[<>]/.test(symbol) && left.type === "Binary" && /^[<>]/.test(symbolOf(left.parts[1]))) {
    refuse(node, "Compare two things at a time, as in “a < b and b < c”.");
  }
  if (symbol !== "and" && symbol !== "or") {
    return binary(node, expression(left, scope), expression(right, scope), OPERATORS[symbol]);
  }
  const [first, second] = [test(left, scope), test(right, scope)];
  return symbol === "and"
    ? (frame, machine) => first(frame, machine) && second(frame, machine)
    : (frame, machine) => first(frame, machine) || second(frame, machine);
}

/** Takes a list apart, to give one item to each of several names. */
export function unpack(value: Value, names: number, machine: Machine): readonly Value[] {
  const parts = typeof value === "object" ? (isList(value) ? value : value.set) : undefined;
  if (parts?.length === names) return parts;
  return machine.fail(
    `This needs ${count(names, "item")}, one for each name, not ${described(value)}.`,
  );
}

export function binder(names: Node, scope: Scope) {
  const places = names.parts.map((name) => scope.placeOf(name));
  return (item: Value, frame: Frame, machine: Machine): void => {
    machine.at = names;
    machine.spend(places.length);
    if (places.length === 1) {
      frame[places[0]] = item;
      return;
    }
    const values = unpack(item, places.length, machine);
    for (let i = 0; i < places.length; i++) frame[places[i]] = values[i];
  };
}

/** The items between brackets: written out, or built by `for` and `if`. */
function items(node: Node, scope: Scope): Evaluate {
  const [first, ...clauses] = node.parts;
  if (clauses[0]?.type !== "Each") return listOf(node.parts, scope);
  const gather = gatherer(first, clauses, scope);
  return (frame, machine) => {
    const gathered: Value[] = [];
    gather(gathered, frame, machine);
    return gathered;
  };
}

export function listOf(nodes: readonly Node[], scope: Scope) {
  const parts = nodes.map((part) => expression(part, scope));
  return (frame: Frame, machine: Machine): Value[] => {
    machine.spend(parts.length);
    const values: Value[] = [];
    for (const part of parts) values.push(part(frame, machine));
    return values;
  };
}

type Gather = (into: Value[], frame: Frame, machine: Machine) => void;

function gatherer(item: Node, [clause, ...later]: readonly Node[], scope: Scope): Gather {
  if (!clause) {
    const evaluate = expression(item, scope);
    return (into, frame, machine) => {
      if (into.push(evaluate(frame, machine)) > LIMITS.items) machine.allocate(into.length);
    };
  }
  if (clause.type === "Only") {
    const [holds, next] = [test(clause.parts[0], scope), gatherer(item, later, scope)];
    return (into, frame, machine) => {
      if (holds(frame, machine)) next(into, frame, machine);
    };
  }
  const [names, source] = clause.parts;
  const each = itemsIn(source, scope);
  return scope.within<Gather>(names, () => {
    const [bind, next] = [binder(names, scope), gatherer(item, later, scope)];
    return (into, frame, machine) => {
      for (const value of each(frame, machine)) {
        bind(value, frame, machine);
        next(into, frame, machine);
      }
    };
  });
}

/** What a `for` goes through. */
export function itemsIn(node: Node, scope: Scope) {
  const evaluate = expression(node, scope);
  return (frame: Frame, machine: Machine): readonly Value[] => {
    const whole = evaluate(frame, machine);
    machine.at = node;
    return itemsOf(whole, machine);
  };
}

/** What other languages call the library's functions. */
const ELSEWHERE = new Map([
  ["len", "Write “length”."],
  ["size", "Write “length”."],
  ["str", "Write “text”."],
  ["range", "Write a range as “1..n”."],
  ["append", "Write “items <- items + [item]”."],
  ["print", "Use “Try on one element” to watch the variables."],
]);

function call(node: Node, scope: Scope): Evaluate {
  const [name, ...given] = node.parts;
  const own = scope.functions.get(name.text);
  const builtIn = scope.library.get(name.text);
  const { parameters } = own ?? builtIn ?? unknownFunction(name, scope);
  const needed = parameters.filter((parameter) => !parameter.endsWith("?")).length;
  if (given.length < needed || given.length > parameters.length) {
    const usage = `${name.text}(${parameters.join(", ")})`;
    refuse(
      node,
      `This has ${count(given.length, "value")} in its brackets. It is used as ${usage}.`,
    );
  }
  const evaluate = listOf(given, scope);
  return (frame, machine) => {
    const values = evaluate(frame, machine);
    machine.at = node;
    machine.spend(1);
    if (builtIn && !own) return machine.noted(builtIn.call(machine, ...values));
    if (++machine.calls > LIMITS.calls) {
      machine.fail(
        `The calls went over ${LIMITS.calls} deep. Does ${quote(name.text)} have a case that stops?`,
      );
    }
    const result = own?.body(values, machine);
    machine.calls--;
    return result ?? refuse(node, `${quote(name.text)} ended without a “return”.`);
  };
}

function unknownFunction(name: Node, scope: Scope): never {
  const close = nearest(name.text, [...scope.functions.keys(), ...scope.library.keys()]);
  const advice = ELSEWHERE.get(name.text) ?? (close ? `Did you mean ${quote(close)}?` : "");
  return refuse(name, `There is no function ${quote(name.text)}. ${advice}`.trim());
}
