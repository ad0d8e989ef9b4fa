import type { AnyView } from '../api/engine';
import { startHash } from '../route';
import { PlayAgain } from './PlayAgain';

interface Props {
  view: AnyView;
  /** What the game's ending is called. */
  paper: string;
  onRead: () => void;
}

/** The ways on from a finished game. */
export function Afterwards({ view, paper, onRead }: Props) {
  return (
    <>
      <div class="buttons even">
        <button class="button" onClick={onRead}>
          Read the {paper}
        </button>
        <a class="button" href={startHash}>
          Start page
        </a>
      </div>
      {view.ending && !view.company && <PlayAgain id={view.id} />}
    </>
  );
}
