import type { ComponentChildren } from 'preact';
import type { Sharing } from '../../api/company';
import type { NewGameWithFights } from '../../api/contact';
import { together } from '../../api/together';
import { lobbyHash } from '../../route';
import { Problem } from '../../ui/Problem';
import { useErrand } from '../../ui/useErrand';
import { rememberLinks } from './keyring';

interface Scenario {
  name: string;
  title: string;
  summary: string;
}

interface Props {
  picture: ComponentChildren;
  scenarios: Scenario[];
  chosen: string;
  onChoose: (name: string) => void;
  /** The name of the player's own file, if that is to be played instead. */
  ownFile: string | undefined;
  game: NewGameWithFights;
  sharing: Sharing;
  children: ComponentChildren;
}

/** The sheet on which either game is chosen and begun. */
export function Party({ picture, scenarios, chosen, onChoose, ownFile, game, sharing, children }: Props) {
  const { run, problem } = useErrand();
  const begin = async () => {
    const { id, links } = await together.start(game, sharing);
    rememberLinks(id, links);
    location.hash = lobbyHash(id);
  };
  return (
    <div class="party paper">
      <div>
        <div class="party-picture">{!ownFile && picture}</div>
        <fieldset class="party-scenarios" aria-label="Scenario" disabled={Boolean(ownFile)}>
          {scenarios.map(({ name, title }) => (
            <label key={name}>
              <input
                type="radio"
                name="scenario"
                checked={!ownFile && name === chosen}
                onChange={() => onChoose(name)}
              />
              {title}
            </label>
          ))}
        </fieldset>
        <p class="aside">
          {ownFile ? `Your own scenario: ${ownFile}` : scenarios.find(({ name }) => name === chosen)?.summary}
        </p>
      </div>
      <div>
        {children}
        <div class="party-begin">
          <Problem words={problem} />
          <button class="button primary" onClick={() => run(begin)}>
            Write the commissions
          </button>
          <p class="aside">You get a link and a QR code for every seat.</p>
        </div>
      </div>
    </div>
  );
}
