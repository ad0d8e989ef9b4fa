import './Returns.css';
import type { BattleView } from '../../api/battle';
import { nation, sides } from '../../game/sides';

export function Luck({ luck }: Pick<BattleView, 'luck'>) {
  const labels = [...new Set(luck.filter(({ rolls }) => rolls > 0).map(({ label }) => label))];
  if (labels.length === 0) return <p class="aside">No dice have been cast for luck yet.</p>;
  return (
    <table class="returns luck" aria-label="The luck of the dice">
      <thead>
        <tr class="caption">
          <th>Luck</th>
          {sides.map((side) => (
            <th key={side}>{nation[side]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sides.map((side) => {
              const tally = luck.find((row) => row.label === label && row.side === side && row.rolls > 0);
              return (
                <td key={side}>
                  {tally ? (
                    <>
                      <b>{tally.successes}</b> of {tally.rolls} <small>{tally.expected.toFixed(1)} expected</small>
                    </>
                  ) : (
                    '–'
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
