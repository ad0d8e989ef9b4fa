import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Line, LineState } from './Line';

export const LineContext = createContext<Line | null>(null);

/** For saying and pointing. Null in a game that is not shared. It never causes a redraw. */
export const useLine = () => useContext(LineContext);

/** One part of a line's state. The caller is redrawn only when that part changes. */
export function usePartOf<Part extends keyof LineState>(line: Line | null, part: Part): LineState[Part] | undefined {
  const [, show] = useState(line?.state[part]);
  useLayoutEffect(() => line?.watch(() => show(line.state[part])), [line, part]);
  return line?.state[part];
}

/** Undefined in a game that is not shared. */
export const useLive = <Part extends keyof LineState>(part: Part) => usePartOf(useLine(), part);
