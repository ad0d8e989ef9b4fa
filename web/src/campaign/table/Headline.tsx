import '../../game/Headline.css';
import type { ChronicleEntry } from '../../api/types';
import { splitLead } from '../../ui/words';

/** A great event or a new turn, unfurled over the chart for a moment. Lesser news shows only on a small screen. */
export function Headline({ entries }: { entries: ChronicleEntry[] }) {
  const latest = (wanted: ChronicleEntry['style']) => entries.findLast(({ style }) => style === wanted);
  const great = latest('headline') ?? latest('heading');
  const lesser = great?.style === 'headline' ? undefined : latest('line');
  const entry = great ?? lesser;
  if (!entry) return null;
  return (
    <p
      key={`${entry.step} ${entry.text}`}
      class={`headline paper ${entry.tone} ${great ? '' : 'lesser'}`}
      aria-hidden="true"
    >
      {great && <b>{great.style === 'heading' ? `A new turn: ${great.text}` : splitLead(great.text)[0]}</b>}
      {lesser && <small>{lesser.text}</small>}
    </p>
  );
}
