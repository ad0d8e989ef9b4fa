// What the page gives the tabletop, and hears back from it.
import type {
  BattleAction,
  BattleView,
  Effect,
  FitBrigade,
  FitPiece,
  Fitted,
  Hint,
  MoveDecision,
  PieceId,
  Table,
} from '../../api/battle';

/** An intended shot or charge, drawn as an arrow with its chance. */
export interface Arrow {
  kind: 'shot' | 'charge';
  from: PieceId;
  to: { piece: PieceId } | { town: number };
  label: string;
}

export interface TabletopProps {
  table: Table;
  /** A piece whose stance changes glides there. */
  scene: Pick<BattleView, 'brigades' | 'pieces' | 'towns' | 'flank_marches'>;
  /** What is being played out just now: smoke for a shot, a clash for a melee. `key` changes with each beat. */
  beat: { key: number; effects: Effect[] } | null;

  /** Set while pieces may be dragged, wheeled and reformed. */
  moving: MoveDecision | null;
  /** In a shared game whose side has several leaders: this player's brigades, and those of team-mates. */
  commands: { own: number[]; others: number[] } | null;
  fit: (request: FitPiece | FitBrigade) => Promise<Fitted>;
  /** Settles once the view that follows is being shown. */
  act: (action: BattleAction) => Promise<void>;

  arrows: Arrow[];
  /** The moves of a hint that is on show. */
  hinted: Hint['moves'] | null;
  /** Marked as worth clicking: possible firers, targets or entry towns. */
  inviting: { pieces: PieceId[]; towns: number[] };
  selected: PieceId | null;
  /** A click, tap or key on a piece, or with null on bare table. */
  onPiece: (piece: PieceId | null) => void;
  /** The same on a town with no garrison. */
  onTown: (town: number) => void;
}
