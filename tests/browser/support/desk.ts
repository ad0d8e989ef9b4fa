// What a player does at the desk beside a battle's table.
import type { Locator, Page } from 'playwright-core';
import { button, press, shown } from './play';

export const atRest = '.desk[aria-busy=false]:not([data-decision=playing])';

export const primary = (page: Page) => page.locator('.desk-foot .primary');
export const sheetRow = (page: Page, name: string) => page.locator('.sheet-row', { hasText: name });
export const piece = (page: Page, name: string) => page.locator(`[data-piece][aria-label^="${name}"]`);

async function onceAtRest(page: Page, attribute: string): Promise<string | null> {
  await shown(page, atRest);
  return page.locator(atRest).getAttribute(attribute);
}

export const wanted = (page: Page) => onceAtRest(page, 'data-decision');

/** Does something that plays a step, and waits until the next decision is on the desk. */
export async function decide(page: Page, deed: () => Promise<unknown>): Promise<void> {
  const revision = await onceAtRest(page, 'data-revision');
  await deed();
  await shown(page, `${atRest}:not([data-revision="${revision ?? ''}"]), .curtain`);
}

export const give = (control: Locator) => decide(control.page(), () => press(control));

/** Gives the faces of the player's own dice, of whatever kind is asked for. */
export async function cast(page: Page, ...dice: number[]): Promise<void> {
  const percentile = page.getByLabel('Your percentage dice');
  for (const die of dice) {
    await decide(page, async () => {
      if (!(await percentile.isVisible())) return page.keyboard.press(String(die % 10));
      await percentile.fill(String(die));
      return percentile.press('Enter');
    });
  }
}

export const draw = (page: Page, card: string) => give(button(page, `I drew ${card}`));

/** Two French brigades at the gates of a held town, with a British battalion beside it. */
export const skirmish = {
  name: 'skirmish.toml',
  text: `format = 1
game = "battle"
kind = "scenario"
title = "At the Gates"
attacker = "French"
bounds = 1
points_to_win = 10
table = { width = 36, depth = 36 }
towns = [{ name = "Simgrad", at = [18, 17], points = 10 }]

[[brigades]]
name = "1st Brigade"
side = "French"
brigadier = { name = "Aubry", at = [16.5, 7.5] }
battalions = [{ name = "7th Line", at = [16.5, 12], formation = "assault" }, { name = "3rd Line", at = [12, 11] }]

[[brigades]]
name = "2nd Brigade"
side = "French"
brigadier = { name = "Duval", at = [20, 9] }
battalions = [{ name = "11th Line", at = [19.5, 12], formation = "assault" }, { name = "12th Line", at = [30, 2] }]

[[brigades]]
name = "Highland Brigade"
side = "British"
brigadier = { name = "Munro", at = [21, 21] }
battalions = [{ name = "Highlanders", in = "Simgrad" }, { name = "York Militia", at = [11, 18] }]
`,
};
