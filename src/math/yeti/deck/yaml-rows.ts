import { errorOnLine, InputError } from "../../../text/input-error.ts";
import { nearest, quote } from "../../../text/words.ts";
import { isRecord, Yaml } from "../../../text/yaml.ts";
import { COLUMNS, type Row, rowOf } from "./row.ts";

/** A list of cards, alone or under `cards`. A card is a series, or a map like a row of CSV. */
export function yamlRows(text: string): Row[] {
  const yaml = new Yaml(text);
  const top = yaml.value();
  const [cards, path] = isRecord(top) ? [top.cards, ["cards"]] : [top, []];
  if (!Array.isArray(cards)) {
    throw new InputError("A YAML deck is a list of cards, alone or under “cards”.");
  }

  return cards.map((card, index) => {
    const line = yaml.lineOf([...path, index]);
    const textOf = (value: unknown): string => {
      if (isRecord(value)) throw errorOnLine(line, "put this series in single quotation marks.");
      return Array.isArray(value) ? value.map(textOf).join(" ") : String(value ?? "");
    };
    const cells = new Map<string, string>();
    for (const [name, value] of Object.entries(isRecord(card) ? card : { series: card })) {
      const key = name.toLowerCase();
      const meant = nearest(key, COLUMNS) ?? key;
      if (meant !== key) throw errorOnLine(line, `did you mean ${quote(meant)} for ${quote(key)}?`);
      cells.set(key, textOf(value));
    }
    return rowOf(`line ${line}`, (column) => cells.get(column));
  });
}
