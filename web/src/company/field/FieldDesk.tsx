import './Commands.css';
import type { BattleView } from '../../api/battle';
import type { Company } from '../../api/company';
import type { TableView } from '../../api/engine';
import type { Action } from '../../api/types';
import { Command } from '../../battle/orders/Command';
import { OrderField } from '../../battle/orders/UnitCard';
import { ignoreRepeatedPresses } from '../../ui/repeatedPresses';
import { Deputised } from '../seats/Waiting';
import { nameAt, ownSeat } from '../seats/names';
import { Commands } from './Commands';
import { mayGiveOrders, settlesCards } from './powers';

interface Props {
  company: Company;
  send: (action: Action) => void;
}

/** Each brigade's orders for the fire cards, laid out for a player who is waiting, and may soon be away. */
function StandingOrders({ view, company, send }: Props & { view: BattleView }) {
  const fighting = view.pieces.filter(({ kind, lost }) => kind !== 'brigadier' && !lost);
  const enemies = fighting.filter(({ side, stance }) => side !== company.side && stance);
  const brigades = view.brigades
    .map(({ id, name }) => ({
      id,
      name,
      units: fighting.filter((unit) => unit.brigade === id && mayGiveOrders(company, unit)),
    }))
    .filter(({ units }) => units.length > 0);
  return brigades.length === 0 ? null : (
    <section class="orders-left" aria-label="Standing orders" data-keeps-focus>
      <h3>Standing orders</h3>
      <p class="aside">
        {settlesCards(company)
          ? 'Untick “Ask me at each fire card”, and these answer every card while you are away.'
          : `${nameAt(company, company.commander)} settles the fire cards, and starts from these.`}
      </p>
      {brigades.map(({ id, name, units }) => (
        <OrderField key={id} label={name} units={units} enemies={enemies} act={send} />
      ))}
    </section>
  );
}

/** What a battle's desk gains in a shared game. */
export function FieldDesk({ view, company, send }: Props & { view: TableView }) {
  return (
    <>
      <Deputised company={company} send={send} />
      <Commands view={view} company={company} send={send} />
      {!company.your_turn && <StandingOrders view={view} company={company} send={send} />}
    </>
  );
}

/** Takes back "done". It can be done for as long as a team-mate is still deciding. */
export function Resume({ company, send }: Props) {
  const seat = ownSeat(company);
  return seat?.done && !seat.computer ? (
    // It appears where "done" was pressed, perhaps twice.
    <div class="buttons even" {...ignoreRepeatedPresses}>
      <Command shortcut="R" onPress={() => send({ do: 'resume' })}>
        I have not finished after all
      </Command>
    </div>
  ) : null;
}
