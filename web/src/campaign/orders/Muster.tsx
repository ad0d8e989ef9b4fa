import './Muster.css';
import { Star } from '../../adviser/advice/Chance';
import type { Counsel } from '../../adviser/advice/useCounsel';
import type { Force, View } from '../../api/types';
import { counted } from '../../ui/words';
import { FrenchFace, Ship, Wreck } from '../chart/Symbols';
import type { Orders } from './useOrders';

function Counter({ force }: { force: Force }) {
  return (
    <svg viewBox="-24 -18 48 36" aria-hidden="true">
      <FrenchFace units={force.regulars + force.irregulars} />
    </svg>
  );
}

function strengthOf({ regulars, irregulars, momentum, waiting, shipping }: Force): string {
  return [
    regulars > 0 && counted(regulars, 'regular'),
    irregulars > 0 && counted(irregulars, 'irregular'),
    momentum > 0 && `momentum +${momentum}`,
    shipping && 'has shipping',
    waiting && 'waiting',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Whose orders these are, when more than one force awaits them. */
export function ForceTabs({ orders, counsel }: { orders: Orders; counsel: Counsel | null }) {
  if (orders.forces.length < 2) return null;
  return (
    <div class="force-tabs" role="group" aria-label="Give orders to">
      {orders.forces.map((force) => (
        <button
          key={force.id}
          aria-pressed={force.id === orders.actingForce}
          onClick={() => orders.selectForce(force.id)}
        >
          <Counter force={force} />
          <span>
            <b>
              {force.general} {counsel?.bestForce === force.id && <Star />}
            </b>
            <small>{force.where}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

/** The state of every French force and squadron. */
export function Muster({ view }: { view: View }) {
  const squadrons = view.squadrons.filter(({ state }) => state !== 'landed');
  const { plan } = view;
  if (view.forces.length + squadrons.length === 0) return null;
  return (
    <ul class="muster" aria-label="French forces">
      {plan && (
        <li>
          <span>
            <span class="caption">{plan.army}</span>
            <small>
              From {plan.port} to {plan.landing}.
              {plan.objectives.length > 0 && ` Objectives: ${plan.objectives.join(', ')}.`}
            </small>
          </span>
        </li>
      )}
      {view.forces.map((force) => (
        <li key={force.id}>
          <Counter force={force} />
          <span>
            <b>{force.general}</b> {force.where}
            <small>{strengthOf(force)}</small>
          </span>
        </li>
      ))}
      {squadrons.map(({ id, general, state, status }) => (
        <li key={id}>
          <svg viewBox="-25 -34 50 42" aria-hidden="true">
            {state === 'lost' ? <Wreck /> : <Ship furled={state === 'in_port' || state === 'home'} />}
          </svg>
          <span>
            <b>{general}</b>
            <small>{status}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
