// A campaign whose fights may be played out: optional rule 3. docs/http-api.md describes it under "Fights".
import type { BattleView, Brigade, Piece, Table } from './battle';
import type { Action, ChronicleEntry, NewGame, Point, Side, Tone, View } from './types';

export interface NewGameWithFights extends NewGame {
  /** Turns the rule on. Only for a campaign. */
  fights?: boolean;
}

export type ContactKind = 'sea' | 'beach' | 'skirmish' | 'defence' | 'attack';

export type ContactAction = Action &
  /** The usual roll. Seeded dice then roll at once, and manual dice ask for the face. Not on the beach. */
  (
    | { do: 'take_die' }
    /** On the beach, in place of `take_die`: the force is captured. */
    | { do: 'submit' }
    /** `opponent` plays Britain, unless a person does. It is `steady` if left out. */
    | { do: 'fight'; opponent?: string }
    /** The computer plays both sides to the end, and rolls their dice. Each is `steady` if left out. */
    | { do: 'computer_fights'; opponent?: string; french?: string }
    /** The result of a game on the players' own table, as an index into `rows`. */
    | { do: 'enter_result'; row: number }
    /** At any decision in a battle: the computer plays the rest of it for the side that is to decide. */
    | { do: 'hand_over'; to?: string }
    /** Leaves a finished battle, and applies its row to the campaign. */
    | { do: 'carry_on' }
  );

/** One way in which a contact can end. */
export interface ContactRow {
  /** "Taken in triumph" */
  result: string;
  /** "+2 units, +1 momentum". May be empty. */
  effect: string;
  tone: Tone;
  /** Of the die giving it. On the beach, 1 for the capture and 0 for the escape. */
  chance: number;
  /** What a battle must come to for this row. Empty at sea, and when no battle is offered. */
  terms: string;
}

/** The battle that would be fought. It is the same after an undo or a reload. */
export interface BattlePreview {
  title: string;
  summary: string;
  attacker: Side;
  bounds: number;
  /** "6 battalions and 1 battery" */
  forces: Record<Side, string>;
  /** How the battle is judged, in a sentence or two. Each row has its own `terms` besides. */
  terms: string;
  table: Table;
  /** As they stand before deployment, and as a BattleView gives them. */
  brigades: Brigade[];
  pieces: Piece[];
  towns: BattleView['towns'];
}

export interface Contact {
  kind: ContactKind;
  /** "Hoche against Bristol" */
  subject: string;
  /** Null at sea. */
  at: Point | null;
  /** The best for France first. Off the beach they are the rows of the view's `roll.table`, in the same order. */
  rows: ContactRow[];
  /** Null at sea, and when the record has no room for another battle. */
  battle: BattlePreview | null;
  /** Why there is no battle ashore. Usually empty. */
  no_battle: string;
  /** Who can be named in `fight`, `computer_fights` and `hand_over`, the weakest first. */
  opponents: { name: string; title: string; summary: string }[];
}

/**
 * A campaign's View in a game with fights. At a contact `to_act` is "french", and `roll` is the roll that would be
 * replaced (null on the beach). `choices` then holds every action that is open, each with its `do` as its `kind`:
 * `take_die` or `submit`, then `fight` and `computer_fights` if there is a battle, then `enter_result` for each row.
 * Quick stops at every contact ashore, and takes the die at sea.
 */
export interface CampaignViewWithFights extends View {
  /** Absent in a game without the rule. */
  fights?: true;
  contact?: Contact | null;
  chronicle: (ChronicleEntry & { fight?: FightTold })[];
}

/** On the chronicle's entry for a contact that no die settled. Its `text` tells the same in words. */
export interface FightTold {
  kind: ContactKind;
  how: 'fought' | 'computer' | 'entered';
  /** The row's `result`. */
  result: string;
  /** For ?step=N in a finished game: the battle's first and last views. Null for an entered result. */
  steps: { first: number; last: number } | null;
}

export interface Fight {
  /** Counts the campaign's battles from 1. */
  number: number;
  kind: ContactKind;
  subject: string;
  /** The battle's own. The view's `title` stays the campaign's. */
  title: string;
  /** "March 1797" */
  date: string;
  /** The number of the campaign's steps with which it began. The view's steps and its chronicle's count as these do. */
  first_step: number;
  /** As the view's `players`, but that in the aftermath it still names whoever fought for France. */
  players: Record<Side, string>;
  /** In place of /chart, which stays the campaign's. */
  table: Table;
  terms: string;
  rows: ContactRow[];
  /** How France stands by the terms. `row` is the one that the battle would give if it ended now. */
  standing: { row: number; points: number; key_place: string; holds_key: boolean; sum: string };
  /** The standing at `first_step`, and after each step that changed it. */
  course: { step: number; row: number; points: number; holds_key: boolean }[];
  opponents: Contact['opponents'];
  /** Once the battle is over. `carry_on` is then the only action. */
  aftermath: Aftermath | null;
}

export interface Aftermath {
  /** Of the battle. The view's own `winner` is the campaign's, and so still null. */
  winner: Side;
  /** An index into the fight's `rows`. */
  row: number;
  /** What the battle came to, in a sentence or two. */
  account: string;
}

/**
 * From `fight` or `computer_fights` until `carry_on`, every route that gives a view gives this, ?step=N included.
 * Battle actions, undo, /locate and /rules are then the battle's, and `players` says who plays the battle just now.
 * In the aftermath `phase` is "over", `ending` has the row as its title, `decision` is null and `to_act` is "french".
 *
 * `chronicle` is the battle's own, and `since` counts the entries of whichever chronicle the answer has. So when an
 * answer's `game` or `fight.number` differs from that of the view held, fetch it again with no `since`.
 */
export interface FightView extends BattleView {
  fight: Fight;
}

/** POST /api/games/ID/locate with { export: true }, at a contact that has a battle or during one. */
export interface ExportedScenario {
  /** "attack-on-bristol.toml" */
  name: string;
  /** A battle scenario, which a new game takes as its `scenario_file`. */
  text: string;
}
