/**
 * KaTeX writes MathML 3, of which Chrome knows only the core. It would set ℕ as N, leave out a stroke
 * that cancels, and put the bar of a complement over one sign alone.
 */
import { MATHS_FONT } from "./font.ts";

/** Where Unicode has each alphabet's A, and the letters that it had already placed elsewhere. */
const ALPHABETS: Readonly<Record<string, readonly [first: number, elsewhere: string]>> = {
  script: [0x1d49c, "ℬℰℱℋℐℒℳℛℯℊℴ"],
  fraktur: [0x1d504, "ℭℌℑℜℨ"],
  "double-struck": [0x1d538, "ℂℍℕℙℚℝℤ"],
};

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

const FACES: Readonly<Record<string, string>> = {
  bold: "font-weight:bold",
  italic: "font-style:italic",
  "bold-italic": "font-weight:bold;font-style:italic",
  "sans-serif": "font-family:sans-serif",
  monospace: "font-family:monospace",
};

const STROKES: Readonly<Record<string, string>> = {
  updiagonalstrike: "top left",
  downdiagonalstrike: "top right",
  horizontalstrike: "top",
};

function inVariant(variant: string, text: string): string {
  if (variant in FACES) return `mathvariant="normal" style="${FACES[variant]}">${text}`;
  if (!(variant in ALPHABETS)) return `mathvariant="${variant}">${text}`;
  const [first, elsewhere] = ALPHABETS[variant];
  const styled = (letter: string) =>
    [...elsewhere].find((other) => other.normalize("NFKC") === letter) ??
    String.fromCodePoint(first + LATIN.indexOf(letter));
  return `mathvariant="normal">${text.replace(/(?<!&#?\w*)[a-z]/gi, styled)}`;
}

function enclosure(notation: string): string {
  if (notation === "box") return "border:0.05em solid;padding:0.2em";
  const line = "#0000 calc(50% - 1px),currentcolor,#0000 calc(50% + 1px)";
  const strokes = notation
    .split(" ")
    .filter((name) => name in STROKES)
    .map((name) => `linear-gradient(to ${STROKES[name]},${line})`);
  return `background:${strokes};-webkit-print-color-adjust:exact;print-color-adjust:exact`;
}

const BAR = /<mo(?: stretchy="true")?>[‾ˉ]<\/mo>$/;

/** A bar is drawn as a border, since Chrome stretches none. Its sign stays, to be read aloud. */
function withBarsRuled(html: string): string {
  const pieces = html.split(/(<\/?m(?:over|under)\b[^>]*>)/);
  const opened: number[] = [];
  for (const [i, piece] of pieces.entries()) {
    if (i % 2 === 0) continue;
    if (!piece.startsWith("</")) {
      opened.push(i);
      continue;
    }
    const start = opened.pop() ?? 0;
    if (!BAR.test(pieces[i - 1])) continue;
    const side = piece === "</mover>" ? "top" : "bottom";
    // The margin keeps two bars from running into one.
    const rule = `border-${side}:0.05em solid;padding-${side}:0.12em;margin-inline:0.06em`;
    pieces[start] = `<mrow style="${rule}">`;
    pieces[i - 1] = pieces[i - 1].replace(BAR, '<mtext style="font-size:0">‾</mtext>');
    pieces[i] = "</mrow>";
  }
  return pieces.join("");
}

/** Gives each cell the rules and the alignment that its table lists. The last of a list repeats. */
function withCellsStyled(table: string): string {
  function setting(name: string, place: number): string {
    const list = new RegExp(`^[^>]* ${name}="([^"]*)"`).exec(table)?.[1].split(" ") ?? [];
    return place < 0 ? "none" : (list[place] ?? list.at(-1) ?? "none");
  }
  const rows = table.split("<mtr>").map((row, i) => {
    const [before, ...cells] = row.split("<mtd>");
    const styled = cells.map((cell, j) => {
      const rules = `border-top:1px ${setting("rowlines", i - 2)};border-left:1px ${setting("columnlines", j - 1)}`;
      return `<mtd style="${rules};text-align:-webkit-${setting("columnalign", j)}">${cell}`;
    });
    return before + styled.join("");
  });
  return rows.join("<mtr>");
}

export function inCoreMathML(html: string): string {
  return (
    withBarsRuled(html)
      .replace("<math ", `<math style="${MATHS_FONT}" `)
      .replace(/mathvariant="([\w-]+)">([^<]*)/g, (_, variant, text) => inVariant(variant, text))
      .replace(/<menclose notation="([^"]*)"/g, (_, marks) => `<mrow style="${enclosure(marks)}"`)
      .replaceAll("</menclose>", "</mrow>")
      .replace(/<mtable(?:(?!<mtable).)*?<\/mtable>/g, withCellsStyled)
      // The bars of |A| are KaTeX's sign for "divides", and would be spaced like it.
      .replace(/(<m[io] [^>]*)>∣/g, '$1 lspace="0" rspace="0">|')
      // An unseen sign follows a function's name, and must part "log" from "n".
      .replace(/<mo>(?=\u2061<\/mo><m(?!o |row><mo fence))/g, '<mo rspace="0.17em">')
  );
}
