import type { Lobby, SeatCard, SeatId } from '../../api/company';
import type { Side } from '../../api/types';

export const spectators = 'spectator';

export function sideOfSeat(seat: SeatId): Side | null {
  if (seat === spectators) return null;
  return seat.startsWith('british') ? 'british' : 'french';
}

export const letterheads: Record<Side, { state: string; motto: string }> = {
  french: { state: 'République Française', motto: 'Liberté · Égalité' },
  british: { state: 'George the Third', motto: 'Dieu et mon droit' },
};

/** What a commission calls its bearer to, and what that means at the table. */
export function termsOf({ side, role }: SeatCard, game: Lobby['game']): { calling: string; duty: string } {
  const authority = side === 'french' ? 'The Executive Directory' : 'His Majesty';
  if (role === 'troops')
    return { calling: 'The bearer is to lead', duty: 'Moves these troops while the rest of the side moves theirs.' };
  if (role === 'staff') return { calling: 'The bearer is to serve as', duty: 'Proposes plans on the chart.' };
  if (role === 'second')
    return {
      calling: 'The bearer is the second in command,',
      duty: 'Proposes plans, and leads a force that lands apart.',
    };
  if (game === 'battle') {
    const duty = 'Settles the fire cards, and leads all the troops that nobody else does.';
    return { calling: `${authority} gives the bearer command in the field, as`, duty };
  }
  return side === 'french'
    ? {
        calling: `${authority} gives the bearer command of the expedition, as`,
        duty: 'Settles the plan, and leads the army ashore.',
      }
    : {
        calling: `${authority} entrusts to the bearer the defence of`,
        duty: 'Posts the regiments, without sight of the French plan.',
      };
}

export function whoHasCome({ held, name, computer }: SeatCard, linked: boolean, mine: boolean): string {
  if (computer !== null) return `Played by the computer (${computer})`;
  if (held && mine) return 'Taken up by you';
  if (held) return name === '' ? 'Taken up' : `Taken up by ${name}`;
  return linked ? 'Nobody has come yet' : 'Revoked';
}
