import { useRef } from 'preact/hooks';
import { engine } from '../../api/engine';
import { inPlainWords } from '../../api/errors';
import type { Action, Chart, Choice, Pick, Point, View } from '../../api/types';
import { ownSeat } from '../../company/seats/names';
import { hasTheSay } from '../../company/staff/proposing';
import { useStateFor } from '../../ui/useStateFor';
import type { Target } from '../chart/targets';
import { actingForce, choicesFor, choicesOnChart, forcesToOrder, occasionOf } from './choices';
import { type Draft, firstDraft, isBlank, type Place, revised, sealed } from './draft';
import { useLocated } from './useLocated';

export type Orders = ReturnType<typeof useOrders>;

/** The decision in the making, which the chart and the panel share. */
export function useOrders(view: View, chart: Chart, act: (action: Action) => void) {
  const { id, planning, company } = view;
  const occasion = occasionOf(view);
  // A general who has advised another comes back to his own force.
  const [preferredForce, selectForce] = useStateFor<number | null>(company ? occasion : '', null);
  const [armed, arm] = useStateFor<Pick | null>(occasion, null);
  const [lit, light] = useStateFor<Point | null>(occasion, null);
  const [pointed, hoverPlace] = useStateFor<Place | null>(occasion, null);
  const [complaint, complain] = useStateFor<{ words: string; onChart: boolean } | null>(occasion, null);
  const [given, give] = useStateFor<Place>(occasion, { text: '' });
  // Kept for the turn, so that undoing a plan gives back what was written.
  const [written, write] = useStateFor<Draft | null>(view.turn, null);

  const lastSealed = useRef<Place | null>(null);

  const draft = planning && (written ?? firstDraft(planning, lastSealed.current));
  const pick = armed ?? view.pick;
  const asking = pick && (draft ? { ...pick.action, port: draft.port } : pick.action);
  const place = draft?.landing ?? given;
  const { located, problem } = useLocated(id, occasion, asking, place);
  const hovered = useLocated(id, occasion, asking, pointed).located;

  const revise = (change: Partial<Draft>) => {
    complain(null);
    if (draft) write(revised(draft, change, planning));
  };
  const setPlace = (landing: Place) => {
    revise({ landing });
    if (!draft) give(landing);
  };

  const locateThen = async (where: Place, onChart: boolean, then: 'keep' | 'act') => {
    if (!asking) return;
    try {
      const found = await engine.locate(id, { ...where, action: asking });
      if (then === 'keep') {
        setPlace(where);
      } else if (draft) {
        write(draft);
        lastSealed.current = where;
        act(sealed(draft, found));
      } else {
        act(found.action);
      }
    } catch (failure) {
      complain({ words: inPlainWords(failure), onChart });
    }
  };

  const ownForces = company && ownSeat(company)?.forces;
  const force = actingForce(view, preferredForce ?? ownForces?.[0] ?? null);
  const choices = choicesFor(view.choices, force);
  const choose = (choice: Choice) => {
    selectForce(choice.force ?? force);
    if (choice.action) act(choice.action);
    else arm(choice.pick);
  };

  const portTargets = chart.french_ports
    .filter(({ name }) => planning?.ports.includes(name))
    .map(({ name, at }): Target => {
      return {
        label: `Sail from ${name}`,
        kind: 'port',
        at,
        chosen: name === draft?.port,
        act: () => revise({ port: name }),
      };
    });
  const choiceTargets = choicesOnChart(armed ? [] : choices).flatMap((choice): Target[] => {
    const kind = choice.kind === 'attack' ? 'attack' : 'place';
    return choice.at ? [{ label: choice.label, kind, at: choice.at, act: () => choose(choice) }] : [];
  });

  return {
    /** Whatever is chosen goes to a team-mate, as a proposal. */
    proposing: company !== undefined && company.may_propose && !hasTheSay(company, force),
    draft,
    revise,
    pick,
    armed,
    disarm: () => {
      arm(null);
      setPlace({ text: '' });
    },
    place,
    setPlace,
    located,
    placeProblem: complaint && !complaint.onChart ? complaint.words : problem,
    /** Acts on the place as it stands, without waiting for its preview. */
    confirmPlace: () => {
      if (isBlank(place)) complain({ words: 'First name a place, or point to one on the chart.', onChart: false });
      else void locateThen(place, false, 'act');
    },
    /** A voyage is looked over before it is ordered. Anything else can be undone, so the click is the order. */
    clickPlace: (where: Place) => void locateThen(where, true, pick?.kind === 'landing' ? 'keep' : 'act'),
    chartProblem: complaint?.onChart ? complaint.words : null,
    hovered,
    hoverPlace: (where: Place | null) => {
      if (pick) hoverPlace(where);
      if (complaint?.onChart && hovered) complain(null);
    },
    forces: forcesToOrder(view),
    actingForce: force ?? (view.forces.some((one) => one.id === preferredForce) && view.roll ? preferredForce : null),
    selectForce,
    choices,
    choose,
    targets: [...portTargets, ...choiceTargets],
    lit,
    light,
  };
}
