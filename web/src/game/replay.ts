import { gameHash, parseRoute } from '../route';

/** Stepping through a finished game, whose place is kept in the address. */
export function replayOf({ id, steps }: { id: string; steps: number }) {
  const inRange = (wanted: number | null) => Math.min(wanted ?? steps, steps);
  return {
    inRange,
    // Replaced, so that Back leaves the game and does not retrace every step.
    goTo: (wanted: number | null) => location.replace(gameHash(id, wanted)),
    latestStep: () => inRange(parseRoute(location.hash).step),
  };
}
