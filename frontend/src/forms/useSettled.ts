import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 150;

/** The value once it has stopped changing, so that typing does not ask the server at each key. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
