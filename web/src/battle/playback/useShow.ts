import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../api/engine';
import type { OpenGame } from '../../game/session';
import { prefersStillness } from '../../ui/motion';
import { useRememberedChoice } from '../../ui/useRemembered';
import { type Replay, useReplay } from '../review/useReplay';
import { glimpseMs, type Speed, speeds } from './beats';
import { openingOf } from './scene';
import { type Playing, useBeats } from './useBeats';

export const speedNames = Object.keys(speeds) as Speed[];

const pollMs = 200;

export interface Show extends Playing {
  speed: Speed;
  setSpeed: (speed: Speed) => void;
  /** Set when the battle goes on with no one to decide: two computers, or a replay. */
  running: { on: boolean; toggle: () => void } | null;
  replay: Replay;
}

/** Keeps a battle moving: plays out its news, and asks for more whenever no person is wanted. */
export function useShow({ view, state, session, step }: OpenGame<TableView>): Show {
  const [speed, setSpeed] = useRememberedChoice('speed', speedNames, prefersStillness() ? 'instant' : 'brisk');
  const [paused, setPaused] = useState(false);
  const [replaying, setReplaying] = useState(false);
  const replay = useReplay(view, step);
  // A shared game goes on by itself, and nobody can pause it for the others.
  const drives = step === null && !view.company;
  const watching = drives && !Object.values(view.fight?.players ?? view.players).includes('human');

  const playing = useBeats(view, state.newsFrom, {
    pace: speeds[speed],
    paused: watching && paused,
    byPhase: watching && !view.fight,
    opening: state.drawnUp && openingOf(state.drawnUp, view),
    worthPlaying: (before) => step === null || replaying || view.step === before.step + 1,
  });

  useEffect(() => (playing.beat ? session.hold() : undefined), [playing.beat === null]);

  const idle = !playing.beat && !state.busy && !state.lost && state.problem === null;
  const rollsOn = drives && view.to_act === 'chance' && view.dice === 'seeded' && !(watching && paused);
  const replaysOn = replaying && step === view.step;
  useEffect(() => {
    if (!idle || !(rollsOn || replaysOn)) return undefined;
    const goOn = () => {
      if (rollsOn) void session.act({ do: 'roll' }, true);
      else if (view.step < replay.span.last) replay.turnPhase(1);
      else setReplaying(false);
    };
    const timer = setTimeout(goOn, replaysOn && speed === 'instant' ? glimpseMs : 0);
    return () => clearTimeout(timer);
  }, [view, idle, rollsOn, replaysOn, replay.ready]);

  // The computer thinks while the news is played out, but its move is not fetched until that is done.
  const awaitsComputer = !playing.beat && !state.lost && drives && Boolean(view.thinking) && !(watching && paused);
  useEffect(() => {
    if (!awaitsComputer) return undefined;
    let timer: number | null = window.setTimeout(function ask() {
      void session.poll().then(() => (timer &&= window.setTimeout(ask, pollMs)));
    });
    return () => {
      clearTimeout(timer ?? undefined);
      timer = null;
    };
  }, [awaitsComputer]);

  const toggleReplay = () => {
    if (replaying) playing.skip();
    else if (step === null || view.step === replay.span.last) replay.goTo(replay.span.first);
    setReplaying(!replaying);
  };
  let running: Show['running'] = null;
  if (watching && (playing.beat || !view.ending)) running = { on: !paused, toggle: () => setPaused(!paused) };
  else if (step !== null || (view.winner && !playing.beat)) running = { on: replaying, toggle: toggleReplay };
  return { ...playing, speed, setSpeed, running, replay };
}
