import { useMemo, useRef } from 'preact/hooks';
import type { Hindsight } from '../../api/adviser';
import { useSize } from '../../ui/useSize';
import { signed } from '../../ui/words';
import { finePercent } from '../figures';
import { chanceAfter, placesAlong, type Plotted, rangeOf, runningTotal, stepNearest, stretches } from './course';

const left = 36;
const right = 8;
const upper = { top: 20, height: 120 };
const lower = { top: 182, height: 80 };
const height = lower.top + lower.height + 8;
const turnLabelWidth = 14;

const scaleOf =
  (panel: typeof upper, [least, most]: [number, number]) =>
  (value: number) =>
    panel.top + (panel.height * (most - value)) / (most - least);
const chanceY = scaleOf(upper, [0, 1]);

interface Frame {
  hindsight: Hindsight;
  x: (step: number) => number;
}

function Gridline({ y, to, label }: { y: number; to: number; label: string }) {
  return (
    <>
      <path class="gridline" d={`M${left} ${y}H${to}`} />
      <text x={left - 4} y={y + 4} text-anchor="end">
        {label}
      </text>
    </>
  );
}

function Turns({ hindsight: { turns, steps }, x }: Frame) {
  return (
    <>
      {turns.map(({ turn, step }, index) => {
        const [from, to] = [x(step), x(turns[index + 1]?.step ?? steps.length)];
        return (
          <g key={turn}>
            {index % 2 === 1 &&
              [upper, lower].map((panel) => (
                <rect class="turn-shade" x={from} y={panel.top} width={to - from} height={panel.height} />
              ))}
            {to - from >= turnLabelWidth && (
              <text x={(from + to) / 2} y={chanceY(0) + 14} text-anchor="middle">
                {turn}
              </text>
            )}
          </g>
        );
      })}
      <text x={left - 4} y={chanceY(0) + 16} text-anchor="end" font-style="italic">
        Turn
      </text>
    </>
  );
}

function Lines({ hindsight, x }: Frame) {
  const totals = hindsight.totals.map(({ cause }) => ({ cause, line: runningTotal(hindsight, cause) }));
  const range = rangeOf(totals.map(({ line }) => line));
  const totalY = scaleOf(lower, range);
  const trace = (line: Plotted[], y: typeof chanceY) =>
    `M${line.map(([step, value]) => `${x(step).toFixed(1)} ${y(value).toFixed(1)}`).join('L')}`;
  const end = x(hindsight.steps.length);
  const ticks = [0, ...range.filter((value) => Math.abs(totalY(value) - totalY(0)) > 11)];
  return (
    <>
      <Turns hindsight={hindsight} x={x} />
      <text class="panel-title" x={left} y={upper.top - 8}>
        France&rsquo;s chance of victory
      </text>
      <text class="panel-title" x={left} y={lower.top - 8}>
        Points gained and lost so far, by cause
      </text>
      {[0, 0.5, 1].map((chance) => (
        <Gridline y={chanceY(chance)} to={end} label={`${chance * 100}%`} />
      ))}
      {ticks.map((value) => (
        <Gridline y={totalY(value)} to={end} label={signed(Math.round(value * 100))} />
      ))}
      {stretches(hindsight).map(({ cause, line }) => (
        <path class={`cause ${cause}`} d={trace(line, chanceY)} />
      ))}
      {totals.map(({ cause, line }) => (
        <path class={`cause ${cause}`} d={trace(line, totalY)} />
      ))}
    </>
  );
}

interface Props {
  hindsight: Hindsight;
  step: number;
  onStep: (step: number) => void;
}

/** The stepper above it does by keyboard what a click here does. */
export function Graph({ hindsight, step, onStep }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const width = useSize(holder)?.width ?? 300;
  const steps = hindsight.steps.length;
  const span = width - left - right;
  const places = useMemo(() => placesAlong(hindsight), [hindsight]);
  const x = (at: number) => left + span * (places[at] ?? 1);
  const lines = useMemo(() => <Lines hindsight={hindsight} x={x} />, [hindsight, width]);
  const [worst] = hindsight.mistakes;
  const stepUnder = ({ clientX }: MouseEvent) => {
    const share = (clientX - (holder.current?.getBoundingClientRect().left ?? 0) - left) / span;
    return stepNearest(places, share);
  };
  return (
    <div ref={holder} class="hindsight-graph">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        role="img"
        aria-label={`France's chance over ${steps} steps, from ${finePercent(hindsight.start)} to ${finePercent(chanceAfter(hindsight, steps))}`}
        onClick={(event) => onStep(stepUnder(event))}
      >
        {lines}
        {worst && (
          <circle
            class="worst-mark"
            cx={(x(worst.step) + x(worst.step + 1)) / 2}
            cy={chanceY((chanceAfter(hindsight, worst.step) + chanceAfter(hindsight, worst.step + 1)) / 2)}
            r="9"
          />
        )}
        {[upper, lower].map((panel) => (
          <path class="cursor" d={`M${x(step)} ${panel.top}v${panel.height}`} />
        ))}
        <circle class="cursor-dot" cx={x(step)} cy={chanceY(chanceAfter(hindsight, step))} r="3.5" />
      </svg>
    </div>
  );
}
