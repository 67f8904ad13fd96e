/** Keeps the latest results of a pure function. The key must stand for all its arguments. */
export function memo<T>(capacity = 1): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.set(key, value);
    const [oldest] = kept.keys();
    if (kept.size > capacity) kept.delete(oldest);
    return value;
  };
}
