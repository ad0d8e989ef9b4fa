import type { Piece } from '../../api/battle';
import type { Company } from '../../api/company';
import { ownSeat } from '../seats/names';

export const settlesCards = (company: Company) => company.commander === company.you && !ownSeat(company)?.computer;

/** Standing orders, which need not wait for a turn. */
export function mayGiveOrders(company: Company, { side, brigade }: Pick<Piece, 'side' | 'brigade'>): boolean {
  const seat = ownSeat(company);
  return seat?.side === side && !seat.computer && (settlesCards(company) || seat.brigades.includes(brigade));
}
