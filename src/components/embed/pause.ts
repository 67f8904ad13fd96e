declare const scheduler: { yield?(): Promise<void> } | undefined;

/** Lets the page paint and take input between two long steps, in a browser that offers to. */
export async function pause(): Promise<void> {
  if (typeof scheduler === "object") await scheduler.yield?.();
}
