/** The parser finds where a program stops making sense. This says why, in a beginner's words. */
import { quote } from "../../text/words.ts";
import { ProgramError, type Span } from "./machine.ts";

interface Word extends Span {
  readonly text: string;
}

const WORDS =
  /#.*|["“”„][^"“”„\n]*["“”„]|['‘’][^'‘’\n]*['‘’]|else[ \t]+if[ \t]|end[ \t]+(?:if|while|for|repeat|function)\b|\d+\.\d+|\w+|<-|[-+*]=|\+\+|&&|\|\||\/\/|\.\.|\S/gu;

export const BLOCKS = ["if", "while", "for", "repeat", "function"];

const CLOSERS = new Map([
  ...BLOCKS.map((block): [string, string] => [block, `end${block}`]),
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

/** Habits from other languages, and what to do here instead. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^end\s/, "Write this as one word, such as “endif”."],
  [/^end$/, "Say what ends: “endif”, “endwhile”, “endfor”, “endrepeat” or “endfunction”."],
  [/^elif$/, "Write “else if”."],
  [/^def$/, "Begin a function with “function”, and end it with “endfunction”."],
  [/^(break|continue)$/, "A loop cannot be left early, except by “return”. Use a “while” loop."],
  [/^["“”„'‘’]$/, "This string has no closing quote on its line."],
  [/^\d+\.\d+$/, "There are only whole numbers here."],
  [/^([-+*]=|\+\+)$/, "Write the change in full, as in “total <- total + 1”."],
  [/^&&?$/, "Write “and”."],
  [/^\|\|?$/, "Write “or”."],
  [/^\/\/$/, "Write “div” to divide and round down, or “#” to begin a comment."],
  [/^\.$/, "Write “length(x)”, not “x.length”. A range has two dots, as in “1..n”."],
  [/^;$/, "No semicolon is needed. Begin a new line instead."],
  [/^:$/, "No colon is needed. Write “if … then” or “for … do”, and “x[2..5]” for a slice."],
];

function errorAt({ from, to }: Span, message: string): ProgramError {
  return new ProgramError(message, { from, to });
}

export function explain(source: string, position: number): ProgramError {
  const words = [...source.matchAll(WORDS)]
    .map(({ 0: text, index: from }) => ({ text, from, to: from + text.length }))
    .filter(({ text }) => !text.startsWith("#"));
  const found = words.findIndex(({ to }) => to > position);
  const place = found < 0 ? words.length : found;

  for (const word of words.slice(Math.max(0, place - 1), place + 1)) {
    const habit = HABITS.find(([pattern]) => pattern.test(word.text));
    if (habit) return errorAt(word, habit[1]);
  }
  const [previous, word]: (Word | undefined)[] = [words[place - 1], words[place]];
  if (previous && /^(<-|←|[-+*/^=<>,]|\.\.|and|or|not|in|mod|div|return)$/.test(previous.text)) {
    return errorAt(previous, `Something is missing after ${quote(previous.text)}.`);
  }
  const unfinished = insideOpening(words.slice(0, place), word);
  if (unfinished) return unfinished;
  if (word?.text === "!") return errorAt(word, "Write “not” for the opposite of a test.");
  if (word) return errorAt(word, `${quote(word.text)} does not make sense here.`);
  return errorAt(previous ?? { from: 0, to: 0 }, "This is not finished.");
}

/** The blocks and brackets that are still open after these words, the innermost last. */
function stillOpen(words: readonly Word[]): Word[] {
  const open: Word[] = [];
  for (const word of words) {
    const inner = open.at(-1)?.text ?? "";
    // Inside brackets, “for” and “if” build a list, and open no block.
    const inBrackets = /[([{]/.test(inner);
    if (word.text === CLOSERS.get(inner)) open.pop();
    else if (CLOSERS.has(word.text) && !(inBrackets && BLOCKS.includes(word.text))) open.push(word);
  }
  return open;
}

function insideOpening(before: readonly Word[], word: Word | undefined): ProgramError | undefined {
  const opener = stillOpen(before).at(-1);
  const closes = word !== undefined && [...CLOSERS.values()].includes(word.text);
  if (!opener) {
    const stray = word && (closes || word.text.startsWith("else"));
    return stray ? errorAt(word, `Nothing is open for this ${quote(word.text)}.`) : undefined;
  }
  const closer = CLOSERS.get(opener.text) ?? "";
  const since = before.filter(({ from }) => from > opener.from).map(({ text }) => text);
  if (opener.text === "if" && word?.text === "<-" && !since.includes("then") && since.length < 2) {
    return errorAt(word, "“<-” gives a value. To compare, write “==”, or “< -” with a space.");
  }
  if (opener.text === "if" && !since.includes("then")) {
    return errorAt(opener, "This “if” needs a test and then the word “then”.");
  }
  if (opener.text === "repeat" && !since.includes("times")) {
    return errorAt(opener, "Write “repeat 3 times”, with the word “times”.");
  }
  if (opener.text === "for" && !since.includes("in")) {
    return errorAt(opener, "Write “for item in x do”, or “for i in 1..n do”.");
  }
  if (word?.text === closer) return undefined;
  if (!word || closes) {
    return errorAt(opener, `This ${quote(opener.text)} is missing its ${quote(closer)}.`);
  }
  return BLOCKS.includes(opener.text)
    ? undefined
    : errorAt(
        opener,
        `After this ${quote(opener.text)}, a comma or a ${quote(closer)} is missing.`,
      );
}
