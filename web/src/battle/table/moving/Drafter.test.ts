import { expect, test } from 'vitest';
import type { BattleAction, Fitted } from '../../../api/battle';
import { Refusal } from '../../../api/errors';
import { type Draft, draftFor } from './draft';
import { Drafter } from './Drafter';

const north = (length: number): Draft => ({ ...draftFor(1, false), shift: [0, length] });
const moveBy = ({ shift }: Draft): BattleAction => ({ do: 'move', moves: [{ piece: 1, at: shift }] });
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** An umpire who answers only when told to. */
function stage(act: () => Promise<void> = () => Promise.resolve()) {
  const asked: number[] = [];
  const done: BattleAction[] = [];
  let reply: ((changes: Partial<Fitted>) => void) | undefined;
  const fit = (draft: Draft) =>
    new Promise<Fitted>((resolve) => {
      asked.push(draft.shift[1]);
      reply = (changes) => resolve({ action: moveBy(draft), moves: [], limit: '', notes: [], ...changes });
    });
  const record = (action: BattleAction) => {
    done.push(action);
    return act();
  };
  const answer = async (changes: Partial<Fitted> = {}) => {
    await settle();
    reply?.(changes);
    await settle();
  };
  return { drafter: new Drafter({ fit, act: record }, () => undefined), asked, done, answer };
}

test('while one question is out, only the latest draft waits its turn', async () => {
  const { drafter, asked, answer } = stage();
  drafter.propose(north(100));
  await settle();
  for (const length of [200, 300, 400]) drafter.propose(north(length));
  await settle();
  expect(asked).toEqual([100]);
  await answer();
  expect(drafter.fitted?.action).toEqual(moveBy(north(100)));
  expect(asked).toEqual([100, 400]);
});

test('the move made is the fit of where the hand let go, not of the last ghost', async () => {
  const { drafter, done, answer } = stage();
  drafter.propose(north(100));
  await answer();
  drafter.commit(north(700));
  expect(drafter.isCommitting).toBe(true);
  await answer();
  expect(done).toEqual([moveBy(north(700))]);
  expect(drafter.isCommitting).toBe(false);
});

test('an answer that arrives after a cancel raises no ghost', async () => {
  const { drafter, answer } = stage();
  drafter.propose(north(100));
  await settle();
  drafter.cancel();
  await answer();
  expect(drafter.fitted).toBeNull();
});

test('a refused move is not made, and keeps its reason', async () => {
  const { drafter, done, answer } = stage();
  drafter.commit(north(100));
  await answer({ action: null, limit: 'It has no move left.' });
  expect(done).toEqual([]);
  expect(drafter.outcome?.limit).toBe('It has no move left.');
});

test('a failure is put in words, and does not hold up the next move', async () => {
  const { drafter, asked, answer } = stage(() => Promise.reject(new Refusal('the game has moved on', 409)));
  drafter.commit(north(100));
  await answer();
  expect(drafter.outcome?.limit).toBe('The game has moved on.');
  drafter.propose(north(200));
  await settle();
  expect(asked).toEqual([100, 200]);
});
