import './Opponents.css';
import { useId } from 'preact/hooks';

export interface Opponent {
  name: string;
  title: string;
  summary: string;
}

/** The computer player that the terms of a campaign's battles are set by, and a fair match for a newcomer. */
export const usualOpponent = 'steady';

const friend = { name: 'human', title: 'A friend', summary: 'Two of you at this screen, with a curtain for secrets.' };

interface Props {
  legend: string;
  /** The weakest first. */
  opponents: Opponent[];
  withFriend?: boolean;
  chosen: string;
  onChoose: (name: string) => void;
}

/** The computer's players in order of strength, each with a star more than the last. */
export function Opponents({ legend, opponents, withFriend, chosen, onChoose }: Props) {
  const group = useId();
  const offered: Opponent[] = withFriend ? [...opponents, friend] : opponents;
  return (
    <fieldset class="opponents" aria-describedby={group}>
      <legend class="caption">{legend}</legend>
      <div>
        {offered.map(({ name, title, summary }, rank) => (
          <label key={name} title={summary}>
            <input type="radio" name={group} value={name} checked={name === chosen} onChange={() => onChoose(name)} />
            {title}
            <span class="stars" aria-hidden="true">
              {name === friend.name ? 'at this screen' : Array.from({ length: rank + 1 }, () => <i />)}
            </span>
          </label>
        ))}
      </div>
      <p id={group} class="aside">
        {offered.find(({ name }) => name === chosen)?.summary}
      </p>
    </fieldset>
  );
}
