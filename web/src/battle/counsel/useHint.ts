import { useAsked } from '../../adviser/useAsked';
import type { BattleView, Hint } from '../../api/battle';
import { engine } from '../../api/engine';
import { useStateFor } from '../../ui/useStateFor';

export interface Hinting {
  wanted: boolean;
  hint: Hint | null;
  problem: string | null;
  want: (wanted: boolean) => void;
}

/** What the searching opponent would do in the player's place. It is asked for afresh on each occasion. */
export function useHint({ id, revision }: BattleView, occasion: string | number): Hinting {
  const [wanted, want] = useStateFor(occasion, false);
  const { answer, problem } = useAsked(wanted ? String(occasion) : null, (patience) =>
    engine.hint(id, revision, patience),
  );
  return { wanted, hint: answer, problem, want };
}
