import { useEffect } from 'preact/hooks';
import type { FightTold } from '../api/contact';
import type { RollMade, Tone } from '../api/types';
import { prefersStillness } from '../ui/motion';
import { useStateFor } from '../ui/useStateFor';
import { beatMs, type CampaignEntry, rollsIn } from './rolls';

export interface Playback {
  /** The chronicle as far as the roll in the tray. */
  told: CampaignEntry[];
  roll: RollMade | null;
  /** In place of the roll, when the latest thing to be settled was a fight. */
  fight: (FightTold & { tone: Tone }) | null;
  /** The rolls of this run that came before it. */
  earlier: RollMade[];
  fresh: boolean;
  finished: boolean;
}

/** Any more, and the chronicle would lag far behind the chart. */
const longestRunShown = 24;
const fightMs = 2200;

const settlesSomething = ({ roll, fight }: CampaignEntry) => Boolean(roll ?? fight);

/** Shows a run of new rolls one after another. Play never waits for it. */
export function usePlayback(chronicle: CampaignEntry[], newsFrom: number, skip: boolean): Playback {
  const run = chronicle.slice(newsFrom).filter(settlesSomething).slice(-longestRunShown);
  const occasion = `${newsFrom}:${chronicle.length}`;
  const [beats, setBeats] = useStateFor(occasion, 1);
  const shown = skip || prefersStillness() ? run.length : Math.min(beats, run.length);
  const upcoming = run[shown];

  useEffect(() => {
    if (!upcoming) return undefined;
    const timer = setTimeout(() => setBeats(beats + 1), run[shown - 1]?.fight ? fightMs : beatMs(run.length));
    return () => clearTimeout(timer);
  }, [occasion, shown]);

  const end = upcoming ? chronicle.indexOf(upcoming) : chronicle.length;
  const told = chronicle.slice(0, end);
  const latest = told.findLast(settlesSomething);
  return {
    told,
    roll: latest?.roll ?? null,
    fight: latest?.fight ? { ...latest.fight, tone: latest.tone } : null,
    earlier: rollsIn(run.slice(0, Math.max(0, shown - 1))),
    fresh: run.length > 0,
    finished: !upcoming,
  };
}
