import { useState } from 'preact/hooks';
import type { SeatInGame } from '../../api/company';

interface Props {
  seat: SeatInGame;
  button: { words: string; class: string };
  onName: (name: string) => void;
}

export function NameForm({ seat, button, onName }: Props) {
  const [name, setName] = useState(seat.name);
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        onName(name.trim());
      }}
    >
      <label class="field">
        <span class="caption">Your name</span>
        <input
          autocomplete="nickname"
          maxLength={40}
          placeholder="as your friends know you"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button class={`button ${button.class}`}>{button.words}</button>
    </form>
  );
}
