import './Plots.css';
import { useRef } from 'preact/hooks';
import { useSize } from '../../ui/useSize';
import { finePercent } from '../figures';
import type { Outcome } from './useOdds';

const [left, top, plotHeight, foot] = [42, 22, 170, 42];
const widthOfFigure = 42;

/** France's chance against a rule's values, which are evenly spaced in the order given. */
export function SweepPlot({ rule, values, outcomes }: { rule: string; values: string[]; outcomes: Outcome[] }) {
  const holder = useRef<HTMLDivElement>(null);
  const width = useSize(holder)?.width ?? 300;
  const stride = (width - left) / values.length;
  const x = (index: number) => left + stride * (index + 0.5);
  const y = (chance: number) => top + plotHeight * (1 - chance);
  const solved = outcomes.flatMap(({ odds }, index) => (odds ? [{ ...odds, index }] : []));
  const said = solved.map(({ chance, index }) => `${values[index] ?? ''}: ${finePercent(chance)}`).join(', ');
  const height = top + plotHeight + foot;
  return (
    <div ref={holder} class="sweep-plot">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        role="img"
        aria-label={`France's chance by ${rule}. ${said}`}
      >
        {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
          <g key={chance}>
            <path class="gridline" d={`M${left} ${y(chance)}H${width}`} />
            <text x={left - 5} y={y(chance) + 4} text-anchor="end">
              {chance * 100}%
            </text>
          </g>
        ))}
        <g text-anchor="middle">
          {values.map((value, index) => (
            <text key={value} x={x(index)} y={y(0) + 17}>
              {value}
            </text>
          ))}
          <text x={(left + width) / 2} y={height - 5} font-style="italic">
            {rule}
          </text>
          <polyline points={solved.map(({ chance, index }) => `${x(index)},${y(chance)}`).join(' ')} />
          {solved.map(({ chance, index }) => (
            <g key={index} class="solved">
              <circle cx={x(index)} cy={y(chance)} r="4" />
              {stride >= widthOfFigure && (
                <text x={x(index)} y={y(chance) - 9}>
                  {finePercent(chance)}
                </text>
              )}
            </g>
          ))}
        </g>
      </svg>
    </div>
  );
}
