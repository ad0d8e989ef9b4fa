import './Planner.css';
import { Chance } from '../../adviser/advice/Chance';
import { Proposals } from '../../adviser/advice/Proposals';
import type { Counsel } from '../../adviser/advice/useCounsel';
import type { Planning, View } from '../../api/types';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { signed } from '../../ui/words';
import { appoint, armyName, type Draft } from './draft';
import { PlaceInput, PlaceNotes } from './PlaceField';
import type { Orders } from './useOrders';
import { WaxSeal } from './WaxSeal';

interface Props {
  view: View;
  planning: Planning;
  draft: Draft;
  orders: Orders;
  counsel: Counsel | null;
  problem: string | null;
}

function Post({ post, planning, draft, orders }: Props & { post: 'commander' | 'second' }) {
  const general = planning.generals.find(({ value }) => value === draft[post]);
  // The stand-in's listed ratings are those that he has as commander.
  const isStandInSecond = post === 'second' && general === planning.generals.at(-1);
  return (
    <div class="field">
      <label class="field">
        <span class="caption">{post}</span>
        <select
          value={draft[post]}
          onChange={(event) => orders.revise(appoint(draft, post, event.currentTarget.value, planning))}
        >
          {planning.generals.map(({ value, name, ashore }) => (
            <option key={value} value={value} disabled={ashore}>
              {ashore ? `${name} (ashore)` : name}
            </option>
          ))}
        </select>
      </label>
      {general && (
        <small title={general.note}>
          {isStandInSecond ? general.note : `Command ${signed(general.command)}, tactics ${signed(general.tactics)}`}
        </small>
      )}
    </div>
  );
}

function Ideas({ planning, orders, counsel }: Props) {
  const figures = counsel?.advice?.ideas.map((chance) => ({ chance, best: false }));
  return (
    <div class="ideas" role="group" aria-label="Ideas for a landing">
      {planning.ideas.map(({ landing, port, why }, index) => (
        <button
          key={landing}
          type="button"
          title={why}
          aria-pressed={orders.place.text === landing}
          onClick={() => orders.revise({ port, landing: { text: landing } })}
        >
          {landing}
          <Chance figure={figures?.[index]} />
        </button>
      ))}
    </div>
  );
}

export function Planner(props: Props) {
  const { view, planning, draft, orders, counsel, problem } = props;
  const idea = planning.ideas.find(({ landing }) => landing === orders.place.text);
  return (
    <form
      class="planner"
      aria-label="Sealed orders"
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        orders.confirmPlace();
      }}
    >
      <div class="letter">
        <p class="letterhead">
          <i>Liberté</i> <span>{orders.proposing ? 'A Proposal' : 'Secret Orders'}</span> <i>Égalité</i>
        </p>
        <label class="clause">
          {orders.proposing ? 'Let us' : 'You will'} sail from
          <select value={draft.port} onChange={(event) => orders.revise({ port: event.currentTarget.value })}>
            {planning.ports.map((port) => (
              <option key={port}>{port}</option>
            ))}
          </select>
        </label>
        <div class="clause">
          and land at
          <PlaceInput orders={orders} label="Landing point" placeholder="e.g. 5 miles SE of Edinburgh" />
        </div>
        <Proposals counsel={counsel} orders={orders} />
        <Ideas {...props} />
        <div class="intelligence">
          {idea && <p class="aside">{idea.why}</p>}
          <PlaceNotes orders={orders} counsel={counsel} />
          {!orders.located && !orders.placeProblem && !idea && (
            <p class="aside">Pick any British or Irish coast on the chart, type a place, or take one of these ideas.</p>
          )}
        </div>
        <div class="posts">
          <Post {...props} post="commander" />
          <Post {...props} post="second" />
        </div>
        <div class="clause">
          leading the{' '}
          <input
            aria-label="Name of the army"
            placeholder="a name will be proposed"
            maxLength={80}
            value={armyName(draft, orders.located)}
            onInput={(event) => orders.revise({ army: event.currentTarget.value })}
          />
          <button
            type="button"
            class="another-name"
            aria-label="Suggest another name"
            title="Suggest another name"
            disabled={!orders.located}
            onClick={() => orders.revise({ army: null, namesRefused: draft.namesRefused + 1 })}
          >
            <Icon name="renew" />
          </button>
        </div>
        <textarea
          aria-label="Outline of the campaign"
          placeholder="Once ashore, you will… (optional; it binds nobody)"
          rows={draft.outline.length > 90 ? 3 : 2}
          maxLength={600}
          value={draft.outline}
          onInput={(event) => orders.revise({ outline: event.currentTarget.value })}
        />
        <label class="clause">
          Objectives
          <input
            placeholder="e.g. Chatham, London (optional)"
            maxLength={200}
            value={draft.objectives}
            onInput={(event) => orders.revise({ objectives: event.currentTarget.value })}
          />
        </label>
      </div>
      {view.history && view.turn === 1 && (
        <aside class="what-happened" aria-label="What really happened">
          <p class="caption">What really happened</p>
          <p>{view.history}</p>
        </aside>
      )}
      <div class="sealing">
        <Problem words={problem} />
        <button class="button primary">
          {orders.proposing ? <Icon name="letter" /> : <WaxSeal />}{' '}
          {orders.proposing ? 'Propose this plan' : 'Seal the orders'}{' '}
        </button>
        {orders.choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            class="button"
            title={choice.detail}
            onClick={() => orders.choose(choice)}
          >
            {choice.label}
            <Chance figure={counsel?.figureOf(choice)} />
          </button>
        ))}
      </div>
    </form>
  );
}
