import type { BattleView, Effect, Piece, PieceId } from '../../api/battle';
import type { BattlePreview } from '../../api/contact';

/** As much of a view as the chronicle's effects can change. */
export type Scene = Pick<
  BattleView,
  'brigades' | 'pieces' | 'towns' | 'flank_marches' | 'deck' | 'bound' | 'phase' | 'active' | 'points'
>;

/** The scene before anything has happened. */
export function openingOf({ brigades, pieces, towns, attacker }: BattlePreview, later: Scene): Scene {
  const { flank_marches, points } = later;
  return {
    brigades,
    pieces,
    towns,
    flank_marches,
    points,
    deck: null,
    bound: 0,
    phase: 'deployment',
    active: attacker,
  };
}

function changed(scene: Scene, id: PieceId, change: (piece: Piece) => Partial<Piece>): Scene {
  return { ...scene, pieces: scene.pieces.map((piece) => (piece.id === id ? { ...piece, ...change(piece) } : piece)) };
}

const vacated = (scene: Scene, id: PieceId): Scene => ({
  ...scene,
  towns: scene.towns.map((town) => (town.garrison === id ? { ...town, garrison: null } : town)),
});

/** The units whose morale sum has this piece in it. */
const dependents = (scene: Scene, id: PieceId) =>
  scene.brigades.find(({ brigadier }) => brigadier === id)?.units ?? [id];

function moved(scene: Scene, { piece, stance, how }: Extract<Effect, { kind: 'move' }>): Scene {
  const next = changed(vacated(scene, piece), piece, ({ shaken }) => ({
    stance,
    field_of_fire: null,
    shaken: shaken || how === 'falls_back' || how === 'driven_back',
  }));
  const brigade = scene.brigades.find(({ brigadier }) => brigadier === piece);
  return {
    // The inches to the brigadier are the engine's to measure, so the sum is rubbed out until it gives another.
    ...dependents(scene, piece).reduce((next, unit) => changed(next, unit, () => ({ morale: null })), next),
    towns: next.towns.map((town, index) => (index === stance.town ? { ...town, garrison: piece } : town)),
    flank_marches: scene.flank_marches.filter((march) => how !== 'arrives' || march.brigade !== brigade?.name),
  };
}

function crossedOff(scene: Scene, { piece, hits, level }: Extract<Effect, { kind: 'box' }>): Scene {
  const rewrite = ({ id, morale }: Piece) => {
    const term = id === piece ? 'level' : 'brigadier';
    return { morale: morale && { ...morale, [term]: level, total: morale.total + level - morale[term] } };
  };
  const marked = changed(scene, piece, () => ({ hits, level }));
  return dependents(scene, piece).reduce((next, unit) => changed(next, unit, rewrite), marked);
}

export function applied(scene: Scene, effect: Effect): Scene {
  switch (effect.kind) {
    case 'phase':
      return { ...scene, bound: effect.bound, phase: effect.phase, active: effect.side, deck: null };
    case 'deck':
      return { ...scene, deck: effect.deck };
    case 'move':
      return moved(scene, effect);
    case 'box':
      return crossedOff(scene, effect);
    case 'rounds':
      return changed(scene, effect.piece, () => ({ rounds: effect.rounds }));
    case 'morale':
      return changed(scene, effect.piece, () => ({ morale: effect.sum }));
    case 'lost':
      return changed(vacated(scene, effect.piece), effect.piece, () => ({ lost: true, stance: null, morale: null }));
    case 'town':
      return {
        ...scene,
        points: effect.points,
        towns: scene.towns.map((town, index) => (index === effect.town ? { ...town, owner: effect.owner } : town)),
      };
    default:
      return scene;
  }
}

/** A flank march is unknown to its enemy until it comes on, so its pieces are borrowed, unharmed, from a later view. */
export function withArrival(scene: Scene, later: Scene, effect: Effect): Scene {
  if (effect.kind !== 'move' || scene.pieces.some(({ id }) => id === effect.piece)) return scene;
  const brigade = later.pieces.find(({ id }) => id === effect.piece)?.brigade;
  const fresh = { stance: null, lost: false, shaken: false, hits: 0, morale: null, notes: [] };
  const arrivals = later.pieces
    .filter((piece) => piece.brigade === brigade)
    .map((piece) => ({ ...piece, ...fresh, level: piece.levels[0] ?? piece.level }));
  return {
    ...scene,
    brigades: [...scene.brigades, ...later.brigades.filter(({ id }) => id === brigade)],
    pieces: [...scene.pieces, ...arrivals],
  };
}
