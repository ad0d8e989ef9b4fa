import './Gathering.css';
import type { ComponentChildren } from 'preact';
import { startHash } from '../../route';
import { useTab } from '../live/tab';

/** The frame of the pages on which a host gathers friends. */
export function Gathering({ title, lead, children }: { title: string; lead: string; children: ComponentChildren }) {
  useTab([title]);
  return (
    <div class="start gathering">
      <header>
        <a href={startHash}>Leeward</a>
        <h1>{title}</h1>
        <p>{lead}</p>
      </header>
      <main>{children}</main>
    </div>
  );
}
