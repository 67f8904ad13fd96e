/** A set of vertices as a row of bits, so that two sets are joined or compared 32 vertices at a time. */
export class VertexSet {
  private readonly words: Int32Array;

  constructor(order: number) {
    this.words = new Int32Array(Math.ceil(order / 32));
  }

  has(vertex: number): boolean {
    return (this.words[vertex >> 5] & (1 << vertex)) !== 0;
  }

  add(vertex: number): this {
    this.words[vertex >> 5] |= 1 << vertex;
    return this;
  }

  addAll({ words }: VertexSet): this {
    for (let i = 0; i < words.length; i++) this.words[i] |= words[i];
    return this;
  }

  /** Some vertex of this set that the other lacks. */
  oneOutside(other: VertexSet): number | undefined {
    for (let i = 0; i < this.words.length; i++) {
      const bits = this.words[i] & ~other.words[i];
      if (bits !== 0) return 32 * i + 31 - Math.clz32(bits);
    }
    return undefined;
  }
}
