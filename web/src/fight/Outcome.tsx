import type { ContactRow } from '../api/contact';
import { ToneMark } from '../game/ToneMark';

export function Outcome({ row: { tone, result } }: { row: ContactRow }) {
  return (
    <b class={`outcome ${tone}`}>
      <ToneMark tone={tone} />
      {result}
    </b>
  );
}
