import './RollPanel.css';
import type { ComponentChildren } from 'preact';
import type { Dice, Roll, RollAction } from '../api/types';
import { useShortcuts } from '../ui/useShortcuts';
import { Die } from './Die';
import { OddsTable } from './OddsTable';
import { faces } from './rolls';

interface Props {
  roll: Roll;
  dice: Dice;
  onRoll: (action: RollAction) => void;
  /** On its button. */
  words?: string;
  /** Goes between the die and its table. */
  children?: ComponentChildren;
}

export function RollPanel({ roll, dice, onRoll, words = 'Roll the die', children }: Props) {
  const cast = () => onRoll({ do: 'roll' });
  const enter = (die: number) => onRoll({ do: 'roll', die });

  useShortcuts((key) => {
    if (dice === 'manual') return faces.includes(Number(key)) ? () => enter(Number(key)) : undefined;
    return key === ' ' || key === 'Enter' ? cast : undefined;
  });

  return (
    <>
      {dice === 'manual' ? (
        <div class="own-dice" role="group" aria-label="Roll your own die, and press the face that came up">
          {faces.map((face) => (
            <button key={face} aria-label={`I rolled ${face}`} onClick={() => enter(face)}>
              <Die face={face} />
            </button>
          ))}
        </div>
      ) : (
        <button class="button primary roll-button" data-takes-focus onClick={cast}>
          {words} <kbd aria-hidden="true">Space</kbd>
        </button>
      )}
      {children}
      <OddsTable table={roll.table} subject={roll.subject} />
    </>
  );
}
