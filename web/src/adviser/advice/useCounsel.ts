import { adviser, type Figure, type Proposal } from '../../api/adviser';
import type { Patience } from '../../api/transport';
import type { Action, Choice, Located, View } from '../../api/types';
import type { Orders } from '../../campaign/orders/useOrders';
import { useAsked } from '../useAsked';

export type Counsel = NonNullable<ReturnType<typeof useCounsel>>;

function useChance(game: string, action: Action | null, occasion: string): number | null {
  const weigh = async (patience: Patience) => action && (await adviser.weigh(game, action, patience)).chance;
  return useAsked(action && JSON.stringify(action), weigh, occasion).answer;
}

/** The adviser's figures for the decision in the making, or null while he is not wanted. */
export function useCounsel(view: View, orders: Orders, act: (action: Action) => void, wanted: boolean) {
  const { id, revision } = view;
  const { draft, pick } = orders;
  const generals = draft && { commander: draft.commander, second: draft.second };
  const landing = pick?.kind === 'landing' ? { ...pick.action, ...generals } : null;
  // No figure outlives its revision: at a shared screen the next person to look may be the enemy.
  const occasion = `${revision} ${landing?.do ?? ''}`;
  const asked = useAsked(
    wanted ? JSON.stringify(landing) : null,
    (patience) => adviser.advice(id, landing, patience),
    occasion,
  );
  const advice = asked.answer?.revision === revision ? asked.answer : null;

  const actionAt = (place: Located | null) => advice && place && { ...place.action, ...generals };
  const located = useChance(id, actionAt(orders.located), occasion);
  const hovered = useChance(id, actionAt(orders.hovered), occasion);
  if (!wanted) return null;

  return {
    advice,
    thinking: asked.thinking,
    problem: asked.problem,
    /** The chances of the place on the form, and of the one under the pointer. */
    located,
    hovered: hovered === null ? undefined : { chance: hovered, best: false },
    figureOf: (choice: Choice): Figure | undefined => advice?.choices[view.choices.indexOf(choice)],
    bestForce: view.choices.find((_, index) => advice?.choices[index]?.best)?.force,
    /** A voyage is looked over before it is ordered, as when its beach is clicked. */
    follow: ({ at, action }: Proposal) => (landing ? orders.setPlace({ point: at }) : act(action)),
  };
}
