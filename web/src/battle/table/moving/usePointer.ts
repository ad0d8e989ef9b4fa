import { type MutableRef, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../../api/battle';
import { toChart, toScreen } from '../../../ui/map/camera';
import { distance } from '../../../ui/map/geometry';
import type { CameraRig } from '../../../ui/map/useCamera';
import { bearing, clamp, isInside, meanOf, minus, plus } from '../plane';
import type { TabletopProps } from '../props';
import type { Ruler } from '../Tape';
import { type Draft, keptOnTable, steadied } from './draft';
import { EdgeScroll, leanOf } from './edgeScroll';
import { type Layout, type Thing, thingAt } from './pointing';
import type { MoveOrders, Party } from './useMoveOrders';

/** A pointer that is holding something, and so is not panning the table. */
export interface Grip {
  pointer: number;
  /** In pixels, and on the table, which may scroll in the meantime. */
  pressedAt: Spot;
  heldAt: Spot;
  stirred: boolean;
  drag: (spot: Spot) => void;
  drop: (isBackAtStart: boolean) => void;
}

/** In pixels. */
const slackOf = (isFinger: boolean) => (isFinger ? 18 : 5);
const leastDrag = 6;

interface Parts {
  props: TabletopProps;
  orders: MoveOrders;
  layout: Layout | null;
  rig: CameraRig;
  ruler: Ruler;
  grip: MutableRef<Grip | null>;
}

/** Handlers for the table's surface: dragging, wheeling, measuring, and tapping a piece and then its destination. */
export function usePointer({ props, orders, layout, rig, ruler, grip }: Parts) {
  const { drafter } = orders;
  const [cursor, setCursor] = useState('');
  const [isDragging, setDragging] = useState(false);
  const press = useRef({ byFinger: false, wasDrag: false });
  const edge = useMemo(() => new EdgeScroll(rig), [rig]);
  useEffect(() => () => edge.stop(), [edge]);

  const pixelOf = (event: MouseEvent): Spot => {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const spotOf = (event: MouseEvent) => toChart(rig.live, pixelOf(event));
  const thingUnder = (event: MouseEvent): Thing =>
    layout
      ? thingAt(
          spotOf(event),
          layout,
          slackOf(press.current.byFinger),
          ({ side }) => side === (orders.party?.leader.side ?? side),
        )
      : { kind: 'cloth' };

  function partyHeldBy(thing: Thing, withShift: boolean): Party | null {
    if (thing.kind === 'handle' || thing.kind === 'ghost') return orders.party;
    if (!('piece' in thing)) return null;
    return orders.partyOf(thing.piece.id, withShift || thing.kind === 'banner' || undefined);
  }

  function holdFor(event: PointerEvent): Pick<Grip, 'drag' | 'drop'> | null {
    const from = spotOf(event);
    if (ruler.isOut) return { drag: (to) => ruler.stretch([from, to]), drop: () => undefined };
    const thing = thingUnder(event);
    const party = partyHeldBy(thing, event.shiftKey);
    if (!party) return null;
    const { id, stance } = party.leader;
    const before = orders.draftOf(party);
    const ghost = drafter.fitted?.moves.find(({ piece }) => piece === id)?.stance;
    const amendsGhost = thing.kind === 'ghost' || (thing.kind === 'handle' && drafter.draft !== null);
    const turn = orders.turnSoFar(party);
    const ghostShift = ghost && !party.wholeBrigade ? minus(ghost.at, stance.at) : before.shift;
    const changeFor = (to: Spot): Partial<Draft> => {
      if (thing.kind !== 'handle') {
        const shift = plus(amendsGhost ? ghostShift : [0, 0], minus(to, from));
        return { shift: keptOnTable(shift, stance.at, props.table) };
      }
      const { pivot } = thing.handle;
      return { turn: steadied(turn + bearing(pivot, to) - bearing(pivot, from), stance.facing) };
    };
    return {
      drag: (to) => orders.propose({ ...orders.draftOf(party), ...changeFor(to) }),
      drop(isBackAtStart) {
        if (amendsGhost) return;
        if (isBackAtStart) drafter.cancel();
        else orders.confirm();
      },
    };
  }

  /** A finger may point anywhere. A mouse can drag, so its click beyond the reach is taken to mean "never mind". */
  function sendsTo(party: Party, spot: Spot): boolean {
    if (!press.current.byFinger && !party.members.some(({ reach }) => isInside(spot, reach))) return false;
    if (party.members.length === 0) return false;
    const middle = meanOf(party.members.map(({ placed }) => placed.stance.at));
    orders.propose({ ...orders.draftOf(party), shift: keptOnTable(minus(spot, middle), middle, props.table) });
    return true;
  }

  function tap(thing: Thing, spot: Spot) {
    const banner = thing.kind === 'banner' && orders.partyOf(thing.piece.id);
    if (thing.kind === 'ghost') orders.confirm();
    else if (banner) orders.takeBrigade(banner, true);
    else if ('piece' in thing) props.onPiece(thing.piece.id);
    else if (orders.party && sendsTo(orders.party, spot)) return;
    else if (thing.kind === 'town') props.onTown(thing.town);
    else orders.letGo();
  }

  function release() {
    grip.current = null;
    edge.stop();
    setDragging(false);
  }

  /** Puts down whatever is held, where it was. */
  function abandon() {
    if (grip.current?.stirred) drafter.cancel();
    release();
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A second finger means a pinch.
      if (grip.current || !event.isPrimary) {
        abandon();
        return;
      }
      press.current = { byFinger: event.pointerType !== 'mouse', wasDrag: false };
      const hold = event.button === 0 && holdFor(event);
      if (!hold) return;
      grip.current = {
        ...hold,
        pointer: event.pointerId,
        pressedAt: pixelOf(event),
        heldAt: spotOf(event),
        stirred: false,
      };
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const held = grip.current;
      if (held?.pointer === event.pointerId) {
        held.stirred ||= distance(held.pressedAt, pixelOf(event)) >= leastDrag;
        if (!held.stirred) return;
        press.current.wasDrag = true;
        setDragging(true);
        const pixel = pixelOf(event);
        const follow = () => held.drag(toChart(rig.live, pixel));
        follow();
        edge.lean(leanOf(held.pressedAt, pixel, (event.currentTarget as HTMLElement).getBoundingClientRect()), follow);
      } else if (event.pointerType === 'mouse' && event.buttons === 0) {
        const thing = thingUnder(event);
        if (partyHeldBy(thing, false)?.members.length) setCursor('over-mover');
        else setCursor(thing.kind === 'cloth' ? '' : 'over-thing');
      }
    },
    onPointerUp(event: PointerEvent) {
      const held = grip.current;
      if (held?.pointer !== event.pointerId) return;
      release();
      if (!held.stirred) return;
      held.drag(spotOf(event));
      held.drop(distance(toScreen(rig.live, held.heldAt), pixelOf(event)) < leastDrag);
    },
    onPointerCancel: abandon,
    onClick(event: MouseEvent) {
      // A click with no count comes from a key or a screen reader, and means the button itself.
      if (event.detail > 0) {
        if (!press.current.wasDrag && !ruler.isOut) tap(thingUnder(event), spotOf(event));
        return;
      }
      const { piece, town } = (event.target as HTMLElement).dataset;
      if (piece) props.onPiece(Number(piece));
      else if (town) props.onTown(Number(town));
    },
    onWheel(event: WheelEvent) {
      if (!grip.current) return;
      event.preventDefault();
      if (drafter.draft && orders.party)
        orders.amend(orders.party, { turn: clamp(Math.round((event.deltaY + event.deltaX) / 6), -15, 15) });
    },
  };
  return { handlers, abandon, isDragging, cursor: isDragging ? 'dragging' : cursor };
}
