import './Roll.css';
import type { SeatInGame } from '../../api/company';
import type { AnyView } from '../../api/engine';
import { Dialog } from '../../ui/Dialog';
import { Cameo } from './Cameo';
import { NameForm } from './NameForm';

function dutiesOf({ role, side }: SeatInGame, view: AnyView): string {
  if (role === 'troops')
    return 'You move your own brigades and declare their charges, while your team-mates do the same with theirs.';
  if (role === 'staff')
    return 'Study the chart and propose plans. Your commander sees them there, and has the last word.';
  if (role === 'second')
    return 'You advise the commander by proposing plans. Should you land apart, your force is yours to command.';
  if (view.game === 'battle' && !view.fight)
    return 'You settle your side’s fire cards, and lead every brigade that has no player of its own.';
  return side === 'french'
    ? 'The expedition is yours. Your officers may propose plans, but it is you who seal the orders.'
    : 'The French are coming, and will not say where. Post your forces, and hold London.';
}

interface Props {
  view: AnyView;
  seat: SeatInGame;
  onName: (name: string) => void;
  onClose: () => void;
}

/** What a newcomer to a seat is handed. */
export function Commission({ view, seat, onName, onClose }: Props) {
  const french = seat.side === 'french';
  return (
    <Dialog label="Your commission" class={`warrant ${seat.side}`} onClose={onClose}>
      <p class="caption">{french ? 'In the name of the Republic' : 'By His Majesty’s command'}</p>
      <Cameo seat={seat} />
      <h2>{seat.title}</h2>
      <p class="aside">Your seat in {view.title}</p>
      <p>{dutiesOf(seat, view)}</p>
      <NameForm
        seat={seat}
        button={{ words: 'Take my seat', class: `primary ${seat.side}` }}
        onName={(name) => {
          if (name) onName(name);
          onClose();
        }}
      />
    </Dialog>
  );
}
