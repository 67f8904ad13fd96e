import { useRef } from "preact/hooks";

/**
 * An editor's undo, over a value that is kept as a draft. A change that is `merged` goes with the
 * last, as the cells of one stroke do.
 */
export function useUndoable<T>(value: T, set: (value: T) => void) {
  const past = useRef<T[]>([]);
  // Several changes may come between one drawing and the next.
  const latest = useRef(value);
  latest.current = value;

  function show(next: T): void {
    latest.current = next;
    set(next);
  }

  function change(make: (current: T) => T, merged = false): void {
    if (!merged) past.current.push(latest.current);
    show(make(latest.current));
  }

  const undo = () => show(past.current.pop() ?? value);
  return { change, undo, canUndo: past.current.length > 0 };
}
