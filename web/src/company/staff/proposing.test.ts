import { expect, test } from 'vitest';
import { companyOf, seated } from '../seats/samples';
import { orderOrProposal } from './proposing';

const generals = [seated('french', 'Anna', { forces: [1] }), seated('second', 'Marc', { forces: [2] })];

test('a general orders his own force, and can only propose for the other', () => {
  const company = companyOf('second', generals, ['french', 'second'], { may_propose: true });
  const [own, other] = [2, 1].map((force) => orderOrProposal(company, { do: 'attack', force }));
  expect(own).toEqual({ do: 'attack', force: 2 });
  expect(other).toEqual({ do: 'propose', action: { do: 'attack', force: 1 } });
});

test('out of turn every choice is a proposal', () => {
  const company = companyOf('second', generals, ['french'], { may_propose: true });
  expect(orderOrProposal(company, { do: 'stay_home' })).toEqual({ do: 'propose', action: { do: 'stay_home' } });
});
