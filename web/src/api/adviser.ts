// The adviser's routes. Each may take seconds the first time, so each can be given up: see Patience.
import { get, post } from './engine';
import type { Patience } from './transport';
import type { Action, NewGame, Point, Side } from './types';

/** A chance of victory for the side that is advised, if both sides play as well as they can from then on. */
export interface Figure {
  chance: number;
  best: boolean;
}

/** A place that the adviser proposes. */
export interface Proposal extends Figure {
  name: string;
  at: Point;
  action: Action;
}

/** The stretches of coast whose chance lies between two figures. */
export interface Band {
  least: number;
  most: number;
  lines: Point[][];
}

/** POST /api/games/ID/advice. It takes { landing }: a Pick's action, for a plan with its generals, or nothing. */
export interface Advice {
  revision: number;
  side: Side;
  /** Null while it hangs on a plan that someone at the screen may not know. */
  chance: number | null;
  /** In the order of the view's choices. */
  choices: Figure[];
  /** In the order of the planning form's ideas. */
  ideas: number[];
  /** The best beaches, or a better march or post than any among the choices. The best comes first. */
  proposals: Proposal[];
  /** The worst first. Empty unless a landing is being chosen. */
  coast: Band[];
}

/** `guess` is what Britain's blind deployment turned out to be worth, and `fights` what battles settled. */
export type Cause = 'dice' | 'french' | 'british' | 'guess' | 'fights';

export interface Mistake {
  side: Side;
  /** The number of steps played before it. */
  step: number;
  turn: number;
  chosen: string;
  better: string;
  /** That side's chance after each. */
  chance: number;
  better_chance: number;
}

/** GET /api/games/ID/hindsight, for a finished campaign. Chances and changes are France's. */
export interface Hindsight {
  start: number;
  /** The chance after each step, and what moved it. */
  steps: { chance: number; cause: Cause }[];
  turns: { turn: number; step: number }[];
  /** They add up to the whole way from `start` to 0 or 1. */
  totals: { cause: Cause; change: number }[];
  /** The worst first. */
  mistakes: Mistake[];
  verdict: string;
}

/** GET /api/odds/rules/NAME answers with { rules: Rule[] }: every rule that can be changed. */
export interface Rule {
  /** Dotted, as a request's `rule` takes it. */
  key: string;
  /** Empty for any but a switch. */
  meaning: string;
  /** What any other rule does. */
  note: string;
  value: unknown;
}

/** POST /api/odds, which answers with Odds. */
export interface OddsRequest extends Pick<NewGame, 'scenario' | 'rules'> {
  rule?: Record<string, unknown>;
  british_side?: boolean;
  /** Slow, and only without a British side. */
  with_upper?: boolean;
  /** In words. Without it, the expedition makes for the best beach. */
  landing?: string;
}

export interface Odds {
  /** What the opponent `best` wins for France. With a British side it is an estimate. */
  chance: number;
  /** No play wins more often. Null unless it was asked for. */
  upper: number | null;
  landing: string;
  /** Where one expedition to `landing` ends. The chances add up to 1. */
  ends: { key: string; label: string; chance: number }[];
}

export const adviser = {
  advice: (id: string, landing: Action | null, patience: Patience) =>
    post<Advice>(`games/${id}/advice`, landing ? { landing } : {}, patience),
  weigh: (id: string, action: Action, patience: Patience) =>
    post<{ chance: number }>(`games/${id}/weigh`, { action }, patience),
  hindsight: (id: string, patience: Patience) => get<Hindsight>(`games/${id}/hindsight`, patience),
  rules: async (ruleset: string) => (await get<{ rules: Rule[] }>(`odds/rules/${encodeURIComponent(ruleset)}`)).rules,
  odds: (request: OddsRequest, patience: Patience) => post<Odds>('odds', request, patience),
};
