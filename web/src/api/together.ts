import type { Access, Link, Lobby, NewLobby, Pointing, Say, SeatId, Sharing, Summons } from './company';
import type { NewGameWithFights } from './contact';
import { get, parse, post } from './engine';
import type { SeatKey } from './keys';
import { send } from './transport';

const seatPath = (id: string, seat: SeatId) => `games/${id}/seats/${seat}`;

/** The routes that only shared games have. */
export const together = {
  access: () => get<Access>('access'),
  accessWith: (key: string) => parse<Access>(send('GET', 'access', undefined, undefined, key)),

  start: (game: NewGameWithFights, shared: Sharing) => post<NewLobby>('games', { ...game, shared }),
  lobby: (id: string) => get<Lobby>(`games/${id}/seats`),
  issue: (id: string, seat: SeatId) => post<Link>(`${seatPath(id, seat)}/link`, {}),
  revoke: (id: string, seat: SeatId) => parse<Lobby>(send('DELETE', `${seatPath(id, seat)}/link`)),
  handOver: (id: string, seat: SeatId, opponent: string | null) =>
    post<Lobby>(`${seatPath(id, seat)}/computer`, { opponent }),

  link: ({ id, key }: SeatKey) => parse<Link>(send('GET', `games/${id}/link`, undefined, undefined, key)),
  summonses: async (seats: SeatKey[]) =>
    (await post<{ seats: Summons[] }>('waiting', { seats: seats.map(({ id, key }) => ({ id, key })) })).seats,
  say: (id: string, line: Say) => post<object>(`games/${id}/chat`, line),
  point: (id: string, pointing: Pointing) => post<object>(`games/${id}/point`, pointing),
};
