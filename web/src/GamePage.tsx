import { useEffect } from 'preact/hooks';
import { BattlePage } from './battle/page/BattlePage';
import { CampaignPage } from './campaign/table/CampaignPage';
import { Opening } from './game/Opening';
import { chapterOf } from './game/session';
import { useSession } from './game/useSession';

/** Opens a saved game, of whichever kind it turns out to be. */
export function GamePage({ id, step }: { id: string; step: number | null }) {
  const [state, session] = useSession(id, step);
  const { view } = state;
  useEffect(() => {
    if (view) document.title = `${view.title} · Leeward`;
  }, [view?.title]);

  if (!view) return <Opening words="Opening the game…" problem={state.problem} />;
  const open = { state, session, step };
  return (
    <>
      {view.game === 'battle' ? (
        <BattlePage key={chapterOf(view)} view={view} {...open} />
      ) : (
        <CampaignPage view={view} {...open} />
      )}
      {state.lost && (
        <p class="problem lost" role="alert">
          Leeward is not answering. Your game is saved, and will carry on here as soon as it is running again.
        </p>
      )}
    </>
  );
}
