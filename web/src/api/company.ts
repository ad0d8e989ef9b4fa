// A game that several people play from their own screens. docs/together.md gives the rules of seats.
import type { Charge } from './battle';
import type { Action, Point, Side } from './types';

/**
 * "french" and "british" are the commanders. A campaign also has "second" and "staff-1"..., and a battle "french-1"...
 * and "british-1"... for its divisions or brigades. Those who only watch are "spectator".
 */
export type SeatId = string;

/**
 * `shared` in a new game. Its `french` and `british` are then "human" unless named, and an opponent's name gives all of
 * that side's seats to the computer. It takes no `seed` and no manual dice.
 */
export interface Sharing {
  /** For a campaign: 0 to 24. None if left out. */
  staff?: number;
  /** For a battle: the seats besides each side's commander. By division if left out. */
  seats?: 'side' | 'division' | 'brigade';
  /** Opponents' names, for seats that start as the computer's. */
  computer?: Record<SeatId, string>;
}

export interface SeatCard {
  id: SeatId;
  side: Side;
  role: 'commander' | 'second' | 'staff' | 'troops';
  /** "Hoche", "Staff officer 2", "Simon's Division" */
  title: string;
  /** What its holder calls themselves. May be empty. */
  name: string;
  /** Its link has been used. A seat that is neither held nor the computer's falls to its side's commander. */
  held: boolean;
  /** The opponent that plays it. */
  computer: string | null;
}

export interface SeatInGame extends SeatCard {
  /** What it commands just now, with what has fallen to it: a campaign's forces, or a battle's brigades. */
  forces: number[];
  brigades: number[];
  /** It has said done, or declared its charges, and waits for team-mates. Always false for another side's. */
  done: boolean;
}

export interface Proposal {
  seat: SeatId;
  /** Whoever decides adopts it by sending this, as it is or changed. */
  action: Action;
  /** "Land at Bantry Bay, from Brest" */
  label: string;
  at: Point | null;
}

/**
 * A view's `company`. The rest of the view is the usual one, as this seat may see it, and:
 * - the dice always roll on, so `to_act` is never "chance", and `curtain` is never set;
 * - a battle's `decision` is null unless this seat is awaited, and holds only its own troops;
 * - a campaign's `choices`, `pick` and `planning` go to every seat of the side to act, to decide or to propose with;
 * - a piece's `order` is null for all but this seat's side.
 */
export interface Company {
  you: SeatId;
  side: Side | null;
  /** Those that this seat knows of: one whose troops are all on a flank march is missing for the enemy. */
  seats: SeatInGame[];
  /** The people that the game waits for. Of another side, only the commander is ever named. */
  awaited: SeatId[];
  /** Whether `you` is among them. */
  your_turn: boolean;
  /** This seat may send `propose`: for any choice if it is not its turn, and else for another general's force. */
  may_propose: boolean;
  /** This seat's side's, for the decision in hand. One for each seat at most. */
  proposals: Proposal[];
  /** France wants to enter a contact's result, or have the computer fight it, and Britain must `agree` or `refuse`. */
  motion: Proposal | null;
  /** In a battle: who settles this side's fire cards, may send `ask_for_cards`, and may give any unit an `order`. */
  commander: SeatId | null;
  /** What team-mates have declared so far in this combat phase. */
  charges: Charge[];
  /** Those that a seat can be handed to, the usual one first. */
  opponents: string[];
  /** When it differs from that of the view held, the chronicle was rewritten: fetch the view with no `since`. */
  edition: number;
}

/**
 * These go to /actions as any other. So do a battle's `order` and `ask_for_cards`, at any time. `done` and `charge`
 * speak for this seat's own troops, and the phase goes on when every team-mate has spoken. A fight's `hand_over` is
 * refused: hand the seat to the computer.
 */
export type CompanyAction = Action &
  (
    | { do: 'name'; name: string }
    /** `opponent` is `steady` if left out. */
    | { do: 'hand_to_computer'; opponent?: string }
    | { do: 'take_back' }
    /** In a campaign. It replaces this seat's last proposal. */
    | { do: 'propose'; action: Action }
    | { do: 'withdraw' }
    | { do: 'agree' }
    | { do: 'refuse' }
    /** Takes back `done`, while a team-mate is still moving. */
    | { do: 'resume' }
    /** In a campaign's battle, whoever commands France there gives a brigade to any French seat. */
    | { do: 'assign'; brigade: number; seat: SeatId }
  );
