import './Masthead.css';
import type { ComponentChildren } from 'preact';
import type { AnyView } from '../api/engine';
import { startHash } from '../route';
import { Icon } from '../ui/Icon';
import { capitalised } from '../ui/words';

const icons = { briefing: 'letter', rules: 'book', export: 'export' };
export type Paper = keyof typeof icons;

interface Props {
  view: AnyView;
  papers: Paper[];
  onOpen: (paper: Paper) => void;
  children: ComponentChildren;
}

export function Masthead({ view, papers, onOpen, children }: Props) {
  const fight = view.game === 'battle' ? view.fight : undefined;
  return (
    <header class="masthead">
      <div class="masthead-title">
        <a href={startHash} title="The start page. This game is saved.">
          Leeward
        </a>
        <h1 title={`Rules: ${view.rules}`}>{fight?.title ?? `${view.title} · ${view.rules}`}</h1>
      </div>
      {children}
      <div class="masthead-buttons">
        {papers.map((paper) => (
          <button key={paper} onClick={() => onOpen(paper)}>
            <Icon name={icons[paper]} /> <span>{capitalised(paper)}</span>
          </button>
        ))}
      </div>
    </header>
  );
}
