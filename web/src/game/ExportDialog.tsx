import type { AnyView } from '../api/engine';
import { Dialog } from '../ui/Dialog';
import { ExportButtons } from './ExportButtons';

interface Props {
  view: AnyView;
  /** What the record would give away, if anything: "the French plan". */
  secret: string | null;
  onClose: () => void;
}

export function ExportDialog({ view, secret: hidden, onClose }: Props) {
  const secret = view.company?.dice.secret === null ? 'the number behind the dice' : hidden;
  return (
    <Dialog label="Export" onClose={onClose}>
      <h2>Take a copy</h2>
      <p>
        The chronicle is for reading.{' '}
        {secret
          ? `The game record is held back while ${secret} is secret.`
          : 'The record holds the whole game, die by die, and can be imported into any copy of Leeward.'}
        {view.game === 'battle' &&
          !secret &&
          !view.fight &&
          !view.winner &&
          ' It gives away any flank march, so leave it unread for now.'}
      </p>
      <ExportButtons view={view} withRecord={!secret} />
    </Dialog>
  );
}
