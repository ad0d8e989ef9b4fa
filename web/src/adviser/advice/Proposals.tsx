import './Advice.css';
import type { Orders } from '../../campaign/orders/useOrders';
import { capitalised } from '../../ui/words';
import { Chance } from './Chance';
import type { Counsel } from './useCounsel';

const headings = {
  landing: 'The best beaches',
  march: 'The adviser would march to',
  deploy: 'The adviser would post at',
};

/** The adviser's own places, lettered as they are on the chart. */
export function Proposals({ counsel, orders }: { counsel: Counsel | null; orders: Orders }) {
  const proposals = counsel?.advice?.proposals ?? [];
  if (!counsel || !orders.pick || proposals.length === 0) return null;
  const heading = headings[orders.pick.kind];
  return (
    <div class="proposals" role="group" aria-label={heading}>
      <p class="caption">{heading}</p>
      {proposals.map((proposal, index) => (
        <button
          key={proposal.at.join()}
          type="button"
          class={orders.located?.at.join() === proposal.at.join() ? 'taken' : ''}
          onClick={() => counsel.follow(proposal)}
          onPointerEnter={() => orders.light(proposal.at)}
          onPointerLeave={() => orders.light(null)}
          onFocus={() => orders.light(proposal.at)}
          onBlur={() => orders.light(null)}
        >
          <i aria-hidden="true">{letterOf(index)}</i>
          <span>{capitalised(proposal.name)}</span>
          <Chance figure={proposal} />
        </button>
      ))}
    </div>
  );
}

export const letterOf = (index: number) => String.fromCharCode(65 + index);
