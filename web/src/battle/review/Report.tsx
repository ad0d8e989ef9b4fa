import '../chronicle/Returns.css';
import './Report.css';
import type { BattleEnding, BattleView } from '../../api/battle';
import type { Side } from '../../api/types';
import { Gazette } from '../../game/Gazette';
import { enemyOf, nation } from '../../game/sides';
import { counted } from '../../ui/words';
import { Luck } from '../chronicle/Luck';
import { Facing } from '../sheets/Facing';
import { Battlefield } from './Battlefield';

/** The attacker's share of the points after each bound, against the line that it had to reach. */
function ScoreByBound({ view: { attacker, points_to_win }, ending }: { view: BattleView; ending: BattleEnding }) {
  const total = Math.max(1, ...ending.score.map(({ french, british }) => french + british));
  const height = (points: number) => `${(100 * points) / total}%`;
  return (
    <figure class={`score-chart ${attacker}`}>
      <figcaption class="caption">
        {nation[attacker]}&rsquo;s points by bound · {points_to_win} to win
      </figcaption>
      <ol>
        {ending.score.map((points, bound) => (
          <li key={bound} title={`${nation[enemyOf(attacker)]} held ${points[enemyOf(attacker)]}`}>
            <span class="score-column">
              <span class="score-bar" style={{ height: height(points[attacker]) }}>
                <b>{points[attacker]}</b>
              </span>
              <span class="score-goal" style={{ bottom: height(points_to_win) }} />
            </span>
            <span class="unseen">at bound</span>
            {bound === 0 ? 'Start' : bound}
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function Returns({ view, ending }: { view: BattleView; ending: BattleEnding }) {
  return (
    <table class="returns" aria-label="The brigades">
      <thead>
        <tr class="caption">
          <th>Brigade</th>
          <th>Shots</th>
          <th>Hits scored</th>
          <th>Hits taken</th>
          <th>Units lost</th>
        </tr>
      </thead>
      <tbody>
        {view.brigades.map((brigade) => {
          const figures = ending.brigades.find((figures) => figures.brigade === brigade.id);
          return (
            figures && (
              <tr key={brigade.id}>
                <th scope="row">
                  <Facing brigade={brigade} flagged /> {brigade.name}
                </th>
                <td>{figures.shots}</td>
                <td>{figures.hits_scored}</td>
                <td>{figures.hits_taken}</td>
                <td>{figures.units_lost}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

interface Props {
  view: BattleView;
  ending: BattleEnding;
  winner: Side;
  fresh: boolean;
  onClose: () => void;
}

export function Report({ view, ending, winner, fresh, onClose }: Props) {
  return (
    <Gazette
      view={view}
      ending={ending}
      date={counted(view.bound, 'bound')}
      picture={<Battlefield winner={winner} />}
      fresh={fresh}
      onClose={onClose}
    >
      <ScoreByBound view={view} ending={ending} />
      <Returns view={view} ending={ending} />
      <Luck luck={view.luck} />
    </Gazette>
  );
}
