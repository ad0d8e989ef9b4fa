import { useEffect, useState } from 'preact/hooks';
import { GamePage } from './GamePage';
import { parseRoute } from './route';
import { StartPage } from './start/StartPage';
import { useWindowEvent } from './ui/useWindowEvent';

export function App() {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useWindowEvent('hashchange', () => setRoute(parseRoute(location.hash)));
  useEffect(() => scrollTo(0, 0), [route.game]);

  return route.game === null ? <StartPage /> : <GamePage key={route.game} id={route.game} step={route.step} />;
}
