import type { Company } from '../../api/company';
import type { AnyView } from '../../api/engine';
import { nation } from '../../game/sides';
import { listed, nameAt, ownSeat, seatOf } from './names';

const errands: Partial<Record<AnyView['phase'], string>> = {
  plan: ' to seal the orders',
  deployment: ' to deploy',
  movement: ' to move',
  fire: ' to answer a fire card',
};

type Moment = Pick<AnyView, 'game' | 'phase' | 'prompt' | 'winner'>;

/** Of another side only the commander is ever awaited, who on the table stands for all its people. */
function awaitedNames({ game }: Moment, company: Company): string {
  const names = company.awaited.map((id) => {
    const seat = seatOf(company, id);
    return seat && game === 'battle' && seat.side !== company.side ? nation[seat.side] : nameAt(company, id);
  });
  return listed(names);
}

/** The line that says what is wanted of this seat, or else for whom the game waits. */
export function wantedOf(view: Moment, company: Company): string {
  const { motion, awaited, your_turn, may_propose } = company;
  if (view.winner || awaited.length === 0) return view.prompt;
  if (your_turn) return motion ? `${nameAt(company, motion.seat)} asks for your consent.` : view.prompt;
  const names = awaitedNames(view, company);
  if (motion) return `Waiting for ${names} to agree or refuse.`;
  if (may_propose) return `${names} will decide. What do you advise?`;
  if (awaited.every((id) => seatOf(company, id)?.held === false)) return `Waiting for ${names}, who has yet to arrive.`;
  if (ownSeat(company)?.done) return `You are done. Waiting for ${names}.`;
  return `Waiting for ${names}${errands[view.phase] ?? ''}.`;
}

/** What heads the desk when this seat has a part in the decision. */
export function captionFor(company: Company | null | undefined): string | undefined {
  if (company?.your_turn) return 'Your turn';
  return company?.may_propose ? 'You advise' : undefined;
}
