import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { Formation, MoveDecision, Mover, PieceId, Spot } from '../../../api/battle';
import { Refusal } from '../../../api/errors';
import type { Side } from '../../../api/types';
import { type Placed, plus, turnBetween } from '../plane';
import type { TabletopProps } from '../props';
import { enemiesOf, pieceIn, placedIn } from '../scene';
import { type Draft, draftFor, isShifted, keptOnTable, requestFor, type Setting, turnOf } from './draft';
import { Drafter } from './Drafter';

export const wheelStep = 15;

/** A piece of the side that is moving, alone or with its brigade. */
export interface Party {
  leader: Placed;
  wholeBrigade: boolean;
  /** Those that can still move. */
  members: (Mover & { placed: Placed })[];
}

export type Change = { shift: Spot } | { turn: number } | { formation: Formation };
export type MoveOrders = ReturnType<typeof useMoveOrders>;

/** Everything that mouse, finger, keys and buttons can ask of the pieces. */
export function useMoveOrders(props: TabletopProps) {
  const { table, scene, selected, onPiece } = props;
  const [heldBrigade, holdBrigade] = useState<number | null>(null);
  const [facesEnemy, setFacesEnemy] = useState(false);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const decision = useRef<MoveDecision | null>(null);

  const settingOf = (piece: Placed): Setting => ({
    deploying: decision.current?.kind === 'deploy',
    toFace: facesEnemy ? enemiesOf(scene, piece) : [],
  });
  const fit = async (draft: Draft) => {
    const piece = pieceIn(scene, draft.piece);
    if (!piece) throw new Refusal('that piece has left the table', 400);
    return props.fit(requestFor(draft, piece, settingOf(piece)));
  };
  const latest = useRef({ fit, act: props.act });
  latest.current = { fit, act: props.act };
  const drafter = useMemo(
    () =>
      new Drafter({ fit: (draft) => latest.current.fit(draft), act: (deed) => latest.current.act(deed) }, () =>
        redraw(0),
      ),
    [],
  );

  // The tools stay to hand while a move is being played out.
  if (props.moving || !drafter.isCommitting) decision.current = props.moving;
  const moving = decision.current;
  // The side is remembered, so that a drag still gets its answer when every piece has moved.
  const movingSide = useRef<Side | undefined>();
  movingSide.current = moving
    ? (pieceIn(scene, moving.movers[0]?.piece ?? null)?.side ?? movingSide.current)
    : undefined;
  const side = movingSide.current;

  function partyOf(id: PieceId | null, wholeBrigade?: boolean): Party | null {
    const leader = pieceIn(scene, id);
    if (!moving || !leader || leader.side !== side || props.commands?.others.includes(leader.brigade)) return null;
    const whole = wholeBrigade ?? leader.brigade === heldBrigade;
    const members = placedIn(scene)
      .filter((piece) => (whole ? piece.brigade === leader.brigade && piece.stance.town === null : piece === leader))
      .flatMap((placed) =>
        moving.movers.filter(({ piece }) => piece === placed.id).map((mover) => ({ ...mover, placed })),
      );
    return { leader, wholeBrigade: whole, members };
  }

  useLayoutEffect(() => {
    if (!moving) {
      holdBrigade(null);
      if (drafter.draft ?? drafter.outcome) drafter.cancel();
    } else if (drafter.draft) drafter.propose({ ...drafter.draft });
  }, [moving, facesEnemy]);
  useLayoutEffect(() => {
    if (moving?.kind === 'breakthrough' && moving.movers[0]) onPiece(moving.movers[0].piece);
  }, [moving?.kind]);
  useLayoutEffect(() => {
    if (drafter.draft && drafter.draft.piece !== selected) drafter.cancel();
    if (selected !== null && pieceIn(scene, selected)?.brigade !== heldBrigade) holdBrigade(null);
  }, [selected]);

  /** The party's draft so far, or a new one. */
  const draftOf = ({ leader, wholeBrigade }: Party) =>
    drafter.draft?.piece === leader.id ? { ...drafter.draft, wholeBrigade } : draftFor(leader.id, wholeBrigade);
  const turnSoFar = (party: Party) => turnOf(draftOf(party), party.leader, settingOf(party.leader));

  function changed(party: Party, change: Change): Draft {
    const draft = draftOf(party);
    if ('turn' in change) return { ...draft, turn: turnBetween(0, turnSoFar(party) + change.turn) };
    if ('formation' in change) return { ...draft, ...change };
    return { ...draft, shift: keptOnTable(plus(draft.shift, change.shift), party.leader.stance.at, table) };
  }

  function propose(draft: Draft) {
    if (draft.piece !== selected) onPiece(draft.piece);
    drafter.propose(draft);
  }

  return {
    moving,
    drafter,
    party: partyOf(drafter.draft?.piece ?? selected, drafter.draft?.wholeBrigade),
    facesEnemy,
    partyOf,
    draftOf,
    turnSoFar,
    propose,
    toggleFacesEnemy: () => setFacesEnemy(!facesEnemy),
    amend: (party: Party, change: Change) => propose(changed(party, change)),
    /** Does it at once, unless it is part of a move still being shaped. A garrison's is always that. */
    order(party: Party, change: Change) {
      const isGarrison = party.leader.stance.town !== null && !party.wholeBrigade;
      if (drafter.draft || isGarrison) propose(changed(party, change));
      else drafter.commit({ ...changed(party, change), ...('turn' in change ? {} : { turn: 0 }) });
    },
    confirm: () => {
      const { draft } = drafter;
      if (draft && (isShifted(draft) || draft.turn !== null || draft.formation)) drafter.commit(draft);
      else drafter.cancel();
    },
    takeBrigade({ leader }: Party, wholeBrigade: boolean) {
      holdBrigade(wholeBrigade ? leader.brigade : null);
      if (leader.id !== selected) onPiece(leader.id);
      if (drafter.draft?.piece === leader.id) drafter.propose({ ...drafter.draft, wholeBrigade });
    },
    letGo: () => {
      holdBrigade(null);
      drafter.cancel();
      onPiece(null);
    },
  };
}
