import './MeleeBoard.css';
import type { BattleEntry, Piece } from '../../api/battle';
import { counted } from '../../ui/words';
import { Icon } from '../../ui/Icon';
import { pieceOf } from '../words';
import { Dice } from './Dice';
import type { Scene } from './scene';

function Corner({ fighters, entries }: { fighters: Piece[]; entries: BattleEntry[] }) {
  const side = fighters[0]?.side;
  const blows = entries.flatMap((entry) => (entry.side === side ? entry.dice.filter(({ faces }) => faces === 10) : []));
  return (
    <div class={`melee-corner ${side ?? ''}`}>
      <b>{fighters.map(({ name }) => name).join(' and ')}</b>
      <Dice dice={blows} />
      <p>{blows.length > 0 && counted(blows.filter(({ success }) => success).length, 'hit')}</p>
    </div>
  );
}

/** The latest melee in these entries, with each side's hit dice as they fall. */
export function MeleeBoard({ scene, entries }: { scene: Scene; entries: BattleEntry[] }) {
  const opening = entries.findLastIndex(({ effects }) => effects.some(({ kind }) => kind === 'melee'));
  const melee = entries[opening]?.effects.find((effect) => effect.kind === 'melee');
  if (!melee) return null;
  const corner = (ids: number[]) => (
    <Corner fighters={ids.flatMap((id) => pieceOf(scene, id) ?? [])} entries={entries.slice(opening)} />
  );
  return (
    <div key={opening} class="melee-board" role="group" aria-label="The melee">
      {corner(melee.attackers)}
      <Icon name="attack" />
      {corner([melee.defender])}
    </div>
  );
}
