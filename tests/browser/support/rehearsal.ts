// Finds a seed whose campaign goes as a test needs, by playing it through the API first. No seed is pinned, so the
// battles and the opponents can be retuned freely.
import type { Page } from 'playwright-core';
import type { Hint } from '../../../web/src/api/battle';
import type { ContactKind, FightView } from '../../../web/src/api/contact';
import type { Action } from '../../../web/src/api/types';
import { type Api, type Campaign, londonQuarter } from './api';
import { button } from './play';

const seedsTried = 60;
export const enemy = 'random';
export const deputy = 'captain';

/** One decision, as it is sent to the engine and as it is made on the page. */
export interface Deed {
  action: Action;
  onPage: (page: Page) => Promise<void>;
}

/** A one-turn campaign, as far as its first contact of this kind outside London. It may end without one. */
export async function upTo(api: Api, kind: ContactKind, seed: number): Promise<Campaign> {
  const game = await api.start({ fights: true, seed: String(seed), rule: { turns: 1 }, budget: { playouts: 1 } });
  return api.playUntil(game, ({ contact }) => contact?.kind === kind && !londonQuarter.test(contact.subject));
}

export async function firstSeed<Found>(suits: (seed: number) => Promise<Found | null>): Promise<Found> {
  for (let seed = 1; seed <= seedsTried; seed++) {
    const found = await suits(seed);
    if (found) return found;
  }
  throw new Error(`None of the first ${seedsTried} seeds will do.`);
}

export const someContact = (api: Api, kind: ContactKind) =>
  firstSeed(async (seed) => {
    const game = await upTo(api, kind, seed);
    return game.contact ? game : null;
  });

/** The player follows one hint in each move, and leaves the shooting to standing orders. */
async function deedAt(api: Api, { id, revision, decision, armies }: FightView, lastDeed?: Deed): Promise<Deed> {
  if (armies.french.asks_for_cards) {
    return { action: { do: 'ask_for_cards', ask: false }, onPage: (page) => page.getByLabel('Ask me at each').click() };
  }
  if (decision?.kind === 'charge') {
    return { action: { do: 'charge', charges: [] }, onPage: (page) => button(page, 'Make no charge').click() };
  }
  if (decision?.kind === 'move' && lastDeed?.action.do !== 'manoeuvre') {
    const { action, moves } = await api.post<Hint>(`games/${id}/hint`, { revision });
    const takeHint = async (page: Page) => {
      await page.keyboard.press('h');
      await button(page, 'Take it').click();
    };
    if (moves.length > 0) return { action: { ...action, done: false }, onPage: takeHint };
  }
  return { action: { do: 'done' }, onPage: (page) => page.keyboard.press('e') };
}

/** The deeds of the first half of an attack, if it ends in a capture once the deputy has fought the second. */
export async function winningStart(api: Api, seed: number): Promise<Deed[] | null> {
  const offer = await upTo(api, 'attack', seed);
  if (!offer.contact) return null;
  const deeds: Deed[] = [];
  let view = await api.act<FightView>(offer, { do: 'fight', opponent: enemy }, true);
  while (view.bound <= view.bounds / 2 && !view.fight.aftermath) {
    const deed = await deedAt(api, view, deeds.at(-1));
    deeds.push(deed);
    view = await api.act(view, deed.action, true);
  }
  if (view.fight.aftermath) return null;
  const { towns } = await api.act(await api.act(view, { do: 'hand_over', to: deputy }, true), { do: 'carry_on' });
  return towns.some(({ name, held }) => held && offer.contact?.subject.endsWith(name)) ? deeds : null;
}
