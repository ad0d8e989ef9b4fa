import type { FireDecision, PieceId, Shot, ShotOption } from '../../api/battle';

/** A player's answer to a fire card, while it is being made up. */
export interface FirePlan {
  /** The first chosen first. */
  brigades: number[];
  /** Where it differs from a unit's best shot. Null holds its fire. */
  targets: Record<PieceId, PieceId | null>;
}

export interface Card {
  decision: FireDecision;
  brigadeOf: (unit: PieceId) => number;
}

export function suggestedPlan({ decision: { suggested, firers }, brigadeOf }: Card): FirePlan {
  const brigades = [...new Set(suggested.map(({ unit }) => brigadeOf(unit)))];
  const targets = firers
    .filter(({ unit }) => brigades.includes(brigadeOf(unit)))
    .map(({ unit }) => [unit, suggested.find((shot) => shot.unit === unit)?.target ?? null] as const);
  return { brigades, targets: Object.fromEntries(targets) };
}

/** On a full card, the brigade that was chosen first makes room. */
export function withBrigade({ decision }: Card, plan: FirePlan, brigade: number): FirePlan {
  if (plan.brigades.includes(brigade)) return plan;
  return { ...plan, brigades: [...plan.brigades, brigade].slice(-(decision.brigades ?? Infinity)) };
}

export const withoutBrigade = (plan: FirePlan, brigade: number): FirePlan => ({
  ...plan,
  brigades: plan.brigades.filter((other) => other !== brigade),
});

export function aimed(card: Card, plan: FirePlan, unit: PieceId, target: PieceId | null): FirePlan {
  const { brigades } = target === null ? plan : withBrigade(card, plan, card.brigadeOf(unit));
  return { brigades, targets: { ...plan.targets, [unit]: target } };
}

/** The shot that a firer takes if its brigade is chosen. */
export function aimOf(plan: FirePlan, { unit, options, best }: FireDecision['firers'][number]): ShotOption | undefined {
  const wanted = unit in plan.targets ? plan.targets[unit] : best;
  return options.find(({ target }) => target === wanted);
}

export function shotsOf({ decision, brigadeOf }: Card, plan: FirePlan): (Shot & ShotOption)[] {
  return decision.firers.flatMap((firer) => {
    const option = plan.brigades.includes(brigadeOf(firer.unit)) ? aimOf(plan, firer) : undefined;
    return option ? [{ unit: firer.unit, ...option }] : [];
  });
}
