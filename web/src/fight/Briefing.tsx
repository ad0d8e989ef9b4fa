import './Briefing.css';
import type { ComponentChildren } from 'preact';
import type { BattleView, Table } from '../api/battle';
import type { BattlePreview, Contact, ContactAction, ContactRow, Fight } from '../api/contact';
import type { View } from '../api/types';
import { Opponents } from '../battle/start/Opponents';
import { sides } from '../game/sides';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { counted } from '../ui/words';
import { ExportScenario } from './ExportScenario';
import { OrderOfBattle } from './OrderOfBattle';
import { TablePlan } from './TablePlan';
import { Terms } from './Terms';
import { useOpponent } from './useOpponent';

interface Props {
  date: string;
  battle: Omit<BattlePreview, 'forces'> & Partial<Pick<BattlePreview, 'forces'>>;
  rows: ContactRow[];
  reached?: number;
  onClose: () => void;
  /** The foot of the paper, which stays in view. */
  children: ComponentChildren;
}

function Briefing({ date, battle, rows, reached, onClose, children }: Props) {
  return (
    <Dialog label="The briefing" class="fight-briefing" onClose={onClose}>
      <header>
        <p class="caption">
          {date} · {counted(battle.bounds, 'bound')}
        </p>
        <h2>{battle.title}</h2>
        <p class="aside">{battle.summary}</p>
      </header>
      <TablePlan table={battle.table} troops={battle} />
      <section class="fight-terms">
        <h3>How it will be judged</h3>
        <p>{battle.terms}</p>
        <Terms rows={rows} reached={reached} />
      </section>
      <div class="orders-of-battle">
        {sides.map((side) => (
          <OrderOfBattle
            key={side}
            troops={battle}
            side={side}
            attacks={side === battle.attacker}
            strength={battle.forces?.[side]}
          />
        ))}
      </div>
      <footer>{children}</footer>
    </Dialog>
  );
}

interface Offer {
  view: View;
  contact: Contact;
  battle: BattlePreview;
  act: (action: ContactAction) => void;
  onClose: () => void;
}

/** The battle on offer, to look over before the die is given up. */
export function ContactBriefing({ view, contact: { rows, opponents }, battle, act, onClose }: Offer) {
  const [opponent, setOpponent] = useOpponent('opponent', opponents);
  const againstComputer = view.company
    ? !view.company.seats.some(({ side }) => side === 'british')
    : view.players.british !== 'human';
  return (
    <Briefing date={view.date} battle={battle} rows={rows} onClose={onClose}>
      {againstComputer && (
        <Opponents legend="The British commander" opponents={opponents} chosen={opponent} onChoose={setOpponent} />
      )}
      <div class="buttons">
        <ExportScenario game={view.id} />
        <button class="button primary" onClick={() => act({ do: 'fight', ...(againstComputer && { opponent }) })}>
          <Icon name="attack" /> {view.company?.your_turn === false ? 'Propose to fight' : 'Take command'}
        </button>
      </div>
    </Briefing>
  );
}

interface Fighting {
  view: BattleView;
  fight: Fight;
  table: Table;
  onClose: () => void;
}

/** The same paper in mid-battle, with the troops and the terms as they stand. */
export function FightBriefing({ view, fight: { title, date, terms, rows, standing }, table, onClose }: Fighting) {
  const battle = { ...view, title, terms, table, summary: standing.sum };
  return (
    <Briefing date={date} battle={battle} rows={rows} reached={standing.row} onClose={onClose}>
      <div class="buttons">
        {view.step === view.steps && <ExportScenario game={view.id} />}
        <button class="button" onClick={onClose}>
          Back to the table
        </button>
      </div>
    </Briefing>
  );
}
