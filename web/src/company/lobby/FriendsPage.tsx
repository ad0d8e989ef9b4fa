import './FriendsPage.css';
import { engine } from '../../api/engine';
import { loadLettering } from '../../campaign/chart/lettering';
import { Opening } from '../../game/Opening';
import { friendsHash } from '../../route';
import { Icon } from '../../ui/Icon';
import { useFetched } from '../../ui/useFetched';
import { Gathering } from './Gathering';
import { BattleParty } from './BattleParty';
import { CampaignParty } from './CampaignParty';

/** Where the host chooses what the company is to play. */
export function FriendsPage({ game }: { game: keyof typeof friendsHash }) {
  const { value, problem } = useFetched(() => Promise.all([engine.catalogue(), engine.chart(), loadLettering()]));
  if (!value) return <Opening words="Leeward" problem={problem} />;
  const [catalogue, chart] = value;
  return (
    <Gathering
      title="Play with friends"
      lead="Each at their own phone or laptop, in one room or over weeks. Nobody needs an account."
    >
      <nav class="which-game" aria-label="Which game">
        <a href={friendsHash.campaign} aria-current={game === 'campaign' && 'page'}>
          <Icon name="sail" /> The campaign
        </a>
        <a href={friendsHash.battle} aria-current={game === 'battle' && 'page'}>
          <Icon name="attack" /> A battle
        </a>
      </nav>
      {game === 'campaign' ? (
        <CampaignParty catalogue={catalogue} chart={chart} />
      ) : (
        <BattleParty catalogue={catalogue.battles} />
      )}
    </Gathering>
  );
}
