import type { Choice, Force, View } from '../../api/types';

/** Names the decision in hand. A shared game's revision also moves with every proposal, which changes no choice. */
export const occasionOf = ({ company, revision, step }: View) => (company ? `${company.edition} ${step}` : revision);

/** The forces that have something to decide. */
export const forcesToOrder = ({ forces, choices }: Pick<View, 'forces' | 'choices'>): Force[] =>
  forces.filter(({ id }) => choices.some(({ force }) => force === id));

/** The force that is being given orders: the player's pick while it still has a choice, or else the first that has. */
export function actingForce(view: Pick<View, 'forces' | 'choices'>, preferred: number | null): number | null {
  const candidates = forcesToOrder(view);
  return (candidates.find(({ id }) => id === preferred) ?? candidates[0])?.id ?? null;
}

export const choicesFor = (choices: Choice[], force: number | null) =>
  choices.filter((choice) => choice.force === null || choice.force === force);

const namesPlace = ['foothold', 'march', 'deploy', 'attack'];

/** The choices that a click on the chart can stand for. London's quarters share one spot, so none of them can. */
export function choicesOnChart(choices: Choice[]): Choice[] {
  const placed = choices.filter(({ kind, at, action }) => at && action && namesPlace.includes(kind));
  return placed.filter((choice) => placed.every((other) => other === choice || other.at?.join() !== choice.at?.join()));
}

const sameOdds = (one: Choice, other: Choice) =>
  one.table !== null && one.kind === other.kind && JSON.stringify(one.table) === JSON.stringify(other.table);

/** Neighbours that lead to the very same roll, such as attacks on London's quarters, so that it is shown once. */
export function groupedByOdds(choices: Choice[]): [Choice, ...Choice[]][] {
  const groups: [Choice, ...Choice[]][] = [];
  for (const choice of choices) {
    const last = groups.at(-1);
    if (last && sameOdds(last[0], choice) && last[0].detail === choice.detail) last.push(choice);
    else groups.push([choice]);
  }
  return groups;
}
