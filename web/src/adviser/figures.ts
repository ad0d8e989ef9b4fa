const rounding = 1e-9;

/** "61.9%". Only a certainty is 100%, and only an impossibility 0%. */
export function finePercent(chance: number): string {
  if (chance <= rounding) return '0%';
  if (chance >= 1 - rounding) return '100%';
  if (chance < 0.0005) return '<0.1%';
  return chance >= 0.9995 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

/** "55.0–56.2%", or one figure if the two print alike. */
export function percentRange(least: number, most: number): string {
  const [from, to] = [finePercent(least), finePercent(most)];
  return from === to ? to : `${from.slice(0, -1)}–${to}`;
}

/** A change of chance, in points: "+12.4", "−0.3", "0.0". */
export function points(change: number): string {
  const size = Math.abs(change * 100).toFixed(1);
  if (size === '0.0') return size;
  return `${change < 0 ? '−' : '+'}${size}`;
}

export const countries = { french: 'France', british: 'Britain' };
