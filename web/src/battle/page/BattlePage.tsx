import { engine, type TableView } from '../../api/engine';
import { Opening } from '../../game/Opening';
import type { OpenGame } from '../../game/session';
import { useFetched } from '../../ui/useFetched';
import { WarRoom } from './WarRoom';

export function BattlePage(game: OpenGame<TableView>) {
  const { id, fight } = game.view;
  const table = useFetched(async () => fight?.table ?? engine.tableOf(id));
  if (!table.value) return <Opening words="Laying out the table…" problem={table.problem} />;
  return <WarRoom {...game} table={table.value} />;
}
