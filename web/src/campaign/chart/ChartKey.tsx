import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../../api/types';
import { Anchor, BritishFace, Flame, FrenchFace, Tricolour } from './Symbols';
import { unitsPerMile } from './scale';

function Entry({ words, children }: { words: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <svg viewBox="-14 -10 28 20" aria-hidden="true">
        {children}
      </svg>
      <span>{words}</span>
    </li>
  );
}

export function ChartKey({ chart, showsRegions }: { chart: Chart; showsRegions: boolean }) {
  const [open, setOpen] = useState(false);
  const ring = (
    <Entry words={`Within ${chart.london.ring / unitsPerMile} miles of London`}>
      <path class="london-ring" d="M-12 0h24" />
    </Entry>
  );

  if (showsRegions) {
    return (
      <div class="chart-key regions paper">
        <p class="caption">Time to cross</p>
        <ul>
          {chart.regions.map(({ region, name, crossing }) => (
            <Entry
              key={region}
              words={
                <>
                  <b>{name}</b> {crossing}
                </>
              }
            >
              <path class={`shore ${region}`} d="M-12 0h24" />
            </Entry>
          ))}
          {ring}
        </ul>
      </div>
    );
  }

  return (
    <div class="chart-key paper">
      {open && (
        <ul>
          <Entry words="French force and its units; momentum in gold">
            <g transform="scale(0.6)">
              <FrenchFace units={2} />
            </g>
          </Entry>
          <Entry words="British units, in their hatched zone">
            <g transform="scale(0.8)">
              <BritishFace units={1} />
            </g>
          </Entry>
          <Entry words="Sea port">
            <circle class="town-mark great" r="3.2" />
          </Entry>
          <Entry words="Inland town">
            <circle class="town-mark" r="3.2" />
          </Entry>
          <Entry words="Royal dockyard">
            <Anchor />
          </Entry>
          <Entry words="Captured">
            <Tricolour />
          </Entry>
          <Entry words="Burned">
            <Flame />
          </Entry>
          {ring}
        </ul>
      )}
      <button class="caption" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? 'Fold the key' : 'Key'}
      </button>
    </div>
  );
}
