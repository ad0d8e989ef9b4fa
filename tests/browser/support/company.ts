// What friends do at a shared game, each in a browser context of their own.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { press, shown } from './play';

export const commission = (host: Page, seat: string) => host.locator(`.commission[data-seat=${seat}]`);

/** A seat's link as the host's page gives it, less the server's address. */
export async function linkFor(host: Page, seat: string): Promise<string> {
  return `/${new URL(await commission(host, seat).getByRole('textbox').inputValue()).hash}`;
}

export const expectTab = (page: Page, title: RegExp) =>
  expect.poll(() => page.title(), { interval: 25 }).toMatch(title);

/** Answers the welcome that a newcomer to a seat is given. */
export async function introduce(page: Page, name: string): Promise<void> {
  const field = page.getByRole('dialog', { name: 'Your commission' }).getByRole('textbox');
  await field.fill(name);
  await send(page, () => field.press('Enter'));
}

/** Waits for the answer to this very deed, since other people's moves change the page too. */
export async function send(page: Page, deed: () => Promise<unknown>): Promise<void> {
  const [answer] = await Promise.all([page.waitForResponse('**/actions'), deed()]);
  expect(answer.status()).toBe(200);
  await shown(page, '.desk[aria-busy=false]');
}

export const command = (control: Locator) => send(control.page(), () => press(control));

/** A headless browser has every tab in view, so the page is told otherwise. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Going by the tabs' titles, somebody whose turn it is, or null once the game is over for all. */
export async function nextToPlay(team: Page[], enemy: Page): Promise<Page | null> {
  const pages = [...team, enemy];
  const glance = () => ({
    title: document.title,
    revision: document.querySelector('.desk')?.getAttribute('data-revision'),
  });
  let next = -1;
  const settled = async () => {
    const seen = await Promise.all(pages.map((page) => page.evaluate(glance)));
    next = seen.findIndex(({ title }) => title.startsWith('Your turn'));
    const inStep = seen.slice(0, team.length).every(({ revision }) => revision === seen[0]?.revision);
    return inStep && (next >= 0 || seen.every(({ title }) => title.startsWith('Game over')));
  };
  await expect.poll(settled, { interval: 25 }).toBe(true);
  return pages[next] ?? null;
}
