import './FirePanel.css';
import type { BattleView, Brigade, FireDecision, PieceId } from '../../api/battle';
import { counted, percent } from '../../ui/words';
import { Facing } from '../sheets/Facing';
import { inches, nameOf, pieceOf } from '../words';
import { Command } from './Command';
import { aimed, aimOf, shotsOf, withBrigade, withoutBrigade } from './firePlan';
import type { Act, Firing } from './pointing';

interface Props {
  view: BattleView;
  firing: Firing;
  selected: PieceId | null;
  onSelect: (piece: PieceId) => void;
}

type Firer = FireDecision['firers'][number];

function FirerRow({ view, firing: { card, plan, replan }, selected, onSelect, firer }: Props & { firer: Firer }) {
  const aim = aimOf(plan, firer);
  const name = nameOf(view, firer.unit);
  const rounds = pieceOf(view, firer.unit)?.rounds;
  return (
    <li class="firer">
      <button aria-pressed={selected === firer.unit} title="Its standing orders" onClick={() => onSelect(firer.unit)}>
        {name}
      </button>
      <select
        aria-label={`Target of ${name}`}
        value={aim?.target ?? ''}
        onChange={({ currentTarget: { value } }) => replan(aimed(card, plan, firer.unit, value ? Number(value) : null))}
      >
        {firer.options.map(({ target, chance }) => (
          <option key={target} value={target}>
            {nameOf(view, target)}
            {target !== aim?.target && ` (${percent(chance)})`}
          </option>
        ))}
        <option value="">Holds its fire</option>
      </select>
      <b>{aim && percent(aim.chance)}</b>
      <small>
        {[aim?.sum, aim && `range ${inches(aim.range)}`, rounds && `${counted(rounds.left, 'round')} left`]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </li>
  );
}

function Volley({ brigade, ...props }: Props & { brigade: Brigade }) {
  const { card, plan, replan } = props.firing;
  const firers = card.decision.firers.filter(({ unit }) => card.brigadeOf(unit) === brigade.id);
  if (firers.length === 0) return null;
  const chosen = plan.brigades.includes(brigade.id);
  const chances = firers.flatMap((firer) => aimOf(plan, firer)?.chance ?? []);
  return (
    <div class={chosen ? 'volley chosen' : 'volley'} role="group" aria-label={brigade.name}>
      <label>
        <input
          type="checkbox"
          checked={chosen}
          onChange={() => replan(chosen ? withoutBrigade(plan, brigade.id) : withBrigade(card, plan, brigade.id))}
        />
        <Facing brigade={brigade} />
        <b>{brigade.name}</b>
        <span class="aside">{chosen ? counted(chances.length, 'shot') : chances.map(percent).join(' ')}</span>
      </label>
      {chosen && (
        <ul>
          {firers.map((firer) => (
            <FirerRow key={firer.unit} {...props} firer={firer} />
          ))}
        </ul>
      )}
    </div>
  );
}

export function FirePanel(props: Props) {
  return (
    <div class="volleys">
      {props.view.brigades.map((brigade) => (
        <Volley key={brigade.id} {...props} brigade={brigade} />
      ))}
    </div>
  );
}

export function FireCommands({ firing: { card, plan }, side, act }: { firing: Firing; side: string; act: Act }) {
  const shots = shotsOf(card, plan).map(({ unit, target }) => ({ unit, target }));
  return (
    <>
      <div class="buttons even">
        <Command shortcut="P" onPress={() => void act({ do: 'fire', shots: [] })}>
          Pass
        </Command>
        <Command
          shortcut="R"
          title="Fire these shots, and let standing orders answer the rest of this phase’s cards"
          onPress={() => void act({ do: 'fire', shots, run: true })}
        >
          Let the phase run
        </Command>
      </div>
      <Command shortcut="Enter" class={`primary ${side}`} onPress={() => void act({ do: 'fire', shots })}>
        {shots.length > 0 ? `Fire ${counted(shots.length, 'shot')}` : 'Hold fire'}
      </Command>
    </>
  );
}
