import '../game/OddsTable.css';
import './Terms.css';
import type { ContactRow } from '../api/contact';
import { percent } from '../ui/words';
import { Outcome } from './Outcome';

interface Props {
  rows: ContactRow[];
  /** The index of the row that the battle has come to, so far or in the end. */
  reached?: number;
}

/** What a battle must come to for each row of the roll that it replaces. */
export function Terms({ rows, reached }: Props) {
  const comparesDie = reached === undefined && rows.every(({ chance }) => chance < 1);
  return (
    <table class="odds-table terms" aria-label="The terms">
      <thead>
        <tr class="caption">
          <th>On the table</th>
          <th>On the chart</th>
          {comparesDie && <th>By die</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={row.tone} aria-current={index === reached || undefined}>
            <td>{row.terms}</td>
            <td>
              <Outcome row={row} />
              {row.effect && <small>{row.effect}</small>}
            </td>
            {comparesDie && <td>{percent(row.chance)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
