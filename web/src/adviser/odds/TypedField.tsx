import type { TargetedEvent } from 'preact';
import { useStateFor } from '../../ui/useStateFor';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  /** For a table of the rules. */
  long?: boolean;
  onCommit: (words: string) => void;
}

/** Every change costs a solve, so the words count only on Enter or on leaving the field. */
export function TypedField({ label, value, placeholder, long, onCommit }: Props) {
  const [words, type] = useStateFor(value, value);
  type Typing = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;
  const field = {
    'aria-label': label,
    value: words,
    placeholder,
    spellcheck: false,
    onInput: ({ currentTarget }: Typing) => type(currentTarget.value),
    onChange: ({ currentTarget }: Typing) => onCommit(currentTarget.value),
  };
  return long ? <textarea rows={words.split('\n').length + 1} {...field} /> : <input autocomplete="off" {...field} />;
}
