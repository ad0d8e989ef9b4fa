import './HandOver.css';
import { useState } from 'preact/hooks';
import type { Side } from '../api/types';
import { type Opponent, Opponents } from '../battle/start/Opponents';
import type { Session } from '../game/session';
import { nation } from '../game/sides';
import { Dialog } from '../ui/Dialog';
import { useOpponent } from './useOpponent';

interface Props {
  opponents: Opponent[];
  side: Side;
  session: Session;
}

export function HandOver({ opponents, side, session }: Props) {
  const [asking, ask] = useState(false);
  const [deputy, setDeputy] = useOpponent('deputy', opponents);
  const handOver = () => {
    ask(false);
    void session.act({ do: 'hand_over', to: deputy }, true);
  };
  return (
    <>
      <button class="link hand-over" onClick={() => ask(true)}>
        Leave the rest to the computer
      </button>
      {asking && (
        <Dialog label="Hand over command" onClose={() => ask(false)}>
          <h2>Hand over command?</h2>
          <p>The computer will fight the rest of this battle for {nation[side]}. The campaign stays yours.</p>
          <Opponents legend="Your deputy" opponents={opponents} chosen={deputy} onChoose={setDeputy} />
          <div class="buttons even">
            <button class="button" onClick={() => ask(false)}>
              Keep command
            </button>
            <button class={`button primary ${side}`} onClick={handOver}>
              Hand over
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
