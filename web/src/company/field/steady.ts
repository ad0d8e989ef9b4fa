// A team-mate's move brings a new view, which must not upset what this player has in hand.
import { useMemo } from 'preact/hooks';
import type { BattleEntry, BattleView, Decision } from '../../api/battle';
import type { Company } from '../../api/company';
import { ownSeat } from '../seats/names';

/** The decision, as the same object for as long as it says the same, and a name for that spell. */
export function useSteadyDecision(view: BattleView, company: Company | null): [Decision | null, string | number] {
  const occasion = useMemo(
    () => (company ? JSON.stringify([view.bound, view.active, view.deck, view.decision]) : view.revision),
    [view],
  );
  return [useMemo(() => view.decision, [company ? occasion : view]), occasion];
}

const moversOf = ({ decision }: BattleView) => (decision && 'movers' in decision ? decision.movers : null);

/** Whether the news is only of other people's pieces, in a phase that this player is still moving in. */
export function onlyTeamMatesMoved(before: BattleView, after: BattleView, news: BattleEntry[]): boolean {
  const movers = moversOf(before);
  if (!movers || !moversOf(after) || news.some(({ style }) => style === 'heading')) return false;
  const effects = news.flatMap((entry) => entry.effects);
  return !effects.some((effect) => 'piece' in effect && movers.some(({ piece }) => piece === effect.piece));
}

/** The brigades that this seat leads, and its team-mates'. Null for one who has the whole side in hand. */
export function brigadesApart(company: Company | null): { own: number[]; others: number[] } | null {
  const seat = company && ownSeat(company);
  if (!seat) return null;
  const others = company.seats.flatMap((other) => (other.side === seat.side && other !== seat ? other.brigades : []));
  return others.length > 0 || company.commander !== seat.id ? { own: seat.brigades, others } : null;
}
