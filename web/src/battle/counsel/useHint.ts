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

/** What the searching opponent would do in the player's place. It is asked for afresh at each revision. */
export function useHint({ id, revision }: BattleView): Hinting {
  const [wanted, want] = useStateFor(revision, false);
  const { answer, problem } = useAsked(wanted ? String(revision) : null, (patience) =>
    engine.hint(id, revision, patience),
  );
  return { wanted, hint: answer, problem, want };
}
