import type { ComponentChildren } from 'preact';
import { useShortcuts } from '../../ui/useShortcuts';

interface Props {
  /** The key that presses it. */
  shortcut: string;
  class?: string;
  title?: string;
  onPress: () => void;
  children: ComponentChildren;
}

/** A button of the desk, which shows its own key. */
export function Command({ shortcut, class: kind = '', title, onPress, children }: Props) {
  useShortcuts((key) => ((key === ' ' ? 'space' : key.toLowerCase()) === shortcut.toLowerCase() ? onPress : undefined));
  return (
    <button class={`button ${kind}`} title={title} aria-keyshortcuts={shortcut} onClick={onPress}>
      {children} <kbd aria-hidden="true">{shortcut}</kbd>
    </button>
  );
}
