import '../../game/RollPanel.css';
import './OwnDice.css';
import type { RollWanted } from '../../api/battle';
import { Die } from '../../game/Die';
import { useShortcuts } from '../../ui/useShortcuts';
import { percent } from '../../ui/words';
import { CardFace } from '../playback/CardFace';
import { TenSider } from '../playback/Dice';
import { cardName } from '../words';
import type { Act } from './pointing';

function Faces({ faces, enter }: { faces: number; enter: (die: number) => void }) {
  // A ten-sided die shows its ten as a nought.
  useShortcuts((key) => {
    const face = key === '0' ? 10 : Number(key);
    return /^\d$/.test(key) && face <= faces ? () => enter(face) : undefined;
  });
  return (
    <div class={`own-dice d${faces}`} role="group" aria-label="Roll your own die, and press the face that came up">
      {Array.from({ length: faces }, (_, index) => index + 1).map((face) => (
        <button key={face} aria-label={`I rolled ${face}`} onClick={() => enter(face)}>
          {faces === 6 ? <Die face={face} /> : <TenSider figure={face} />}
        </button>
      ))}
    </div>
  );
}

function Percentile({ enter }: { enter: (die: number) => void }) {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    enter(Number(new FormData(event.currentTarget).get('die')));
    event.currentTarget.reset();
  };
  return (
    <form class="percentile" onSubmit={submit}>
      <label class="field">
        <span class="caption">Your percentage dice</span>
        <input
          name="die"
          required
          inputMode="numeric"
          pattern="\d{1,2}"
          placeholder="00 to 99"
          autocomplete="off"
          data-takes-focus
        />
      </label>
      <button class="button">Enter the roll</button>
    </form>
  );
}

/** For players who throw real dice and draw real cards. */
export function OwnDice({ wanted: { faces, chance, cards }, act }: { wanted: RollWanted; act: Act }) {
  const enter = (die: number) => void act({ do: 'roll', die });
  if (faces === null) {
    return (
      <div class="own-cards" role="group" aria-label="Draw a card, and press the one that came up">
        {cards.map(({ card, chance }) => (
          <button
            key={cardName(card)}
            aria-label={`I drew ${cardName(card)}`}
            onClick={() => void act({ do: 'roll', card })}
          >
            <CardFace card={card} />
            {percent(chance)}
          </button>
        ))}
      </div>
    );
  }
  return (
    <>
      {faces === 100 ? <Percentile enter={enter} /> : <Faces faces={faces} enter={enter} />}
      {chance !== null && <p class="aside">The chance of success is {percent(chance)}.</p>}
    </>
  );
}
