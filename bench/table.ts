// One shared game with a player on each side. Each keeps a stream open and fetches every change, as a browser does.
import type { Socket } from 'node:net';
import type { BattleView, Decision, Fitted } from '../web/src/api/battle.ts';
import type { NewLobby } from '../web/src/api/company.ts';
import type { Action, View } from '../web/src/api/types.ts';
import type { Wire } from './wire.ts';

type AnyView = View | BattleView;

interface Player {
  key: string;
  view: AnyView;
  /** The latest revision that an event has told of. */
  told: number;
  busy: boolean;
  stream?: Socket;
}

export interface Watcher {
  /** The table has its next action chosen. */
  ready(table: Table): void;
  over(table: Table): void;
  /** The other side has fetched the result of an action that was due at this time. */
  seen(due: number): void;
}

const movesInAPhase = 4;
const since = ({ chronicle, chronicle_from }: AnyView): number => (chronicle_from ?? 0) + chronicle.length;

function campaignAction(view: View): Action {
  if (view.planning) return { do: 'plan', landing: 'Pevensey Bay' };
  if (view.phase === 'deployment')
    return view.choices.find((choice) => choice.action?.do === 'ready')?.action ?? { do: 'deploy', at: 'Dover' };
  const action = view.choices.find((choice) => choice.action)?.action;
  if (!action) throw new Error(`no choice at "${view.prompt}"`);
  return action;
}

function plainAnswer(decision: Decision): Action {
  if (decision.kind === 'fire') return { do: 'fire', shots: decision.suggested };
  if (decision.kind === 'charge') return { do: 'charge', charges: decision.suggested };
  if (decision.kind === 'take_ground') return { do: 'take_ground', unit: decision.units[0] };
  return decision.kind === 'route' ? { do: 'route', route: 0 } : { do: 'done' };
}

export class Table {
  private readonly players: Player[] = [];
  private next?: { player: Player; action: Action };
  private path = '';
  private due?: number;
  private moves = 0;
  private choosing = true;

  constructor(
    private readonly wire: Wire,
    private readonly watcher: Watcher,
    readonly scenario: 'invasion' | 'ampton',
  ) {}

  async open(): Promise<void> {
    const shared = this.scenario === 'ampton' ? { seats: 'side' } : {};
    const { id, links } = await this.wire.ask<NewLobby>('/api/games', '', { scenario: this.scenario, shared });
    this.path = `/api/games/${id}`;
    for (const { seat, key } of links) {
      if (seat === 'french' || seat === 'british')
        this.players.push({ key, view: await this.wire.ask<AnyView>(this.path, key), told: 0, busy: false });
    }
    for (const player of this.players) {
      player.stream = await this.wire.listen(this.path, player.key, (revision) => {
        player.told = revision;
        void this.catchUp(player);
      });
    }
    this.choosing = false;
    await this.choose();
  }

  /** Ends when the server has acknowledged it. */
  async act(due: number): Promise<void> {
    if (!this.next) throw new Error('no action was chosen');
    const { player, action } = this.next;
    const body = {
      revision: player.view.revision,
      action,
      quick: true,
      since: since(player.view),
      request: String(due),
    };
    player.busy = true;
    this.due = due;
    player.view = await this.wire.ask<AnyView>(`${this.path}/actions`, player.key, body);
    player.busy = this.choosing = false;
    void this.catchUp(player);
  }

  private async catchUp(player: Player): Promise<void> {
    while (!player.busy && player.view.revision < player.told) {
      const due = player === this.next?.player ? undefined : this.due;
      player.busy = true;
      player.view = await this.wire.ask<AnyView>(`${this.path}?since=${since(player.view)}`, player.key);
      player.busy = false;
      if (due !== undefined) this.watcher.seen(due);
    }
    await this.choose();
  }

  private async choose(): Promise<void> {
    if (this.choosing || this.players.some(({ busy, view, told }) => busy || view.revision < told)) return;
    const player = this.players.find(({ view }) => view.company?.your_turn);
    if (player) {
      this.choosing = true;
      const { view } = player;
      const action = view.game === 'battle' ? await this.battleAction(view, player.key) : campaignAction(view);
      this.next = { player, action };
      this.watcher.ready(this);
    } else if (this.players.every(({ view }) => view.winner)) {
      this.choosing = true;
      for (const { stream } of this.players) stream?.destroy();
      this.watcher.over(this);
    }
  }

  /** Sends a few units towards the enemy, each fitted by the server as a drag would be. */
  private async battleAction({ decision, pieces, to_act }: BattleView, key: string): Promise<Action> {
    if (!decision) throw new Error('an awaited seat has no decision');
    if (decision.kind !== 'move' || ++this.moves % (movesInAPhase + 1) === 0) return plainAnswer(decision);
    const piece = decision.movers[this.moves % decision.movers.length]?.piece;
    const at = pieces.find(({ side, stance }) => side !== to_act && stance)?.stance?.at;
    if (piece === undefined || !at) return plainAnswer(decision);
    const fitted = await this.wire.ask<Fitted>(`${this.path}/locate`, key, { fit: { piece, at } });
    return fitted.action ?? plainAnswer(decision);
  }
}
