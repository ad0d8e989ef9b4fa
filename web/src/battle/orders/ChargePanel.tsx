import '../../game/OddsTable.css';
import './ChargePanel.css';
import type { BattleView, ChargeOdds } from '../../api/battle';
import { percent } from '../../ui/words';
import { nameOf } from '../words';
import { foughtFirst, type Objective, sent, unitsOf } from './chargePlan';
import type { Charging } from './pointing';

function Prospects({ odds, contested }: { odds: ChargeOdds; contested: boolean }) {
  const shares = [
    { tone: 'good', words: 'win', chance: odds.wins },
    { tone: 'mixed', words: 'tie', chance: odds.ties },
    { tone: 'bad', words: 'lose', chance: odds.loses },
  ];
  return (
    <div class="prospects odds-bar">
      <p>
        <b>{percent(odds.gets_in)}</b> to get in{contested ? ', and then:' : ', with no one to fight.'}
      </p>
      {contested && (
        <>
          <span class="odds-shares" aria-hidden="true">
            {shares.map(({ tone, chance }) => (
              <span key={tone} class={tone} style={{ flexGrow: chance * 100 }} />
            ))}
          </span>
          <p class="odds-rows">
            {shares.map(({ tone, words, chance }) => (
              <span key={tone} class={tone}>
                <b>{percent(chance)}</b> to {words}
              </span>
            ))}
          </p>
        </>
      )}
      <ul>
        {odds.sums.map((sum) => (
          <li key={sum}>{sum}</li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  view: BattleView;
  charging: Charging;
}

function AssaultCard({ view, charging: { decision, plan, replan }, objective }: Props & { objective: Objective }) {
  const place = plan.findIndex((assault) => assault.objective === objective);
  const assault = plan[place];
  const group = `assault-${decision.targets.indexOf(objective)}`;
  return (
    <fieldset class={assault ? 'assault chosen' : 'assault'} aria-label={objective.name}>
      <h3>
        <span>
          {assault && plan.length > 1 && `${place + 1}. `}
          {objective.name}
        </span>
        {assault && place > 0 && (
          <button class="link" onClick={() => replan(foughtFirst(plan, assault))}>
            Fight first
          </button>
        )}
      </h3>
      {objective.options.map((option) => (
        <label key={unitsOf(option).join()}>
          <input
            type="radio"
            name={group}
            checked={option === assault?.option}
            onChange={() => replan(sent(plan, objective, unitsOf(option)))}
          />
          <span>
            {unitsOf(option)
              .map((unit) => nameOf(view, unit))
              .join(' and ')}
          </span>
          <small>
            <b>{percent(option.odds.overall)}</b> to carry it
          </small>
        </label>
      ))}
      <label>
        <input type="radio" name={group} checked={!assault} onChange={() => replan(sent(plan, objective, []))} />
        <span>No charge</span>
      </label>
      {assault && <Prospects odds={assault.option.odds} contested={objective.target !== null} />}
    </fieldset>
  );
}

export function ChargePanel(props: Props) {
  return (
    <>
      {props.charging.decision.targets.map((objective, index) => (
        <AssaultCard key={index} {...props} objective={objective} />
      ))}
    </>
  );
}
