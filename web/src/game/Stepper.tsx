import './Stepper.css';
import { Icon } from '../ui/Icon';
import { useShortcuts } from '../ui/useShortcuts';
import type { Track } from './track';

interface Props {
  step: number;
  steps: number;
  track: Track;
  /** Keys can come faster than the page redraws, so a move starts from the step last asked for. */
  latestStep: () => number;
  onStep: (step: number) => void;
}

export function Stepper({ step, steps, track, latestStep, onStep }: Props) {
  const moves = [
    { icon: 'first', label: 'First step', key: 'Home', to: () => 0 },
    { icon: 'previous', label: 'Step back', key: 'ArrowLeft', to: (from: number) => Math.max(0, from - 1) },
    { icon: 'next', label: 'Step forward', key: 'ArrowRight', to: (from: number) => Math.min(steps, from + 1) },
    { icon: 'last', label: 'Last step', key: 'End', to: () => steps },
  ];
  useShortcuts((key) => {
    const move = moves.find((candidate) => candidate.key === key);
    return move && (() => onStep(move.to(latestStep())));
  });

  return (
    <div class="stepper" role="group" aria-label="Step through the game">
      <label class="field">
        <span class="caption">
          Step {step} of {steps}
        </span>
        <input
          type="range"
          min={0}
          max={track.length}
          value={track.placeOf(step)}
          onInput={(event) => onStep(track.stepAt(event.currentTarget.valueAsNumber))}
        />
      </label>
      {moves.map(({ icon, label, to }) => (
        <button
          key={icon}
          class="button"
          aria-label={label}
          aria-disabled={to(step) === step}
          onClick={() => onStep(to(latestStep()))}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
