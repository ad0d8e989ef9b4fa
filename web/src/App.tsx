import { useEffect, useState } from 'preact/hooks';
import { OddsPage } from './adviser/odds/OddsPage';
import { OpponentThinking } from './adviser/Thinking';
import { GamePage } from './GamePage';
import { oddsHash, parseRoute } from './route';
import { StartPage } from './start/StartPage';
import { useWindowEvent } from './ui/useWindowEvent';

export function App() {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent('hashchange', () => setHash(location.hash));
  const { game, step } = parseRoute(hash);
  const showsOdds = hash === oddsHash;
  useEffect(() => scrollTo(0, 0), [game, showsOdds]);

  return (
    <>
      {game !== null ? <GamePage key={game} id={game} step={step} /> : showsOdds ? <OddsPage /> : <StartPage />}
      <OpponentThinking />
    </>
  );
}
