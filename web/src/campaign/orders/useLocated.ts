import { useEffect, useState } from 'preact/hooks';
import { engine } from '../../api/engine';
import { inPlainWords } from '../../api/errors';
import type { Action, Located } from '../../api/types';
import { isBlank, type Place } from './draft';

interface Answer {
  located: Located | null;
  problem: string | null;
}

const nothing: Answer = { located: null, problem: null };
const typingPauseMs = 160;
/** Half-typed words are no place yet, and should not be scolded at once. */
const complaintPauseMs = 700;

/** What the engine makes of a place. The last answer stands until the next arrives, so that nothing flickers. */
export function useLocated(
  game: string,
  occasion: number | string,
  action: Action | null,
  place: Place | null,
): Answer {
  const [kept, keep] = useState({ occasion, answer: nothing });
  const question = action && place && !isBlank(place) ? { ...place, action } : null;

  useEffect(() => {
    let wanted = true;
    const give = (answer: Answer) => {
      if (wanted) keep({ occasion, answer });
    };
    let timer: number | undefined;
    const ask = async () => {
      try {
        give({ located: question && (await engine.locate(game, question)), problem: null });
      } catch (failure) {
        give(nothing);
        timer = window.setTimeout(() => give({ located: null, problem: inPlainWords(failure) }), complaintPauseMs);
      }
    };
    timer = window.setTimeout(() => void ask(), question?.text ? typingPauseMs : 25);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [occasion, JSON.stringify(question)]);

  return question && kept.occasion === occasion ? kept.answer : nothing;
}
