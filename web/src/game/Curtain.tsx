import './Curtain.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Side } from '../api/types';
import { ignoreRepeatedPresses } from '../ui/repeatedPresses';
import { Flag } from './Flag';

interface Props {
  side: Side;
  caption: string;
  title: string;
  words: string;
  button: string;
  onLift: () => void;
  children?: ComponentChildren;
}

/** Hides the whole game while two people change places at one screen. */
export function Curtain({ side, caption, title, words, button, onLift, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class={`curtain ${side}`} {...ignoreRepeatedPresses}>
      <div class="curtain-card paper">
        <svg viewBox="0 0 60 40" aria-hidden="true">
          <Flag side={side} />
        </svg>
        <p class="caption">{caption}</p>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{words}</p>
        <button class={`button primary ${side}`} onClick={onLift}>
          {button}
        </button>
        {children}
      </div>
    </div>
  );
}
