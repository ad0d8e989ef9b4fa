import type { Cause, Hindsight } from '../../api/adviser';

/** Steps along the bottom, and a chance or a change of chance up the side. */
export type Plotted = [step: number, value: number];

export const chanceAfter = ({ start, steps }: Hindsight, step: number) => steps[step - 1]?.chance ?? start;

/** The line of the chance, cut wherever its cause changes. */
export function stretches(hindsight: Hindsight): { cause: Cause; line: Plotted[] }[] {
  const cut: ReturnType<typeof stretches> = [];
  for (const [index, { cause, chance }] of hindsight.steps.entries()) {
    const last = cut.at(-1);
    const end: Plotted = [index + 1, chance];
    if (last?.cause === cause) last.line.push(end);
    else cut.push({ cause, line: [[index, chanceAfter(hindsight, index)], end] });
  }
  return cut;
}

/** What one cause has added to the chance, step by step. */
export function runningTotal(hindsight: Hindsight, wanted: Cause): Plotted[] {
  let total = 0;
  const later = hindsight.steps.map(({ cause, chance }, index): Plotted => {
    if (cause === wanted) total += chance - chanceAfter(hindsight, index);
    return [index + 1, total];
  });
  return [[0, 0], ...later];
}

/** A range in whole tenths that holds every value, and nought. */
export function rangeOf(lines: Plotted[][]): [least: number, most: number] {
  const values = lines.flat().map(([, value]) => value);
  const least = Math.floor(values.reduce((one, other) => Math.min(one, other), 0) * 10 + 1e-6) / 10;
  const most = Math.ceil(values.reduce((one, other) => Math.max(one, other), 0) * 10 - 1e-6) / 10;
  return [least, most > least ? most : 0.1];
}

const widthOfBattle = 3;

/** How far along the graph each step ends, from 0 to 1. A battle's hundreds of steps take the room of a few. */
export function placesAlong({ steps }: Hindsight): number[] {
  const places = [0];
  for (let first = 0; first < steps.length;) {
    let end = first + 1;
    while (steps[first]?.cause === 'fights' && steps[end]?.cause === 'fights') end++;
    const [start, count] = [places[first] ?? 0, end - first];
    for (let step = 1; step <= count; step++) places.push(start + (Math.min(count, widthOfBattle) * step) / count);
    first = end;
  }
  const whole = Math.max(places.at(-1) ?? 1, 1);
  return places.map((place) => place / whole);
}

export function stepNearest(places: number[], place: number): number {
  const gap = (step: number) => Math.abs((places[step] ?? 0) - place);
  return places.reduce((nearest, _, step) => (gap(step) < gap(nearest) ? step : nearest), 0);
}
