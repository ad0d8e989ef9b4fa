import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { adviser, type Rule } from '../../api/adviser';
import type { RulesetCard } from '../../api/types';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { useFetched } from '../../ui/useFetched';
import { RuleSelect } from './RuleSelect';
import { changed, type Trial, typed } from './trials';
import { TypedField } from './TypedField';

export const useRules = (ruleset: string): Rule[] => useFetched(() => adviser.rules(ruleset), ruleset).value ?? [];

interface Props {
  number: number;
  trial: Trial;
  rulesets: RulesetCard[];
  problem: string | null;
  onChange: (trial: Trial) => void;
  onRemove: (() => void) | undefined;
}

function Change({ rule: { key, meaning, value }, trial, onChange }: Props & { rule: Rule }) {
  const words = trial.changes[key] ?? '';
  const set = (to: string) => onChange(changed(trial, key, to));
  const others = Object.fromEntries(Object.entries(trial.changes).filter(([other]) => other !== key));
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => item.current?.querySelector<HTMLElement>('input, textarea')?.focus(), []);
  return (
    <li ref={item} class="change">
      <b>{key}</b>
      {typeof value === 'boolean' ? (
        <input
          type="checkbox"
          aria-label={key}
          checked={words === 'true'}
          onChange={() => set(`${words !== 'true'}`)}
        />
      ) : (
        <TypedField label={key} value={words} long={Array.isArray(value)} onCommit={set} />
      )}
      <button aria-label={`Put ${key} back`} onClick={() => onChange({ ...trial, changes: others })}>
        <Icon name="undo" />
      </button>
      <small>
        {meaning} {!Array.isArray(value) && `Usually ${typed(value)}.`}
      </small>
    </li>
  );
}

export function TrialForm(props: Props) {
  const { number, trial, rulesets, problem, onChange, onRemove } = props;
  const rules = useRules(trial.rules);
  const unchanged = rules.filter(({ key }) => !(key in trial.changes));
  const [picked, pick] = useState('');
  const next =
    unchanged.find(({ key }) => key === picked) ?? unchanged.find(({ meaning }) => meaning !== '') ?? unchanged[0];
  return (
    <fieldset class="trial" aria-label={`Ruleset ${number}`}>
      <div class="trial-heading">
        <span class="trial-number" aria-hidden="true">
          {number}
        </span>
        <select
          aria-label="Based on"
          value={trial.rules}
          onChange={(event) => onChange({ ...trial, rules: event.currentTarget.value })}
        >
          {rulesets.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <button aria-label={`Remove ruleset ${number}`} disabled={!onRemove} onClick={onRemove}>
          <Icon name="close" />
        </button>
      </div>
      <ul>
        {Object.keys(trial.changes).map((key) => {
          const rule = rules.find((candidate) => candidate.key === key);
          return rule && <Change key={key} rule={rule} {...props} />;
        })}
      </ul>
      <Problem words={problem} />
      {next && (
        <div class="trial-heading">
          <RuleSelect label="Rule to change" rules={unchanged} value={next.key} onPick={({ key }) => pick(key)} />
          <button class="button" onClick={() => onChange(changed(trial, next.key, typed(next.value)))}>
            Change it
          </button>
        </div>
      )}
    </fieldset>
  );
}
