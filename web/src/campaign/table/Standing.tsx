import './Standing.css';
import type { View } from '../../api/types';
import { Anchor, Flame, Tricolour } from '../chart/Symbols';

const mostTurnMarks = 12;

function Calendar({ view: { turn, turns, date } }: { view: View }) {
  return (
    <div class="calendar">
      <p class="caption">
        Turn {turn}
        {turns > 0 && ` of ${turns}`}
        <span class="turn-marks" aria-hidden="true">
          {Array.from({ length: turns <= mostTurnMarks ? turns : 0 }, (_, index) => (
            <i key={index} class={index + 1 < turn ? 'spent' : index + 1 === turn ? 'now' : ''} />
          ))}
        </span>
      </p>
      <p class="date">{date}</p>
    </div>
  );
}

interface Prize {
  name: string;
  won: boolean;
  state: string;
  emblem: preact.JSX.Element;
}

function Prizes({ title, goal, why, prizes }: { title: string; goal: number; why: string; prizes: Prize[] }) {
  return (
    <div class="prizes" title={why}>
      <p class="caption">
        {title} · {prizes.filter(({ won }) => won).length} of {goal}
        <span class="prizes-why"> {why}</span>
      </p>
      <ul>
        {prizes.map(({ name, won, state, emblem }) => (
          <li key={name} class={won ? 'won' : ''} title={`${name}: ${state}`}>
            <svg viewBox="-9 -10 20 19" role="img" aria-label={`${name}: ${state}`}>
              {emblem}
            </svg>
            <span aria-hidden="true">{name}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The date, and how near France is to winning. */
export function Standing({ view }: { view: View }) {
  const tower = <path d="M-6 7V-7h3v2.5h1.5V-7h3v2.5H3V-7h3V7H2V3a2 2 0 00-4 0v4z" fill="#d4584a" />;
  const quarters = view.quarters.map(({ name, held, burned }) => ({
    name,
    won: held,
    state: held ? 'held by France' : burned ? 'burned, but still British' : 'British',
    emblem: held ? <Tricolour /> : burned ? <Flame /> : tower,
  }));
  const dockyards = view.dockyards.map(({ name, ruined }) => ({
    name,
    won: ruined,
    state: ruined ? 'ruined' : 'at work',
    emblem: ruined ? <Flame /> : <Anchor />,
  }));

  return (
    <>
      <Calendar view={view} />
      <Prizes title="London" goal={view.quarters_to_win} why="to win" prizes={quarters} />
      <Prizes title="Dockyards" goal={dockyards.length} why="to end the blockade" prizes={dockyards} />
    </>
  );
}
