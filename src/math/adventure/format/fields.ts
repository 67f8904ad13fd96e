/** Values from a parsed file, each knowing its path so that a complaint can be traced to a line. */
import { InputError } from "../../../text/input-error.ts";
import { numeral, quote, suggest } from "../../../text/words.ts";
import type { Path } from "../../../text/yaml.ts";

export class FieldError extends InputError {
  readonly path: Path;

  constructor(path: Path, cause: string) {
    super(cause);
    this.path = path;
  }
}

const BLANKS: readonly unknown[] = [undefined, null, "", "null", "~"];
const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** Its value is JSON, or YAML as maps, lists and text. */
export class Field {
  readonly value: unknown;
  readonly path: Path;

  constructor(value: unknown, path: Path = []) {
    this.value = value;
    this.path = path;
  }

  get isBlank(): boolean {
    return BLANKS.includes(this.value);
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isMap(): boolean {
    return typeof this.value === "object" && this.value !== null && !this.isList;
  }

  fail(cause: string): never {
    throw new FieldError(this.path, cause);
  }

  /** Fails because the value is not of the kind that was wanted. */
  mustBe(wanted: string): never {
    const name = this.path.findLast((step) => typeof step === "string");
    const found = this.isList || this.isMap ? "" : `, not ${quote(String(this.value ?? ""))}`;
    return this.fail(`${name === undefined ? "a game" : quote(name)} must be ${wanted}${found}.`);
  }

  text(): string {
    if (this.isList || this.isMap || this.value === undefined) this.mustBe("a name");
    return String(this.value);
  }

  flag(): boolean {
    if (this.isBlank) return false;
    return TRUTHS.get(String(this.value).toLowerCase()) ?? this.mustBe("true or false");
  }

  integer(what: string, least: number, most: number): number {
    const number = /^[-+]?\d+(\.0+)?$/.test(String(this.value)) ? Number(this.value) : NaN;
    if (number >= least && number <= most) return number;
    return this.mustBe(`${what}: a whole number from ${least} to ${numeral(most)}`);
  }

  items(): Field[] {
    if (this.isBlank) return [];
    if (!Array.isArray(this.value)) return this.mustBe("a list");
    return this.value.map((item, index) => new Field(item, [...this.path, index]));
  }

  entries(): [name: string, field: Field][] {
    const { value } = this;
    if (this.isBlank) return [];
    if (!this.isMap) this.mustBe("written as “name: value” pairs");
    const pairs = value instanceof Map ? [...value] : Object.entries(Object(value));
    return pairs.map(([key, item]) => {
      const name = new Field(key ?? "", this.path).text();
      return [name, new Field(item, [...this.path, name])];
    });
  }

  /** A map with no other keys than these. Those that it lacks are blank. */
  record<Key extends string>(keys: readonly Key[]): Record<Key, Field> {
    const given = new Map(this.entries());
    for (const [name, field] of given) {
      if (keys.some((key) => key === name)) continue;
      field.fail(`there is no field ${quote(name)} here. ${suggest(name, keys)}`);
    }
    const fields = keys.map((key) => [key, given.get(key) ?? new Field(undefined, this.path)]);
    return Object.fromEntries(fields);
  }
}
