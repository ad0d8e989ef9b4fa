import './Plots.css';
import type { ComponentChildren } from 'preact';
import type { Odds } from '../../api/adviser';
import { percent } from '../../ui/words';
import { finePercent } from '../figures';
import { Thinking } from '../Thinking';
import type { Outcome } from './useOdds';

export interface Row extends Outcome {
  name: ComponentChildren;
  detail?: ComponentChildren;
}

const width = (chance: number) => ({ width: `${chance * 100}%` });

function Rows({ rows, children }: { rows: Row[]; children: (odds: Odds) => ComponentChildren }) {
  const solving = rows.find(({ odds, problem }) => !odds && problem === undefined);
  const awaited = (row: Row) => {
    if (row.problem !== undefined) return <span class="plot-problem">{row.problem}</span>;
    return row === solving ? <Thinking>Solving…</Thinking> : <span class="aside">Waiting its turn</span>;
  };
  return (
    <dl class="plot" aria-busy={solving !== undefined}>
      {rows.map((row, index) => (
        <div key={index}>
          <dt>
            {row.name} <small>{row.detail}</small>
          </dt>
          <dd>{row.odds ? children(row.odds) : awaited(row)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The solid bar is what France can really get, and the hatched end what no play can beat. */
export function ValuePlot({ rows }: { rows: Row[] }) {
  return (
    <Rows rows={rows}>
      {({ chance, upper }) => (
        <div class="value">
          <span class="value-scale" aria-hidden="true">
            <i style={width(chance)} />
            <i style={width((upper ?? chance) - chance)} />
          </span>
          <span>
            <b>{finePercent(chance)}</b>
            {upper !== null && <small>at most {finePercent(upper)}</small>}
          </span>
        </div>
      )}
    </Rows>
  );
}

export function EndsPlot({ rows }: { rows: Row[] }) {
  const ends = rows.find(({ odds }) => odds)?.odds?.ends ?? [];
  return (
    <>
      <ul class="ends-key" aria-hidden="true">
        {ends.map(({ key, label }) => (
          <li key={key}>
            <i class={`fate ${key}`} /> {label}
          </li>
        ))}
      </ul>
      <Rows rows={rows}>
        {(odds) => (
          <>
            <div
              class="ends"
              role="img"
              aria-label={odds.ends.map(({ label, chance }) => `${label} ${finePercent(chance)}`).join(', ')}
            >
              {odds.ends.map(({ key, label, chance }) => (
                <span key={key} class={`fate ${key}`} style={width(chance)} title={`${label}: ${finePercent(chance)}`}>
                  <b>{percent(chance)}</b>
                </span>
              ))}
            </div>
            <small>Bound for {odds.landing}</small>
          </>
        )}
      </Rows>
    </>
  );
}
