import './counsel.css';
import { Thinking } from '../../adviser/Thinking';
import type { BattleView } from '../../api/battle';
import type { Side } from '../../api/types';
import { nation } from '../../game/sides';
import { Command } from '../orders/Command';

/** The computer is making up its mind. */
export function Pondering({ view, side, hurry }: { view: BattleView; side: Side; hurry: (() => void) | null }) {
  return (
    <div class="pondering">
      <Thinking>{view.armies[side].commander || nation[side]} studies the ground…</Thinking>
      {hurry && (
        <Command shortcut="N" onPress={hurry}>
          Move now
        </Command>
      )}
    </div>
  );
}
