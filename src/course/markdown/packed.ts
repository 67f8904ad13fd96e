/**
 * Formulas and figures are most of a page, and every pass over its HTML would go through them
 * again. So each waits here, and a comment keeps its place until the page is compiled.
 */
export class Packed {
  private readonly pieces: string[] = [];

  /** Gives the HTML with what the pattern finds packed away. */
  pack(html: string, pattern: RegExp): string {
    return html.replace(pattern, (piece) => {
      this.pieces.push(piece);
      return `<!--packed ${this.pieces.length - 1}-->`;
    });
  }

  unpack(html: string): string {
    return html.replace(/<!--packed (\d+)-->/g, (place, index) => this.pieces[index] ?? place);
  }
}

export const WITHIN_FORMULA = /<span class="katex(-display)?">.*(?=<\/span>$)/s;
export const WITHIN_FIGURE = /(?<=<figure>).*(?=<\/figure>)/s;
export const WITHIN_DRAWING = /(?<=^<div[^>]*>).*(?=<\/div>$)/s;
