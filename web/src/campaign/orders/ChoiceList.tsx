import '../../game/Choice.css';
import type { ComponentChildren } from 'preact';
import { Chance } from '../../adviser/advice/Chance';
import type { Counsel } from '../../adviser/advice/useCounsel';
import type { Choice } from '../../api/types';
import { Modifiers, OddsBar } from '../../game/OddsTable';
import { Icon } from '../../ui/Icon';
import { useShortcuts } from '../../ui/useShortcuts';
import { groupedByOdds } from './choices';
import type { Orders } from './useOrders';

const keyedChoices = 9;

interface Props {
  orders: Orders;
  counsel: Counsel | null;
}

function Prospects({ choice: { detail, table } }: { choice: Choice }) {
  return (
    <>
      <span class="choice-detail">
        {detail} {table && <Modifiers table={table} />}
      </span>
      {table && <OddsBar table={table} />}
    </>
  );
}

function ChoiceButton({ choice, orders, counsel, children }: Props & { choice: Choice; children?: ComponentChildren }) {
  const { kind, label, at } = choice;
  const number = orders.choices.indexOf(choice) + 1;
  const shortcut = number <= keyedChoices ? String(number) : undefined;
  return (
    <button
      class="choice"
      data-kind={kind}
      aria-keyshortcuts={shortcut}
      onClick={() => orders.choose(choice)}
      onPointerEnter={() => orders.light(at)}
      onPointerLeave={() => orders.light(null)}
      onFocus={() => orders.light(at)}
      onBlur={() => orders.light(null)}
    >
      <span class="choice-heading">
        <Icon name={kind} />
        <b>{label}</b>
        <Chance figure={counsel?.figureOf(choice)} />
        {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
      </span>
      {children}
    </button>
  );
}

export function ChoiceList({ orders, counsel }: Props) {
  useShortcuts((key) => {
    const choice = /^[1-9]$/.test(key) ? orders.choices[Number(key) - 1] : undefined;
    return choice && (() => orders.choose(choice));
  });
  return (
    <div class="choices">
      {groupedByOdds(orders.choices).map((group) => {
        const [first] = group;
        const key = `${first.force ?? ''} ${first.label}`;
        return group.length === 1 ? (
          <ChoiceButton key={key} choice={first} orders={orders} counsel={counsel}>
            <Prospects choice={first} />
          </ChoiceButton>
        ) : (
          <div key={key} class="choice-group" role="group" aria-label={first.table?.title}>
            {group.map((choice) => (
              <ChoiceButton key={choice.label} choice={choice} orders={orders} counsel={counsel} />
            ))}
            <Prospects choice={first} />
          </div>
        );
      })}
    </div>
  );
}
