import '../game/Gazette.css';
import './Verdict.css';
import type { BattleView } from '../api/battle';
import type { Aftermath, Fight } from '../api/contact';
import { Command } from '../battle/orders/Command';
import { Battlefield } from '../battle/review/Battlefield';
import { Returns } from '../battle/review/Report';
import type { OpenGame, Session } from '../game/session';
import { Dialog } from '../ui/Dialog';
import { useRemembered } from '../ui/useRemembered';
import { Terms } from './Terms';

export function BackToChart({ session }: { session: Session }) {
  const [quick] = useRemembered('quick');
  return (
    <Command shortcut="Enter" class="primary" onPress={() => void session.act({ do: 'carry_on' }, quick)}>
      Back to the chart
    </Command>
  );
}

interface Props extends OpenGame<BattleView> {
  fight: Fight;
  aftermath: Aftermath;
  onClose: () => void;
}

/** What a campaign's battle came to, and the row that it gives. */
export function Verdict({ view, session, step, fight, aftermath, onClose }: Props) {
  const row = fight.rows[aftermath.row];
  if (!row) return null;
  return (
    <Dialog label="The verdict" class={`gazette verdict ${row.tone}`} onClose={onClose}>
      <p class="gazette-name">Dispatch from the Field</p>
      <p class="gazette-dateline caption">
        <span>{fight.title}</span>
        <span>{fight.date}</span>
      </p>
      <Battlefield winner={aftermath.winner} />
      <h2>{row.result}</h2>
      <p>{aftermath.account}</p>
      <Terms rows={fight.rows} reached={aftermath.row} />
      {view.ending && (
        <details>
          <summary>The brigades&rsquo; returns</summary>
          <Returns view={view} ending={view.ending} />
        </details>
      )}
      <div class="buttons">
        <button class="button" onClick={onClose}>
          Look over the field
        </button>
        {step === null && view.company?.your_turn !== false && <BackToChart session={session} />}
      </div>
    </Dialog>
  );
}
