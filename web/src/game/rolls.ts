import type { CampaignViewWithFights } from '../api/contact';
import type { ChronicleEntry, RollMade, RollTable } from '../api/types';

/** It may tell of a fight that took the place of a roll. */
export type CampaignEntry = CampaignViewWithFights['chronicle'][number];

export const faces = [1, 2, 3, 4, 5, 6];

export const rollsIn = (entries: ChronicleEntry[]): RollMade[] => entries.flatMap((entry) => entry.roll ?? []);

export const netModifier = (table: RollTable) => table.modifiers.reduce((sum, { amount }) => sum + amount, 0);

/** "Rolled 4 − 1 = 3". A score is not always the sum, for a table has ends and a rule may overrule it. */
export function arithmetic(roll: RollMade): string {
  const net = netModifier(roll.table);
  const sum = net === 0 ? `${roll.die}` : `${roll.die} ${net < 0 ? '−' : '+'} ${Math.abs(net)}`;
  if (roll.die + net !== roll.score) return `Rolled ${sum}, read as ${roll.score}`;
  return net === 0 ? `Rolled ${sum}` : `Rolled ${sum} = ${roll.score}`;
}

/** What a screen reader says of new entries. */
export function announcement(entries: ChronicleEntry[]): string {
  return entries
    .map(({ roll, text }) => (roll ? `Roll ${roll.number}, ${roll.table.title}. ${arithmetic(roll)}. ${text}` : text))
    .join(' ');
}

const longestBeatMs = 480;
const longestRunMs = 2600;

/** How long each of a run of rolls stays in the tray. */
export const beatMs = (rolls: number) => Math.min(longestBeatMs, longestRunMs / Math.max(1, rolls));
