import { expect, test } from 'vitest';
import type { BattleEntry, BattleView } from '../../api/battle';
import { onlyTeamMatesMoved } from './steady';

const moving = { decision: { kind: 'move', movers: [{ piece: 1 }] } } as BattleView;
const fords = (piece: number) => [
  { style: 'line', effects: [{ kind: 'obstacle', piece, passed: true }] } as BattleEntry,
];

test('a team-mate’s die is not played out over a player who is still moving, though their own is', () => {
  expect(onlyTeamMatesMoved(moving, moving, fords(2))).toBe(true);
  expect(onlyTeamMatesMoved(moving, moving, fords(1))).toBe(false);
});

test('a player who is only waiting sees everything played out', () => {
  const waiting = { decision: null } as BattleView;
  expect(onlyTeamMatesMoved(waiting, waiting, fords(2))).toBe(false);
});
