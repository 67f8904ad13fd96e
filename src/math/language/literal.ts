/** Reads one element as a person types it. It needs no parser, so a page can start without one. */
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import { type Element, isList, isSet, LONGEST_TEXT, partsOf, setOf, show } from "./values.ts";

const QUOTES = /["“”„'‘’]/g;

/**
 * `like` is an element of the same family. Beside a string, the quotes may be left out. Beside a
 * list or a set, so may the outer brackets, and spaces or plus signs may stand for commas, and either
 * kind of bracket will do. Only the `example` is ever shown, so `like` may be a secret.
 */
export function readElement(
  typed: string,
  like: Element,
  example = (): Element | undefined => like,
): Element {
  if (typed.length > LONGEST_TEXT) throw new InputError("That is too long to be an element.");
  if (typeof like === "string") {
    const bare = typed.replace(QUOTES, "");
    const spaced = like.includes(" ") ? bare.trim() : bare.replace(/\s/g, "");
    return /[a-z]/.test(like) ? spaced : spaced.toUpperCase();
  }
  let text = typed.replace(QUOTES, '"').replace(/−/g, "-").trim();
  if (typeof like === "object" && !/^[[{]/.test(text)) {
    text = isList(like) ? `[${text}]` : `{${text}}`;
  }
  const json = text.replace(/"[^"]*"|[{}]|(?<=[\d\]}])[\s+]+(?=[-\d[{])/g, (token) => {
    if (token === "{") return '{"set":[';
    if (token === "}") return "]}";
    return token.startsWith('"') ? token : ",";
  });
  try {
    return checked(JSON.parse(json), [like]);
  } catch {
    const model = example();
    const advice = model === undefined ? "" : ` Write it like ${show(model, 60)}.`;
    throw new InputError(`${quote(typed)} cannot be read.${advice}`);
  }
}

/** `models` are the parts of a true element that lie as deep as this value. */
function checked(value: unknown, models: readonly Element[]): Element {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isSafeInteger(value)) return value;
  const typed = value instanceof Object && "set" in value ? value.set : value;
  if (!Array.isArray(typed)) throw new InputError("It is not an element.");

  const inner = models.flatMap(partsOf);
  const items = typed.map((item) => checked(item, inner));
  const [hasSets, hasLists] = [models.some(isSet), models.some(isList)];
  const meansSet = hasSets === hasLists ? !Array.isArray(value) : hasSets;
  return meansSet ? setOf(items) : items;
}
