import type { Company } from '../../api/company';
import type { AnyView } from '../../api/engine';
import { nation } from '../../game/sides';
import { isAwaited, listed, nameAt, ownSeat, seatOf } from './names';

const errands: Partial<Record<AnyView['phase'], string>> = {
  plan: ' to seal the orders',
  deployment: ' to deploy',
  movement: ' to move',
  fire: ' to answer a fire card',
};

type Moment = Pick<AnyView, 'phase' | 'prompt' | 'winner'>;

function awaitedNames(company: Company): string {
  const names = company.awaited.map((id) => {
    const seat = seatOf(company, id);
    return seat && !isAwaited(company, seat) ? nation[seat.side] : nameAt(company, id);
  });
  return listed(names);
}

/** The line that says what is wanted of this seat, or else for whom the game waits. */
export function wantedOf(view: Moment, company: Company): string {
  const { motion, awaited, your_turn, may_propose } = company;
  if (view.winner || awaited.length === 0) return view.prompt;
  if (your_turn) return motion ? `${nameAt(company, motion.seat)} asks for your consent.` : view.prompt;
  const names = awaitedNames(company);
  if (motion) return `Waiting for ${names} to agree or refuse.`;
  if (company.proposals.some(({ seat }) => seat === company.you)) return `You have advised. ${names} will decide.`;
  if (may_propose) return `${names} will decide. What do you advise?`;
  if (company.seats.some((seat) => !seat.held && isAwaited(company, seat)))
    return `Waiting for ${names}, who has yet to arrive.`;
  if (ownSeat(company)?.done) return `You are done. Waiting for ${names}.`;
  return `Waiting for ${names}${errands[view.phase] ?? ''}.`;
}

/** What heads the desk when this seat has a part in the decision. */
export function captionFor(company: Company | null | undefined): string | undefined {
  if (company?.your_turn) return 'Your turn';
  return company?.may_propose ? 'You advise' : undefined;
}
