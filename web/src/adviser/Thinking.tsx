import './Thinking.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { watchThinking } from '../api/transport';
import { Icon } from '../ui/Icon';

export function Thinking({ children }: { children: ComponentChildren }) {
  return (
    <span class="thinking aside">
      <Icon name="wait" /> {children}
    </span>
  );
}

/** Shown over any page while a game waits for the opponent `best` to solve its rules. */
export function OpponentThinking() {
  const [thinking, setThinking] = useState(false);
  useEffect(() => watchThinking(setThinking), []);
  if (!thinking) return null;
  return (
    <p class="opponent-thinking paper" role="status">
      <Thinking>The computer is working out best play under these rules…</Thinking>
    </p>
  );
}
