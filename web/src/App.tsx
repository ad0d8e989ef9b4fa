import { useEffect, useState } from 'preact/hooks';
import { OddsPage } from './adviser/odds/OddsPage';
import { OpponentThinking } from './adviser/Thinking';
import { sitAt } from './api/keys';
import { SeatPage } from './company/live/SeatPage';
import { GamePage } from './GamePage';
import { oddsHash, parseRoute } from './route';
import { StartPage } from './start/StartPage';
import { useWindowEvent } from './ui/useWindowEvent';

export function App() {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent('hashchange', () => setHash(location.hash));
  const { game, step, key } = parseRoute(hash);
  const seat = game !== null && key !== undefined ? { id: game, key } : null;
  sitAt(seat);
  const showsOdds = hash === oddsHash;
  useEffect(() => scrollTo(0, 0), [game, showsOdds]);

  return (
    <>
      {seat ? (
        <SeatPage key={key} seat={seat} step={step} />
      ) : game !== null ? (
        <GamePage key={game} id={game} step={step} />
      ) : showsOdds ? (
        <OddsPage />
      ) : (
        <StartPage />
      )}
      <OpponentThinking />
    </>
  );
}
