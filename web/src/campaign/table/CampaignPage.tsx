import { engine } from '../../api/engine';
import type { View } from '../../api/types';
import { Opening } from '../../game/Opening';
import type { OpenGame } from '../../game/session';
import { useFetched } from '../../ui/useFetched';
import { loadLettering } from '../chart/lettering';
import { StaffTable } from './StaffTable';

export function CampaignPage(game: OpenGame<View>) {
  const chart = useFetched(async () => (await Promise.all([engine.chartOf(game.view.id), loadLettering()]))[0]);
  if (!chart.value) return <Opening words="Unrolling the chart…" problem={chart.problem} />;
  return <StaffTable {...game} chart={chart.value} />;
}
