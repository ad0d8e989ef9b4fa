import type { Company } from '../../api/company';
import type { Action, PlanAction } from '../../api/types';
import type { Draft } from '../../campaign/orders/draft';
import { ownSeat } from '../seats/names';

/** Whether this seat has the say over a force, or with null over a decision that concerns no one force. */
export const hasTheSay = (company: Company, force: number | null) =>
  company.your_turn && (force === null || !company.may_propose || Boolean(ownSeat(company)?.forces.includes(force)));

export const forceOf = ({ force }: Action) => (typeof force === 'number' ? force : null);

/** An order if it is this seat's to give, and else a proposal. */
export const orderOrProposal = (company: Company | null, action: Action): Action =>
  !company || hasTheSay(company, forceOf(action)) ? action : { do: 'propose', action };

export const isPlan = (action: Action): action is PlanAction => action.do === 'plan';

export const draftOf = ({
  port,
  landing,
  commander,
  second,
  army,
  outline,
  objectives,
}: PlanAction): Partial<Draft> => ({
  port,
  landing: { point: landing },
  commander,
  second,
  army,
  outline,
  objectives: objectives.join(', '),
});
