/**
 * Everyday TeX as MathML, in a fiftieth of KaTeX's weight. A widget with formulas could not otherwise
 * start within its limit. It sets a formula only if it knows every command, and leaves the rest to KaTeX.
 */
import { h, type VNode } from "preact";
import { MATHS_FONT } from "./font.ts";
import { FENCES, FUNCTIONS, LETTERS, NUMBER_SETS, OPERATORS, SPACES } from "./symbols.ts";

const LONGEST = 1000;
const TOKEN = /\\(?:text|mathrm|operatorname|mathbb) ?\{[^{}\\$~%-]*\}|\\[a-zA-Z]+|\\.|\S/gu;
const SIGNS: Readonly<Record<string, string>> = { "-": "−", "*": "∗" };

class Unknown extends Error {}

const node = (tag: string, ...children: (VNode | string)[]): VNode => h(tag, {}, ...children);
const operator = (sign: string, attributes = {}): VNode => h("mo", attributes, sign);
const space = (ems: number): VNode => h("mspace", { width: `${ems}em` }) as VNode;
const upright = (name: string): VNode => h("mi", { mathvariant: "normal" }, name) as VNode;

export function mathML(tex: string, display: boolean): VNode | undefined {
  if (tex.length > LONGEST) return undefined;
  try {
    const formula = new Reader(tex.match(TOKEN) ?? []).row();
    const source = h("annotation", { encoding: "application/x-tex" }, tex) as VNode;
    const content = node("semantics", formula, source);
    return h(
      "math",
      { display: display ? "block" : undefined, style: MATHS_FONT },
      content,
    ) as VNode;
  } catch (error) {
    if (error instanceof Unknown) return undefined;
    throw error;
  }
}

class Reader {
  /** The token that was taken before the latest. */
  private before?: string;
  private latest?: string;

  constructor(private readonly tokens: string[]) {}

  /** All up to a closing token, which is taken too, or else to the end. */
  row(closing?: string): VNode {
    const items: VNode[] = [];
    while (this.tokens[0] !== closing) {
      if (this.takes("\\displaystyle")) {
        return h("mrow", { displaystyle: "true" }, ...items, this.row(closing)) as VNode;
      }
      const isFunction = FUNCTIONS.includes(this.tokens[0]?.slice(1));
      items.push(this.scripted(this.atom(true)));
      if (isFunction && !/^(?:\(|\\left)$/.test(this.tokens[0])) items.push(space(0.17));
    }
    if (closing) this.take();
    return node("mrow", ...items);
  }

  private take(): string {
    const token = this.tokens.shift();
    if (token === undefined) throw new Unknown();
    [this.before, this.latest] = [this.latest, token];
    return token;
  }

  private takes(token: string): boolean {
    return this.tokens[0] === token && Boolean(this.take());
  }

  private scripted(base: VNode): VNode {
    const isLarge = this.latest === "\\sum" || this.latest === "\\prod";
    const first = this.takes("^") && this.atom();
    const below = this.takes("_") && this.atom();
    const above = first || (this.takes("^") && this.atom());
    if (below && above) return node(isLarge ? "munderover" : "msubsup", base, below, above);
    if (below) return node(isLarge ? "munder" : "msub", base, below);
    return above ? node("msup", base, above) : base;
  }

  /** In a row a number is one atom. As an argument, only its first figure is. */
  private atom(isInRow = false): VNode {
    let token = this.take();
    if (token === "{") return this.row("}");
    if (/^\d$/.test(token)) {
      while (isInRow && /^\.?\d/.test(this.tokens.slice(0, 2).join(""))) token += this.take();
      return node("mn", token);
    }
    if (/^[a-zA-Z]$/.test(token)) return node("mi", token);
    if (/^[./!]$/.test(token)) return operator(token, { lspace: "0", rspace: "0" });
    if (/^[-+*=<>,;:]$/.test(token)) {
      const isPrefix =
        /^[-+]$/.test(token) &&
        /^[=<>,([]$/.test(OPERATORS.has(this.before ?? "") ? "=" : (this.before ?? ""));
      const isInNumber = this.before === "{" && this.tokens[0] === "}";
      return operator(
        SIGNS[token] ?? token,
        isPrefix || isInNumber ? { lspace: "0", rspace: "0" } : {},
      );
    }
    // TeX wants braces round an argument that is more than one sign.
    if (!isInRow && !LETTERS.has(token)) throw new Unknown();
    return this.sign(token) ?? this.command(token);
  }

  private sign(token: string): VNode | undefined {
    const [letter, between, fence, gap] = [
      LETTERS.get(token),
      OPERATORS.get(token),
      FENCES.get(token),
      SPACES.get(token),
    ];
    if (letter) return /\p{Ll}/u.test(letter) ? node("mi", letter) : upright(letter);
    if (between) return operator(between, { stretchy: "false" });
    if (fence) return operator(fence, { stretchy: "false", lspace: "0", rspace: "0" });
    if (gap) return space(gap);
    return FUNCTIONS.includes(token.slice(1)) ? upright(token.slice(1)) : undefined;
  }

  private fence(): VNode {
    const sign = FENCES.get(this.take());
    if (!sign) throw new Unknown();
    return operator(sign, { lspace: "0", rspace: "0" });
  }

  private command(token: string): VNode {
    const [, name, text] = /^\\(\w+) ?(?:\{(.*)\})?$/su.exec(token) ?? [];
    if (name === "text" && text) return node("mtext", text.replace(/\s/g, "\u00a0"));
    if ((name === "mathrm" || name === "operatorname") && /^[a-z]+$/i.test(text ?? ""))
      return upright(text);
    if (name === "mathbb" && Object.hasOwn(NUMBER_SETS, text)) return upright(NUMBER_SETS[text]);
    switch (token) {
      case "\\frac":
      case "\\tfrac":
        return node("mfrac", this.atom(), this.atom());
      case "\\dfrac":
        return h("mfrac", { displaystyle: "true" }, this.atom(), this.atom()) as VNode;
      case "\\binom": {
        const stack = h("mfrac", { linethickness: "0" }, this.atom(), this.atom()) as VNode;
        return node("mrow", operator("("), stack, operator(")"));
      }
      case "\\sqrt": {
        const index = this.takes("[") && this.row("]");
        return index ? node("mroot", this.atom(), index) : node("msqrt", this.atom());
      }
      case "\\left":
        return node("mrow", this.fence(), this.row("\\right"), this.fence());
      case "\\bmod":
        return operator("mod", { lspace: "0.22em", rspace: "0.22em" });
      case "\\pmod":
        return node(
          "mrow",
          space(0.44),
          operator("("),
          upright("mod"),
          space(0.33),
          this.atom(),
          operator(")"),
        );
      default:
        throw new Unknown();
    }
  }
}
