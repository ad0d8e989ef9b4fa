import type { Company, SeatId, SeatInGame } from '../../api/company';

export const seatOf = ({ seats }: Company, id: SeatId | null) => seats.find((seat) => seat.id === id);

export const ownSeat = (company: Company) => seatOf(company, company.you);

export const callSign = (seat: SeatInGame | undefined) => (seat ? seat.name || seat.title : 'Somebody');

export const nameAt = (company: Company, id: SeatId | null) => callSign(seatOf(company, id));

export const isTaken = ({ held, computer }: SeatInGame) => held || computer !== null;

/** The other people on this seat's side. */
export const teamMates = ({ seats, side, you }: Company) =>
  seats.filter((seat) => seat.side === side && seat.id !== you && seat.held);

export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

export type Bearing = 'awaited' | 'done' | 'computer' | 'empty' | 'here' | 'away';

/** The one thing most worth knowing of a seat. */
export function bearingOf({ awaited, here }: Company, seat: SeatInGame): Bearing {
  if (seat.computer !== null) return 'computer';
  if (!seat.held) return 'empty';
  if (awaited.includes(seat.id)) return 'awaited';
  if (seat.done) return 'done';
  return here.includes(seat.id) ? 'here' : 'away';
}

export function bearingInWords(company: Company, seat: SeatInGame): string {
  const away = company.here.includes(seat.id) ? '' : ', away';
  return {
    awaited: seat.id === company.you ? 'your turn' : `awaited${away}`,
    done: `done${away}`,
    computer: 'the computer',
    empty: company.awaited.includes(seat.id) ? 'yet to arrive' : 'empty',
    here: 'here',
    away: 'away',
  }[bearingOf(company, seat)];
}
