import './Briefing.css';
import type { BattleView } from '../../api/battle';
import type { Side } from '../../api/types';
import { enemyOf, nation, sides } from '../../game/sides';
import { Dialog } from '../../ui/Dialog';
import { counted } from '../../ui/words';

export function Letter({ view, side }: { view: BattleView; side: Side }) {
  const { commander, briefing } = view.armies[side];
  return briefing === '' ? null : (
    <div class={`briefing ${side}`}>
      <p class="caption">Briefing for {commander || nation[side]}</p>
      <p>{briefing}</p>
    </div>
  );
}

export function BriefingDialog({ view, onClose }: { view: BattleView; onClose: () => void }) {
  const { attacker, armies } = view;
  const army = (side: Side) => nation[side] + (armies[side].commander && ` (${armies[side].commander})`);
  return (
    <Dialog label="The briefing" class="briefing-dialog" onClose={onClose}>
      <h2>{view.title}</h2>
      <p>
        {army(attacker)} attacks, and must hold towns worth <b>{counted(view.points_to_win, 'point')}</b> after{' '}
        <b>{counted(view.bounds, 'bound')}</b>. {army(enemyOf(attacker))} wins by preventing it.
      </p>
      {sides.map((side) => (
        <Letter key={side} view={view} side={side} />
      ))}
      {view.history && <p class="aside">{view.history}</p>}
    </Dialog>
  );
}
