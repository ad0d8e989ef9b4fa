import type { Channel, Company } from '../../api/company';
import { enemyOf, nation, national } from '../../game/sides';

export interface ChannelWords {
  /** What goes before "chat" in its name. */
  kind: string;
  heading: string;
  /** Who can read it. */
  readers: string;
  invitation: string;
  send: string;
  silence: string;
}

/** Spectators only read, and belong to no team. */
export const channelsOf = ({ side }: Company): Channel[] => (side ? ['team', 'all'] : ['all']);

export function wordsFor(channel: Channel, { side, seats }: Company): ChannelWords {
  if (channel === 'team' && side) {
    return {
      kind: 'Team',
      heading: `For ${national[side]} Eyes Only`,
      readers: 'Nobody but your own side can read this.',
      invitation: 'To your own side…',
      send: 'Whisper',
      silence: 'No secrets have been passed yet.',
    };
  }
  const enemy = side && seats.some((seat) => seat.side !== side) ? nation[enemyOf(side)] : null;
  return {
    kind: 'Open',
    heading: 'Table Talk',
    readers: enemy ? `Everyone reads this, and so does ${enemy}.` : 'Everyone reads this, spectators too.',
    invitation: enemy ? `${enemy} is listening…` : 'Aloud, to everyone…',
    send: 'Say to all',
    silence: 'The table is quiet.',
  };
}
