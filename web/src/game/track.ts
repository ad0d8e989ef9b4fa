/** The first and last steps of a battle. */
export interface Span {
  first: number;
  last: number;
}

/** The steps that a slider stops at. */
export interface Track {
  length: number;
  placeOf: (step: number) => number;
  stepAt: (place: number) => number;
}

/** Runs along a span and over the `gaps` in it, which are in order. A battle's thousand steps would crowd out the rest. */
export function trackAlong({ first, last }: Span, gaps: Span[] = []): Track {
  const size = (gap: Span) => gap.last - gap.first + 1;
  const placeOf = (step: number) =>
    gaps.reduce((place, gap) => place - Math.max(0, Math.min(size(gap), step - gap.first + 1)), step - first);
  return {
    length: placeOf(last),
    placeOf,
    stepAt: (place) => gaps.reduce((step, gap) => (step >= gap.first ? step + size(gap) : step), first + place),
  };
}
