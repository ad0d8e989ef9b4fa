import { useEffect, useState } from 'preact/hooks';
import { inPlainWords, Unreachable } from '../api/errors';
import type { Patience } from '../api/transport';

const retryMs = 1500;

export interface Asked<Answer> {
  answer: Answer | null;
  /** The engine has long work to do before it can answer. */
  thinking: boolean;
  problem: string | null;
}

const unasked = { answer: null, thinking: false, problem: null };

/**
 * Asks again whenever `question` changes, or not at all while it is null. An answer stands until the next arrives, so
 * that nothing flickers, but never outlives its `occasion`.
 */
export function useAsked<Answer>(
  question: string | null,
  ask: (patience: Patience) => Promise<Answer>,
  occasion: unknown = question,
): Asked<Answer> {
  const [kept, keep] = useState<Asked<Answer> & { occasion: unknown }>({ ...unasked, occasion });

  useEffect(() => {
    if (question === null) {
      keep({ ...unasked, occasion });
      return;
    }
    const asking = new AbortController();
    const tell = (news: Partial<Asked<Answer>>) => {
      if (!asking.signal.aborted) keep({ ...unasked, ...news, occasion });
    };
    const attempt = () => {
      if (asking.signal.aborted) return;
      ask({ signal: asking.signal, onThinking: () => tell({ thinking: true }) }).then(
        (answer) => tell({ answer }),
        (failure: unknown) => {
          tell({ problem: inPlainWords(failure) });
          if (failure instanceof Unreachable) setTimeout(attempt, retryMs);
        },
      );
    };
    attempt();
    return () => asking.abort();
  }, [question, occasion]);

  return question !== null && kept.occasion === occasion ? kept : unasked;
}
