import './Stakes.css';
import type { BattleEntry } from '../api/battle';
import type { Fight } from '../api/contact';
import { Flag } from '../game/Flag';
import { Outcome } from './Outcome';

type Standing = Fight['standing'];

/** How France stood at the entry that is being played out, or with none how it stands. */
export function standingAt({ standing, course }: Fight, entry: BattleEntry | undefined): Standing {
  const then = entry && (course.findLast(({ step }) => step <= entry.step) ?? course[0]);
  return then ? { ...standing, ...then, sum: '' } : standing;
}

/** The two things that the terms ask about. */
export function FightScore({ standing: { points, sum, key_place, holds_key } }: { standing: Standing }) {
  return (
    <div class="fight-score" role="group" aria-label="How France stands">
      <p title={sum}>
        <span class="caption">French points</span>
        <b key={points}>{points < 0 ? `−${-points}` : points}</b>
      </p>
      <p>
        <span class="caption">{key_place}</span>
        <span>
          {holds_key && (
            <svg viewBox="0 0 60 40" aria-hidden="true">
              <Flag side="french" />
            </svg>
          )}
          {holds_key ? 'Held' : 'Not held'}
        </span>
      </p>
    </div>
  );
}

/** The terms as a ladder, with the rung that the battle has reached. */
export function Stakes({ rows, standing }: Pick<Fight, 'rows' | 'standing'>) {
  return (
    <section class="stakes" aria-label="The terms" tabIndex={0}>
      <p class="caption">At stake</p>
      <ol>
        {rows.map((row, index) => (
          <li
            key={index}
            class={index === standing.row - 1 ? `${row.tone} next` : row.tone}
            aria-current={index === standing.row || undefined}
            title={row.effect}
          >
            {index === standing.row && <span class="caption">As it stands</span>}
            <Outcome row={row} />
            <small>{row.terms}</small>
          </li>
        ))}
      </ol>
      {standing.sum && <p class="stakes-sum">{standing.sum}</p>}
    </section>
  );
}
