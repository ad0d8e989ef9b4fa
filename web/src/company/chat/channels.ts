import type { Channel, Company } from '../../api/company';
import { enemyOf, nation, national } from '../../game/sides';

export interface ChannelWords {
  /** Of its button and its paper. */
  name: string;
  short: string;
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
      name: 'Team chat',
      short: 'Team',
      heading: `For ${national[side]} Eyes Only`,
      readers: 'Nobody but your own side can read this.',
      invitation: 'A word to your own side…',
      send: 'Whisper',
      silence: 'No secrets have been passed yet.',
    };
  }
  const enemy = side && seats.some((seat) => seat.side !== side) ? nation[enemyOf(side)] : null;
  return {
    name: 'Open chat',
    short: 'All',
    heading: 'Table Talk',
    readers: enemy ? `Everyone reads this, and so does ${enemy}.` : 'Everyone reads this, spectators too.',
    invitation: enemy ? `Aloud, in ${enemy}’s hearing…` : 'Aloud, to everyone…',
    send: 'Say to all',
    silence: 'The table is quiet.',
  };
}
