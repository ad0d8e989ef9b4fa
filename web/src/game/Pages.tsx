import './Pages.css';
import { capitalised } from '../ui/words';

interface Props<Page> {
  pages: readonly Page[];
  open: Page;
  onTurn: (page: Page) => void;
}

/** Tabs for the papers that share one place on a small screen. */
export function Pages<Page extends string>({ pages, open, onTurn }: Props<Page>) {
  return (
    <nav class="pages" aria-label="Pages">
      {pages.map((page) => (
        <button key={page} aria-pressed={page === open} onClick={() => onTurn(page)}>
          {capitalised(page)}
        </button>
      ))}
    </nav>
  );
}
