import type { AnyView } from '../api/engine';
import { Icon } from '../ui/Icon';
import { Problem } from '../ui/Problem';
import { useErrand } from '../ui/useErrand';
import { exportChronicle, exportRecord } from './exports';

export function ExportButtons({ view, withRecord }: { view: AnyView; withRecord: boolean }) {
  const { run, problem } = useErrand();
  const button = (label: string, save: () => Promise<void>) => (
    <button class="button" onClick={() => run(save)}>
      <Icon name="export" /> {label}
    </button>
  );
  return (
    <>
      <div class="buttons">
        {button('Chronicle as a page', () => exportChronicle(view, 'html'))}
        {button('Chronicle as text', () => exportChronicle(view, 'text'))}
        {withRecord && button('Game record', () => exportRecord(view))}
      </div>
      <Problem words={problem} />
    </>
  );
}
