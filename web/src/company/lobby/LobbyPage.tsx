import './LobbyPage.css';
import type { SeatCard } from '../../api/company';
import { together } from '../../api/together';
import { Opening } from '../../game/Opening';
import { Problem } from '../../ui/Problem';
import { useHidden } from '../live/useHidden';
import { usePolled } from '../live/usePolled';
import { Commission } from './Commission';
import { Gathering } from './Gathering';

const pollMs = 2000;

/** The advice may end in a command, whose hyphens the book face would join into a dash. */
function ReachAdvice({ advice }: { advice: string }) {
  const [words, command] = advice.split(/(leeward serve.*|--[a-z-]+.?)$/);
  return (
    <p class="reach-advice paper">
      {words}
      {command && <code>{command}</code>}
    </p>
  );
}

/** Where the host hands out a shared game's links, and sees who has come. */
export function LobbyPage({ id }: { id: string }) {
  const hidden = useHidden();
  const { value: lobby, problem, refetch } = usePolled(() => together.lobby(id), hidden ? null : pollMs);
  if (!lobby) return <Opening words="Drawing up the commissions…" problem={problem} />;

  const letter = (card: SeatCard | null) => <Commission key={card?.id} lobby={lobby} card={card} onChanged={refetch} />;
  const chiefs = lobby.seats.filter(({ role }) => role === 'commander');
  const officers = lobby.seats.filter(({ role }) => role !== 'commander');
  return (
    <Gathering
      title={lobby.title}
      lead="Send each friend one link, or let them scan its code. Then take a seat yourself."
    >
      <Problem words={problem} />
      {lobby.reach.advice && <ReachAdvice advice={lobby.reach.advice} />}
      <section class="commissions chiefs" aria-label="The commanders">
        {chiefs.map(letter)}
      </section>
      <section aria-labelledby="more-friends">
        <h2 id="more-friends">If there are more of you</h2>
        <p>The game never waits for these: a seat that nobody takes falls to its commander.</p>
        <div class="commissions">
          {officers.map(letter)}
          {letter(null)}
        </div>
      </section>
    </Gathering>
  );
}
