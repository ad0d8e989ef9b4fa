import '../game/Choice.css';
import './ContactPanel.css';
import type { Piece } from '../api/battle';
import type { BattlePreview, Contact, ContactAction } from '../api/contact';
import type { Action, RollAction, Side, View } from '../api/types';
import { Command } from '../battle/orders/Command';
import { TableSketch } from '../battle/table/TableSketch';
import { occasionOf } from '../campaign/orders/choices';
import { Flag } from '../game/Flag';
import { RollPanel } from '../game/RollPanel';
import { nation, sides } from '../game/sides';
import { Icon } from '../ui/Icon';
import { useShortcuts } from '../ui/useShortcuts';
import { useStateFor } from '../ui/useStateFor';
import { counted } from '../ui/words';
import { ContactBriefing } from './Briefing';
import { ResultDialog } from './ResultDialog';
import { Terms } from './Terms';

function strengthOf({ pieces }: BattlePreview, side: Side): string {
  const count = (kind: Piece['kind']) => pieces.filter((piece) => piece.side === side && piece.kind === kind).length;
  return counted(count('battalion'), 'battalion') + (count('battery') > 0 ? ', with guns' : '');
}

function Challenge({ battle, onPress }: { battle: BattlePreview; onPress: () => void }) {
  useShortcuts((key) => (key.toLowerCase() === 'f' ? onPress : undefined));
  return (
    <button class="choice challenge" aria-keyshortcuts="F" onClick={onPress}>
      <span class="challenge-picture">
        <TableSketch table={battle.table} />
      </span>
      <span class="choice-heading">
        <b>Fight it on the table</b> <kbd aria-hidden="true">F</kbd>
      </span>
      {sides.map((side) => (
        <span key={side} class="choice-detail">
          <svg viewBox="0 0 60 40" role="img" aria-label={nation[side]}>
            <Flag side={side} />
          </svg>
          {strengthOf(battle, side)}
        </span>
      ))}
    </button>
  );
}

interface Props {
  view: View;
  contact: Contact;
  /** The fight is a team-mate's to settle. */
  proposing: boolean;
  /** Plays each action in turn. */
  act: (...actions: Action[]) => void;
}

/** The die, and the other ways to settle a fight. */
export function ContactPanel({ view, contact, proposing, act }: Props) {
  const { kind, battle, no_battle, rows } = contact;
  const [paper, open] = useStateFor<'briefing' | 'result' | null>(occasionOf(view), null);
  const close = () => open(null);
  const settle = (action: ContactAction) => {
    close();
    act(action);
  };
  const cast = (roll: RollAction) => act({ do: 'take_die' }, ...(roll.die === undefined ? [] : [roll]));

  const otherWays = (
    <div class="other-ways" role="group" aria-label="In place of the die">
      {view.roll && <p class="caption">or, in place of the die</p>}
      {battle && <Challenge battle={battle} onPress={() => open('briefing')} />}
      {no_battle && <p class="aside">{no_battle}</p>}
      <div class="buttons even">
        {battle && (
          <Command
            shortcut="C"
            title="The computer fights both sides, at once"
            onPress={() => settle({ do: 'computer_fights' })}
          >
            Let the computer fight
          </Command>
        )}
        <Command shortcut="E" title="From a game on your own table" onPress={() => open('result')}>
          {kind === 'sea' && <Icon name="sail" />} {kind === 'sea' ? 'Enter a naval game’s result' : 'Enter a result'}
        </Command>
      </div>
    </div>
  );
  return (
    <>
      {view.roll ? (
        <RollPanel roll={view.roll} dice={view.dice} onRoll={cast} words={proposing ? 'Propose the die' : undefined}>
          {otherWays}
        </RollPanel>
      ) : (
        <>
          {otherWays}
          <Command shortcut="S" onPress={() => settle({ do: 'submit' })}>
            <Icon name="flag" /> Surrender
          </Command>
          {battle && <Terms rows={rows} />}
        </>
      )}
      {paper === 'briefing' && battle && (
        <ContactBriefing view={view} contact={contact} battle={battle} act={settle} onClose={close} />
      )}
      {paper === 'result' && <ResultDialog game={view.id} contact={contact} act={settle} onClose={close} />}
    </>
  );
}
