export interface Route {
  /** Null on the start page. */
  game: string | null;
  /** The step of a finished game that is on view. */
  step: number | null;
}

export const startHash = '#/';
export const oddsHash = '#/odds';

export function parseRoute(hash: string): Route {
  const [, game, step] = /^#\/game\/([\w-]+)(?:\?step=(\d{1,9}))?$/.exec(hash) ?? [];
  return { game: game ?? null, step: step === undefined ? null : Number(step) };
}

export function gameHash(game: string, step: number | null = null): string {
  return step === null ? `#/game/${game}` : `#/game/${game}?step=${step}`;
}
