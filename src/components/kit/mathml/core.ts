/**
 * KaTeX writes MathML 3, of which Chrome knows only the core. It would set ℕ as N, leave out a stroke
 * that cancels, and put the bar of a complement over one sign alone.
 */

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
  return `background:${strokes};print-color-adjust:exact`;
}

/** A bar is drawn as a border, since few fonts have one that stretches. Its sign stays, to be read aloud. */
function bar(side: "top" | "bottom"): string {
  const rule = `position:absolute;inset-inline:0;${side}:0;border-${side}:1px solid;font-size:0`;
  return `<mrow><mspace height="0.15em"></mspace><mo style="${rule}">‾</mo></mrow>`;
}

export function inCoreMathML(html: string): string {
  return html
    .replace(/mathvariant="([\w-]+)">([^<]*)/g, (_, variant, text) => inVariant(variant, text))
    .replace(
      /<menclose notation="([^"]*)"/g,
      (_, notation) => `<mrow style="${enclosure(notation)}"`,
    )
    .replaceAll("</menclose>", "</mrow>")
    .replace(/<m(over|under) accent(under)?="true"/g, '$& style="position:relative"')
    .replace(/<mo( stretchy="true")?>[‾ˉ]<\/mo>(?=<\/mover>)/g, bar("top"))
    .replace(/<mo stretchy="true">‾<\/mo>(?=<\/munder>)/g, bar("bottom"));
}
