import { useEffect } from 'preact/hooks';
import { type Fetched, useFetched } from '../../ui/useFetched';
import { useWindowEvent } from '../../ui/useWindowEvent';

/** Fetches again `everyMs` after each answer, and on coming back to the tab. With null, only then. */
export function usePolled<Value>(fetchValue: () => Promise<Value>, everyMs: number | null, key = ''): Fetched<Value> {
  const fetched = useFetched(fetchValue, key);
  useEffect(() => {
    if (everyMs === null) return undefined;
    const timer = setTimeout(fetched.refetch, everyMs);
    return () => clearTimeout(timer);
  }, [fetched.value, fetched.problem, everyMs]);
  useWindowEvent('focus', fetched.refetch);
  return fetched;
}
