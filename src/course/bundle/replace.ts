/** For text that another tool wrote. If that changes its ways, the build must stop and not ship it. */
export function replaceFound(text: string, pattern: string | RegExp, replacement: string): string {
  const isFound = typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0;
  if (!isFound) throw new Error(`The bundler expected to find ${pattern}, and did not.`);
  return text.replaceAll(pattern, () => replacement);
}
