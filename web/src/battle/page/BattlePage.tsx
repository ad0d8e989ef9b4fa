import { engine } from '../../api/engine';
import type { BattleView } from '../../api/battle';
import { Opening } from '../../game/Opening';
import type { OpenGame } from '../../game/session';
import { useFetched } from '../../ui/useFetched';
import { WarRoom } from './WarRoom';

export function BattlePage(game: OpenGame<BattleView>) {
  const table = useFetched(() => engine.tableOf(game.view.id));
  if (!table.value) return <Opening words="Laying out the table…" problem={table.problem} />;
  return <WarRoom {...game} table={table.value} />;
}
