import { expect, test } from 'vitest';
import { sitAt } from './api/keys';
import { gameHash, parseRoute, startHash } from './route';

test('a game and its step survive the address bar', () => {
  expect(parseRoute(gameHash('k3x-9'))).toEqual({ game: 'k3x-9', step: null });
  expect(parseRoute(gameHash('7', 0))).toEqual({ game: '7', step: 0 });
});

test.each(['', startHash, '#/game/', '#/game/../catalogue', '#/game/7?step=-1'])('"%s" is the start page', (hash) => {
  expect(parseRoute(hash).game).toBeNull();
});

test('a seat keeps its key through a review of its own game, and lends it to no other', () => {
  sitAt({ id: '7', key: 'a-b_c' });
  expect(parseRoute(gameHash('7', 3))).toEqual({ game: '7', step: 3, key: 'a-b_c' });
  expect(gameHash('8')).toBe('#/game/8');
  sitAt(null);
});

test('a seat’s link that was cut short is still a seat’s, so that the page can say so', () => {
  expect(parseRoute('#/seat/7')).toEqual({ game: '7', step: null, key: '' });
});
