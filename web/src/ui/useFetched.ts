import { useEffect, useState } from 'preact/hooks';
import { inPlainWords, Refusal, Unreachable } from '../api/errors';

const retryMs = 1500;

export interface Fetched<Value> {
  value: Value | null;
  problem: string | null;
  refetch: () => void;
}

/** Fetches again whenever `key` changes, and keeps trying while the engine is out of reach. */
export function useFetched<Value>(fetchValue: () => Promise<Value>, key = ''): Fetched<Value> {
  const [state, setState] = useState<Omit<Fetched<Value>, 'refetch'>>({ value: null, problem: null });
  const [attempt, setAttempt] = useState(0);
  const refetch = () => setAttempt((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let retry: number | undefined;
    fetchValue().then(
      (value) => {
        if (wanted) setState({ value, problem: null });
      },
      (failure: unknown) => {
        if (!wanted) return;
        setState(({ value }) => ({ value, problem: inPlainWords(failure) }));
        if (failure instanceof Unreachable || (failure instanceof Refusal && failure.willPass))
          retry = window.setTimeout(refetch, retryMs);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [key, attempt]);

  return { ...state, refetch };
}
