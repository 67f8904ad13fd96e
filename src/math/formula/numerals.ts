/** Numbers in figures, with any of the marks that people put between thousands and before decimals. */
import { InputError } from "../../text/input-error.ts";
import { quote } from "../../text/words.ts";
import type { Context } from "./context.ts";

const LARGEST_SHIFT = 2000;

/** Where a numeral stands. */
export interface Standing {
  /** Between the brackets of a function, where a comma may part two numbers. */
  readonly inCall: boolean;
  /** After ^ or _, where a space ends it. */
  readonly inScript: boolean;
}

const groupedBy = (mark: string, most = 3) =>
  new RegExp(`^[1-9]\\d{0,${most - 1}}(?:(?:${mark})\\d{3})+(?!\\d)`);

const BY_COMMAS = groupedBy(",");
const BY_COMMAS_BEFORE_0 = groupedBy(",(?=0)");
const BY_BRACED_COMMAS = groupedBy("\\{,\\}");
const BY_POINTS = groupedBy("\\.");
const BY_SPACES = groupedBy(" |\\\\, ?|\\\\ |~");
/** Someone may mark only the last thousand, as in 2598,960. */
const LOOSELY = groupedBy("[, ]", 20);
const BY_TICKS = groupedBy("['’_]");

/** The whole part as it is written. */
function wholePart(text: string, { inCall, inScript }: Standing, context: Context): string {
  const [plain = ""] = /^\d*/.exec(text) ?? [];
  const written = (pattern: RegExp) => pattern.exec(text)?.[0];
  const [points, braced] = [written(BY_POINTS), written(BY_BRACED_COMMAS)];
  const isDecimal = (grouped: string) =>
    grouped.replace(/\D/g, "").length === plain.length + 3 && !context.takesFirst("numeral");
  if (points && !context.hasVariables && !context.names) return isDecimal(points) ? plain : points;
  if (braced) return context.hasVariables && isDecimal(braced) ? plain : braced;
  const commas = inCall ? commasInCall(text) : written(BY_COMMAS);
  const grouped = commas ?? written(BY_TICKS) ?? (inScript ? undefined : written(BY_SPACES));
  const loose = grouped || inCall || inScript ? undefined : written(LOOSELY);
  return grouped ?? (loose && !isDecimal(loose) ? loose : plain);
}

/** C(200,100) has two numbers, and so do C(1,000,2) and C(1,500, 2). */
function commasInCall(text: string): string | undefined {
  const [all] = BY_COMMAS.exec(text) ?? [];
  const isSetApart = all !== undefined && /^(, |\s*;)/.test(text.slice(all.length));
  return isSetApart ? all : BY_COMMAS_BEFORE_0.exec(text)?.[0];
}

/** The numeral at the start of the text: its length there, and its value in plain figures. */
export function numeralAt(text: string, standing: Standing, context: Context) {
  const whole = wholePart(text, standing, context);
  const point =
    standing.inCall || whole.includes(",") ? /^(?:\.|\{,\})(\d+)/ : /^(?:[.,]|\{,\})(\d+)/;
  const [fraction = "", decimals = ""] = point.exec(text.slice(whole.length)) ?? [];
  const rest = text.slice(whole.length + fraction.length);
  if (fraction && /^(\.|,(?=\d{3}))\d/.test(rest) && !standing.inCall) {
    const [all] = /^[\d.,]+/.exec(text) ?? [text];
    throw new InputError(
      `${quote(all)} is not a number. Write * for times, and a point before decimals.`,
    );
  }

  // With variables about, 2e-1 may be twice the constant e, less 1.
  const [exponent = "", shift = "0"] = /^e([-+]?\d+)/i.exec(rest) ?? [];
  const isShifted =
    exponent !== "" &&
    (!context.hasVariables || /^\d/.test(shift) || context.takesFirst("numeral"));
  return {
    length: whole.length + fraction.length + (isShifted ? exponent.length : 0),
    digits: shifted(whole.replace(/\D/g, ""), decimals, isShifted ? Number(shift) : 0),
  };
}

function shifted(whole: string, decimals: string, places: number): string {
  if (Math.abs(places) > LARGEST_SHIFT) throw new InputError("That number has too many digits.");
  const point = whole.length + places;
  const figures = ("0".repeat(Math.max(0, -point)) + whole + decimals).padEnd(point, "0");
  const [before, after] = [figures.slice(0, Math.max(0, point)), figures.slice(Math.max(0, point))];
  return (before.replace(/^0+/, "") || "0") + (after && `.${after}`);
}
