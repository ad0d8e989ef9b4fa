import type { BattleView } from '../api/battle';
import type { Side } from '../api/types';
import { Facing } from '../battle/sheets/Facing';
import { nameOf, pieceOf } from '../battle/words';
import { Flag } from '../game/Flag';
import { nation } from '../game/sides';

interface Props {
  troops: Pick<BattleView, 'brigades' | 'pieces'>;
  side: Side;
  attacks: boolean;
  /** "6 battalions and 1 battery" */
  strength?: string;
}

export function OrderOfBattle({ troops, side, attacks, strength }: Props) {
  return (
    <section class={`order-of-battle ${side}`} aria-label={`${nation[side]}’s order of battle`}>
      <h3>
        <svg viewBox="0 0 60 40" aria-hidden="true">
          <Flag side={side} />
        </svg>
        {nation[side]} {attacks ? 'attacks' : 'defends'}
      </h3>
      {strength && <p class="aside">{strength}</p>}
      {troops.brigades
        .filter((brigade) => brigade.side === side)
        .map((brigade) => (
          <dl key={brigade.id}>
            <dt>
              <Facing brigade={brigade} /> <b>{nameOf(troops, brigade.brigadier)}</b>
              <span class="level" title="His level, which his units add to their morale">
                {pieceOf(troops, brigade.brigadier)?.level}
              </span>
            </dt>
            {brigade.units
              .flatMap((unit) => pieceOf(troops, unit) ?? [])
              .map(({ id, name, kind, grade, level, lost }) => (
                <dd key={id}>
                  {name}{' '}
                  {kind === 'battalion' && grade !== 'line' && !name.toLowerCase().includes(grade) && <i>{grade}</i>}
                  <span class="level" title="Its morale level">
                    {lost ? 'lost' : level}
                  </span>
                </dd>
              ))}
          </dl>
        ))}
    </section>
  );
}
