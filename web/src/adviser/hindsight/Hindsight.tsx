import './Hindsight.css';
import { adviser, type Cause, type Hindsight as Account, type Mistake } from '../../api/adviser';
import type { View } from '../../api/types';
import { replayOf } from '../../game/replay';
import { gameHash } from '../../route';
import { Problem } from '../../ui/Problem';
import { countries, finePercent, points } from '../figures';
import { Thinking } from '../Thinking';
import { useAsked } from '../useAsked';
import { chanceAfter } from './course';
import { Graph } from './Graph';

const causes: Record<Cause, string> = {
  dice: 'Luck: the dice',
  guess: 'Luck: Britain’s blind guesses',
  french: 'Judgement: France’s decisions',
  british: 'Judgement: Britain’s decisions',
  fights: 'Battles fought on the table',
};

function Totals({ account }: { account: Account }) {
  return (
    <table class="hindsight-totals">
      <caption class="unseen">What moved France&rsquo;s chance, in points</caption>
      <tbody>
        <tr>
          <th scope="row">France&rsquo;s chance at the start</th>
          <td>{finePercent(account.start)}</td>
        </tr>
        {account.totals.map(({ cause, change }) => (
          <tr key={cause}>
            <th scope="row">
              <svg viewBox="0 -5 26 10" aria-hidden="true">
                <path class={`cause ${cause}`} d="M2 0h22" />
              </svg>
              {causes[cause]}
            </th>
            <td>{points(change)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row">At the end</th>
          <td>{finePercent(chanceAfter(account, account.steps.length))}</td>
        </tr>
      </tbody>
    </table>
  );
}

function Blame({ mistake, worst, view }: { mistake: Mistake; worst: boolean; view: View }) {
  const { side, step, turn, chosen, better } = mistake;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    replayOf(view).goTo(step);
  };
  return (
    <div class={`mistake ${side} ${worst ? 'worst' : ''}`}>
      <p class="caption">
        {worst ? 'The worst decision' : 'Also costly'} · {countries[side]}, turn {turn}
      </p>
      <p>
        <span>{chosen}</span> <b>{finePercent(mistake.chance)}</b>
      </p>
      <p>
        <span>
          <i>Better:</i> {better}
        </span>{' '}
        <b>{finePercent(mistake.better_chance)}</b>
      </p>
      <a class="link" href={gameHash(view.id, step)} aria-current={view.step === step && 'step'} onClick={follow}>
        {view.step === step ? `Step ${step} is on the chart` : `See it on the chart, at step ${step}`}
      </a>
    </div>
  );
}

/** A finished game's account of luck and judgement. */
export function Hindsight({ view, step }: { view: View; step: number }) {
  const { answer, problem } = useAsked(view.id, (patience) => adviser.hindsight(view.id, patience));
  const [worst, ...lesser] = answer?.mistakes ?? [];
  return (
    <section class="hindsight" aria-label="Luck and judgement">
      <h3>Luck and judgement</h3>
      <Problem words={problem} />
      <p role="status">{answer?.verdict ?? (!problem && <Thinking>The adviser is going over the game…</Thinking>)}</p>
      {answer && (
        <>
          {worst ? (
            <Blame mistake={worst} worst view={view} />
          ) : (
            <p class="aside">No decision cost as much as a tenth of a point.</p>
          )}
          <Graph hindsight={answer} step={step} onStep={replayOf(view).goTo} />
          <p class="aside">
            At step {step} France&rsquo;s chance was {finePercent(chanceAfter(answer, step))}.
          </p>
          <Totals account={answer} />
          {lesser.map((mistake) => (
            <Blame key={mistake.step} mistake={mistake} worst={false} view={view} />
          ))}
        </>
      )}
    </section>
  );
}
