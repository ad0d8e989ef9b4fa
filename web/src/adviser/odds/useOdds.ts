import { useEffect, useState } from 'preact/hooks';
import { adviser, type Odds, type OddsRequest } from '../../api/adviser';
import { inPlainWords, Unreachable } from '../../api/errors';

export interface Outcome {
  odds?: Odds;
  problem?: string;
}

const retryMs = 1500;

/** Asks for one at a time, since the engine solves one at a time. An outcome is empty until its answer comes. */
export function useOdds(requests: OddsRequest[]): Outcome[] {
  const [known, setKnown] = useState<Record<string, Outcome>>({});
  const [lost, setLost] = useState<Unreachable | null>(null);
  const keys = requests.map((request) => JSON.stringify(request));
  const next = keys.find((key) => !(key in known));

  useEffect(() => {
    if (next === undefined) return;
    const asking = new AbortController();
    const learn = (outcome: Outcome) => setKnown((before) => ({ ...before, [next]: outcome }));
    const attempt = async () => {
      try {
        const patience = { signal: asking.signal, onThinking: () => setLost(null) };
        learn({ odds: await adviser.odds(JSON.parse(next) as OddsRequest, patience) });
        setLost(null);
      } catch (failure) {
        if (asking.signal.aborted) return;
        setLost(failure instanceof Unreachable ? failure : null);
        if (failure instanceof Unreachable) setTimeout(() => void attempt(), retryMs);
        else learn({ problem: inPlainWords(failure) });
      }
    };
    void attempt();
    return () => asking.abort();
  }, [next]);

  return keys.map((key) => known[key] ?? (lost && key === next ? { problem: inPlainWords(lost) } : {}));
}
