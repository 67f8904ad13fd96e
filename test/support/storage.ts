/** A browser's storage, which refuses whatever would take it past its quota. */
export class FakeStorage {
  entries = new Map();
  quota = Infinity;

  get length() {
    return this.entries.size;
  }

  get used() {
    return [...this.entries].reduce((size, [name, text]) => size + name.length + text.length, 0);
  }

  key = (index) => [...this.entries.keys()][index] ?? null;
  getItem = (name) => this.entries.get(name) ?? null;
  removeItem = (name) => void this.entries.delete(name);

  setItem(name, text) {
    const growth = text.length - (this.entries.get(name)?.length ?? -name.length);
    if (growth > 0 && this.used + growth > this.quota) throw new Error("QuotaExceededError");
    this.entries.set(name, text);
  }
}
