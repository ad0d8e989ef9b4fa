import { useEffect, useMemo, useState } from 'preact/hooks';
import { engine } from '../api/engine';
import { useWindowEvent } from '../ui/useWindowEvent';
import { Session, type SessionState, unopened } from './session';

export function useSession(id: string, step: number | null): [SessionState, Session] {
  const [state, setState] = useState(unopened);
  const session = useMemo(() => new Session(engine, id, setState), [id]);
  useEffect(() => void session.show(step), [session, step]);
  useEffect(() => () => session.close(), [session]);
  useWindowEvent('focus', () => {
    // A shared game is told of changes.
    if (!state.view?.company) void session.refresh();
  });
  return [state, session];
}
