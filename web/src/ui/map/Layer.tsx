import './Layer.css';
import type { ComponentChildren } from 'preact';
import type { Box } from './geometry';
import { rectOf } from './trace';

/** A transparency laid over the frame. Each is painted apart, so a ship under way never repaints the coast. */
export function Layer({
  frame,
  class: kind = '',
  children,
}: {
  frame: Box;
  class?: string;
  children: ComponentChildren;
}) {
  const { x, y, width, height } = rectOf(frame);
  return (
    <svg
      class={`layer ${kind}`}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ left: x, top: y, width, height }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
