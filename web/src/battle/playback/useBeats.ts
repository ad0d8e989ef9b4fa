import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { BattleView, Effect } from '../../api/battle';
import { onlyTeamMatesMoved } from '../../company/field/steady';
import { useStateFor } from '../../ui/useStateFor';
import { beatsBetween, glimpseMs, nextPhase } from './beats';
import type { Scene } from './scene';

export interface Playing {
  /** The view itself, once the news is told. */
  scene: Scene;
  beat: { key: number; effects: Effect[] } | null;
  told: number;
  /** Something was played out on the way to this view. */
  fresh: boolean;
  skip: () => void;
}

interface Manner {
  /** What a beat's length is multiplied by. */
  pace: number;
  paused: boolean;
  /** The news may be a whole battle, so hurrying goes no further than the next phase. */
  byPhase: boolean;
  worthPlaying: (before: BattleView) => boolean;
  /** How things stood before the first view, if its news is to be played out too. */
  opening: Scene | null;
}

/** Plays out the news that came with a view, one beat at a time, on the scene of the view before. */
export function useBeats(view: BattleView, newsFrom: number, manner: Manner): Playing {
  const { pace, paused, byPhase, worthPlaying, opening } = manner;
  const last = useRef({ view: { ...view, ...opening }, firstKey: 0, beats: 0 });
  const { beats, firstKey } = useMemo(() => {
    const before = last.current;
    const intrudes = view.company && onlyTeamMatesMoved(before.view, view, view.chronicle.slice(newsFrom));
    const beats =
      (pace > 0 || byPhase) && !intrudes && worthPlaying(before.view) ? beatsBetween(before.view, view, newsFrom) : [];
    last.current = { view, firstKey: before.firstKey + before.beats + 1, beats: beats.length };
    return { beats, firstKey: last.current.firstKey };
  }, [view]);

  const [index, setIndex] = useStateFor(firstKey, 0);
  const beat = beats[index];
  const skip = () => setIndex(byPhase ? nextPhase(beats, index) : beats.length);
  useEffect(() => {
    if (!beat || paused) return undefined;
    const timer =
      pace > 0 ? setTimeout(() => setIndex(index + 1), beat.ms * pace) : setTimeout(skip, byPhase ? glimpseMs : 0);
    return () => clearTimeout(timer);
  }, [beat, pace, paused]);

  return {
    scene: beat?.scene ?? view,
    beat: useMemo(() => (beat ? { key: firstKey + index, effects: beat.effects } : null), [beat]),
    told: beat?.told ?? view.chronicle.length,
    fresh: beats.length > 0,
    skip,
  };
}
