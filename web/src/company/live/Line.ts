import type { Channel, ChatLine, Events, SeatId } from '../../api/company';
import { Refusal, Unreachable } from '../../api/errors';
import { type GameEvent, listen } from '../../api/events';
import { newRequestId } from '../../api/keys';
import { together } from '../../api/together';
import type { Point } from '../../api/types';

export const pointerMs = 6000;
export const redialMs = { first: 250, longest: 4000 };
const triesToSay = 8;
const sayAgainMs = 1500;

/** `number` is new at each pointing, so it can restart an animation. */
export type Pointer = Events['point'] & { number: number };

export interface LineState {
  /** A hidden tab's line is "resting". The last two are final; a key that never was good counts as revoked. */
  connection: 'opening' | 'live' | 'lost' | 'resting' | 'revoked' | 'deleted';
  /** Both channels, oldest first, with what was said before this visit. */
  chat: ChatLine[];
  /** Each seat's latest, for `pointerMs`. */
  pointers: Pointer[];
  /** The seats with the game in view. Fresher than the view's `company.here`. */
  here: SeatId[];
  /** The spectators' open pages. */
  watching: number;
}

const closures: Partial<Record<number, Events['closed']['why']>> = { 401: 'revoked', 404: 'deleted' };

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A seat's live connection to its game. It mends itself for as long as it is open. */
export class Line {
  state: LineState = { connection: 'opening', chat: [], pointers: [], here: [], watching: 0 };
  private readonly watchers = new Set<() => void>();
  private call: AbortController | null = null;
  private lastId: string | null = null;
  private pointings = 0;

  constructor(
    private readonly game: string,
    private readonly onChanged: (news: Events['changed']) => void,
  ) {}

  get isClosed(): boolean {
    return this.state.connection === 'revoked' || this.state.connection === 'deleted';
  }

  /** Returns the way to stop watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Connects afresh, since a connection that has been through a sleep may be dead and not know it. */
  open(): void {
    if (this.isClosed) return;
    this.call?.abort();
    this.call = new AbortController();
    void this.keepUp(this.call.signal);
  }

  rest(): void {
    this.hangUp('resting');
  }

  /** Rejects with the reason if the line was not said. It is never said twice. */
  async say(to: Channel, text: string): Promise<void> {
    const request = newRequestId();
    for (let tries = 1; ; tries += 1) {
      try {
        await together.say(this.game, { to, text, request });
        return;
      } catch (failure) {
        if (!(failure instanceof Unreachable) || tries === triesToSay) throw failure;
        await pause(sayAgainMs);
      }
    }
  }

  async point(to: Channel, at: Point): Promise<void> {
    await together.point(this.game, { to, at });
  }

  private hangUp(connection: LineState['connection']): void {
    this.call?.abort();
    if (!this.isClosed) this.update({ connection });
  }

  private async keepUp(signal: AbortSignal): Promise<void> {
    let wait = redialMs.first;
    const wanted = () => !signal.aborted;
    while (wanted()) {
      const failure = await listen(this.game, this.lastId, signal, (events) => {
        wait = redialMs.first;
        this.receive(events);
      }).catch((reason: unknown) => reason);
      if (!wanted()) return;
      const closure = failure instanceof Refusal && closures[failure.status];
      if (closure) this.hangUp(closure);
      else this.update({ connection: 'lost' });
      // By chance, so that a restarted server is not met by everyone at once.
      await pause(wait * (0.5 + Math.random() / 2));
      wait = Math.min(wait * 2, redialMs.longest);
    }
  }

  private receive(events: GameEvent[]): void {
    const next: LineState = { ...this.state, connection: 'live' };
    for (const { name, data, id } of events) {
      this.lastId = id ?? this.lastId;
      if (name === 'closed') {
        this.hangUp(data.why);
        return;
      }
      if (name === 'changed') this.onChanged(data);
      else if (name === 'here') Object.assign(next, { here: data.seats, watching: data.watching });
      else if (name === 'point')
        next.pointers = [...next.pointers.filter(({ seat }) => seat !== data.seat), this.raise(data)];
      else if (!next.chat.some(({ to, number }) => to === data.to && number === data.number))
        next.chat = [...next.chat, data].sort((one, other) => one.time - other.time);
    }
    this.update(next);
  }

  private raise(pointing: Events['point']): Pointer {
    const pointer = { ...pointing, number: ++this.pointings };
    setTimeout(() => this.update({ pointers: this.state.pointers.filter((other) => other !== pointer) }), pointerMs);
    return pointer;
  }

  private update(change: Partial<LineState>): void {
    this.state = { ...this.state, ...change };
    this.watchers.forEach((watcher) => watcher());
  }
}
