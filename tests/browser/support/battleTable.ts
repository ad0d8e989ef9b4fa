// What a player's hands do at a battle's table. Places are in inches, as marked on its edges.
import type { Locator, Page } from 'playwright-core';
import { atRest, piece } from './desk';
import { chartAtRest, shown } from './play';

export type Inches = [east: number, north: number];
export interface Pixel {
  x: number;
  y: number;
}

export const tool = (page: Page, name: string) => page.locator('.table-tools').getByRole('button', { name });
export const readout = (page: Page) => page.locator('.table-readout').innerText();
export const described = async (page: Page, name: string) => (await piece(page, name).getAttribute('aria-label')) ?? '';

export async function placeOf(page: Page, name: string): Promise<Inches> {
  const [, east, north] = /at ([\d.]+) east, ([\d.]+) north/.exec(await described(page, name)) ?? [];
  return [Number(east), Number(north)];
}

export async function pixelAt(page: Page, [east, north]: Inches): Promise<Pixel> {
  await chartAtRest(page);
  return page.locator('.tabletop .terrain').evaluate(
    (cloth: SVGGElement, spot) => {
      const { x, y } = DOMPoint.fromPoint(spot).matrixTransform(cloth.getScreenCTM() ?? undefined);
      return { x, y };
    },
    { x: east * 100, y: north * -100 },
  );
}

export async function middleOf(thing: Locator): Promise<Pixel> {
  await chartAtRest(thing.page());
  const box = await thing.boundingBox();
  if (!box) throw new Error('That is not on the table.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const tableAtRest = (page: Page) => shown(page, `body:has(.tabletop[aria-busy=false]) ${atRest}`);

/** Presses on something and carries it to a place, without letting go. */
export async function carry(thing: Locator, to: Inches): Promise<void> {
  const { mouse } = thing.page();
  const [start, end] = [await middleOf(thing), await pixelAt(thing.page(), to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
}

export async function letGo(page: Page): Promise<void> {
  await page.mouse.up();
  await tableAtRest(page);
}

export async function drag(thing: Locator, to: Inches): Promise<void> {
  await carry(thing, to);
  await letGo(thing.page());
}

/** Puts down a finger for each stroke, draws them all together, and lifts them. */
export async function swipe(page: Page, ...strokes: [from: Pixel, to: Pixel][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const share of [0, 0.3, 0.6, 1]) {
    const touchPoints = strokes.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    await screen.send('Input.dispatchTouchEvent', { type: share === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
  await tableAtRest(page);
}

export async function tap(page: Page, place: Inches): Promise<void> {
  const { x, y } = await pixelAt(page, place);
  await page.touchscreen.tap(x, y);
}

/** A French brigade on open ground, with a held town ahead of it and an empty one to its left. */
export const paradeGround = (french = '') => ({
  name: 'parade.toml',
  text: `format = 1
game = "battle"
kind = "scenario"
title = "The Parade Ground"
attacker = "French"
bounds = 2
points_to_win = 10
table = { width = 60, depth = 36 }
towns = [{ name = "Simgrad", at = [28, 17], points = 10 }, { name = "Noburg", at = [14, 12], points = 5 }]
french = { ${french} }

[[brigades]]
name = "1st Brigade"
side = "French"
brigadier = { name = "Aubry", at = [28, 4] }
battalions = [
  { name = "7th Line", at = [28, 8], formation = "assault" },
  { name = "3rd Line", at = [21, 8] },
  { name = "11th Line", at = [36, 8] },
]

[[brigades]]
name = "Highland Brigade"
side = "British"
brigadier = { name = "Munro", at = [28, 22] }
battalions = [{ name = "Highlanders", in = "Simgrad" }, { name = "York Militia", at = [50, 30] }]
`,
});
