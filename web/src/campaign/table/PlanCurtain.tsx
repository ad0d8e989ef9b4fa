import type { ChronicleEntry, Side, View } from '../../api/types';
import { Entries } from '../../game/Chronicle';
import { Curtain } from '../../game/Curtain';

const notices = {
  french: {
    title: 'Britain, look away',
    words: 'France is about to write her orders, and they are not for British eyes until your regiments are posted.',
    button: 'Britain is not looking',
  },
  british: {
    title: 'Hand over to Britain',
    words:
      'The orders are sealed, and nothing of them is left on the screen. Britain must guess where the blow will fall.',
    button: 'Britain has the chart',
  },
};

interface Props {
  side: Side;
  view: View;
  /** What happened just before the curtain fell, which it would otherwise hide. */
  news: ChronicleEntry[];
  onLift: () => void;
}

export function PlanCurtain({ side, view, news, onLift }: Props) {
  const lately = news.filter(({ style }) => style !== 'heading').slice(-3);
  return (
    <Curtain side={side} caption={`Turn ${view.turn} · ${view.date}`} {...notices[side]} onLift={onLift}>
      {lately.length > 0 && <Entries entries={lately} newsFrom={lately.length} />}
    </Curtain>
  );
}
