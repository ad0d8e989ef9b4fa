import './Advice.css';
import { countries, finePercent } from '../figures';
import { Thinking } from '../Thinking';
import type { Counsel } from './useCounsel';

function Words({ counsel: { advice, thinking, problem } }: { counsel: Counsel }) {
  if (problem !== null) return <span class="outlook-problem">{problem}</span>;
  if (thinking) return <Thinking>The adviser is working through the campaign…</Thinking>;
  if (!advice) return null;
  if (advice.chance === null) return <span class="aside">The adviser keeps silent while the plan is secret.</span>;
  return (
    <>
      <span>{countries[advice.side]}&rsquo;s chance, with best play</span>
      <span class="outlook-gauge" aria-hidden="true">
        <i style={{ width: `${advice.chance * 100}%` }} />
      </span>
      <b>{finePercent(advice.chance)}</b>
    </>
  );
}

/** How the game stands. It keeps its height while empty, so that the buttons below stay under the pointer. */
export function Outlook({ counsel }: { counsel: Counsel }) {
  return (
    <p class={`outlook ${counsel.advice?.side ?? ''}`} role="status">
      <Words counsel={counsel} />
    </p>
  );
}
