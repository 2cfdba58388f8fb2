import { useCallback, useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  data?: T;
  error?: Error;
  /** While true, `data` is the answer to an earlier question. */
  pending: boolean;
  reload: () => void;
}

/** Runs `load` whenever `inputs` change, and ignores answers that a newer question overtook. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const ask = useCallback(() => load(), [...inputs, attempt]);
  const [answer, setAnswer] = useState<{ to?: typeof ask; data?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (data) => wanted && setAnswer({ to: ask, data }),
      (error) => wanted && setAnswer({ to: ask, error }),
    );
    return () => {
      wanted = false;
    };
  }, [ask]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { data: answer.data, error: answer.error, pending: answer.to !== ask, reload };
}
