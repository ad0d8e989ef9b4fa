import './PhaseTrack.css';
import type { View } from '../../api/types';

const phases: { phase: View['phase']; name: string }[] = [
  { phase: 'plan', name: 'Plan' },
  { phase: 'blockade', name: 'Blockade' },
  { phase: 'deployment', name: 'Britain' },
  { phase: 'voyage', name: 'Voyage' },
  { phase: 'landing', name: 'Landing' },
  { phase: 'ashore', name: 'Ashore' },
];

/** The sequence of play, for those who have not read it. */
export function PhaseTrack({ view }: { view: View }) {
  return (
    <ol class="phase-track" aria-label="The stages of a turn">
      {phases
        .filter(({ phase }) => phase !== 'deployment' || view.players.british !== 'none')
        .map(({ phase, name }) => (
          <li key={phase} aria-current={phase === view.phase ? 'step' : undefined}>
            {name}
          </li>
        ))}
    </ol>
  );
}
