import './Standing.css';
import type { Table } from '../../api/battle';
import type { TableView } from '../../api/engine';
import { Flag } from '../../game/Flag';
import { enemyOf, nation, national } from '../../game/sides';
import type { Scene } from '../playback/scene';
import { phaseNames } from '../words';

interface Props {
  view: TableView;
  scene: Scene;
  table: Table;
}

const halfBound = ['movement', 'fire', 'combat'] as const;

function Bound({ view: { bounds, attacker }, scene: { bound, phase, active } }: Props) {
  return (
    <div class="bound">
      <p class="bound-number">
        {bound === 0 ? (
          'Deployment'
        ) : (
          <>
            Bound {bound} <small>of {bounds}</small>
          </>
        )}
      </p>
      <ol class="bound-phases" aria-label="The phases of a bound">
        {[attacker, enemyOf(attacker)].flatMap((side) =>
          halfBound.map((one) => (
            <li key={side + one} class={side} aria-current={side === active && one === phase ? 'step' : undefined}>
              <small>{one === 'fire' ? 'Both' : national[side]}</small> {phaseNames[one]}
            </li>
          )),
        )}
      </ol>
    </div>
  );
}

function Score({ view: { attacker, points_to_win }, scene: { points }, table }: Props) {
  const defender = enemyOf(attacker);
  const atStake = table.towns.reduce((sum, town) => sum + town.points, 0);
  const share = (amount: number) => `${(100 * amount) / Math.max(1, atStake)}%`;
  const tally = (side: typeof attacker) => (
    <p class="score-side">
      <svg viewBox="0 0 60 40" role="img" aria-label={nation[side]}>
        <Flag side={side} />
      </svg>
      <b key={points[side]}>{points[side]}</b>
    </p>
  );
  return (
    <div class={`score ${attacker}`} role="group" aria-label="Victory points">
      {tally(attacker)}
      <p class="score-balance">
        <span class="caption">
          {nation[attacker]} needs {points_to_win}
        </span>
        <span class="score-beam">
          <i style={{ width: share(points[attacker]) }} />
          <i class="defended" style={{ width: share(points[defender]) }} />
          <i class="goal" style={{ left: share(points_to_win) }} />
        </span>
      </p>
      {tally(defender)}
    </div>
  );
}

/** The bound, its six phases and the score. A campaign's battle is judged by its terms instead. */
export function Standing(props: Props) {
  return (
    <>
      <Bound {...props} />
      {!props.view.fight && <Score {...props} />}
    </>
  );
}
