import type { BattlePreview } from '../api/contact';
import type { AnyView, Engine } from '../api/engine';
import { inPlainWords, Refusal, Unreachable } from '../api/errors';
import type { Action } from '../api/types';

export const retryMs = 1500;

export interface SessionState {
  view: AnyView | null;
  /** The index of the first chronicle entry that came with this view. */
  newsFrom: number;
  /** When this view opens a battle that was on offer in the last: the troops as they were drawn up. */
  drawnUp: BattlePreview | null;
  busy: boolean;
  problem: string | null;
  /** The engine is out of reach, and the session is trying to find it again. */
  lost: boolean;
}

/** What the page of either game is given. */
export interface OpenGame<GameView> {
  view: GameView;
  state: SessionState;
  session: Session;
  /** Set while stepping through a finished game. */
  step: number | null;
}

export const unopened: SessionState = {
  view: null,
  newsFrom: 0,
  drawnUp: null,
  busy: false,
  problem: null,
  lost: false,
};

/** A chronicle is long, so the engine is told how much of it is here already. */
const entriesHeld = (view: AnyView | null) => view?.chronicle.length;

/** A campaign has a chronicle of its own, and so has each of its battles. */
export const chapterOf = (view: AnyView) => (view.game === 'battle' ? `battle ${view.fight?.number ?? 0}` : 'campaign');

function firstNews(view: AnyView, before: AnyView | null): number {
  const { length } = view.chronicle;
  if (before && chapterOf(before) !== chapterOf(view)) {
    const verdict = view.game === 'battle' ? -1 : view.chronicle.findLastIndex(({ fight }) => fight);
    return verdict >= 0 && view.step > before.step ? verdict : length;
  }
  const held = Math.min(before?.chronicle.length ?? Infinity, length);
  // The end of a battle fills in its secret entries, which puts the news further on.
  return view.game === 'battle' ? Math.max(held, view.chronicle_news) : held;
}

function withWholeChronicle(view: AnyView, before: AnyView | null): AnyView {
  if (!view.chronicle_from || !before) return view;
  const chronicle = [...before.chronicle.slice(0, view.chronicle_from), ...view.chronicle];
  return { ...view, chronicle, chronicle_from: 0 } as AnyView;
}

/** One open game: the latest view, and the requests that change it. */
export class Session {
  state = unopened;
  private step: number | null = null;
  private latestRequest = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly engine: Pick<Engine, 'view' | 'act' | 'undo' | 'hurry'>,
    private readonly id: string,
    private readonly onChange: (state: SessionState) => void,
  ) {}

  /** Fetches the game as it stands, or as it stood after `step` steps. */
  show(step: number | null): Promise<void> {
    if (step !== this.step) this.update({ problem: null });
    this.step = step;
    // Another window may have rewritten the end of a game in play, but the past of a finished one is fixed.
    const { view } = this.state;
    const since = step !== null && view && view.step < view.steps ? entriesHeld(view) : undefined;
    return this.request(() => this.engine.view(this.id, step, since));
  }

  /** Catches up with moves made in another window. */
  async refresh(): Promise<void> {
    if (!this.state.busy) await this.show(this.step);
  }

  /** Asks whether the computer has made up its mind. */
  async poll(): Promise<void> {
    const { view, busy } = this.state;
    if (!busy) await this.request(() => this.engine.view(this.id, null, entriesHeld(view)));
  }

  /** Cuts short the computer's thought about a move or a hint. */
  hurry(): Promise<void> {
    return this.change((view) => this.engine.hurry(this.id, entriesHeld(view)));
  }

  act(action: Action, quick: boolean): Promise<void> {
    return this.change((view) => this.engine.act(this.id, view.revision, action, quick, entriesHeld(view)));
  }

  /** Stops at the first that is not played. */
  async actInTurn(actions: Action[], quick: boolean): Promise<void> {
    for (const action of actions) {
      const before = this.state.view;
      await this.act(action, quick);
      if (this.state.view === before || this.state.problem !== null) return;
    }
  }

  undo(): Promise<void> {
    return this.change((view) => this.engine.undo(this.id, view.revision, entriesHeld(view)));
  }

  close(): void {
    this.latestRequest += 1;
    clearTimeout(this.retry);
  }

  private async change(send: (view: AnyView) => Promise<AnyView>): Promise<void> {
    const { view, busy } = this.state;
    if (!view || busy) return;
    this.update({ busy: true, problem: null });
    await this.request(() => send(view), true);
  }

  private async request(fetchView: () => Promise<AnyView>, changesGame = false): Promise<void> {
    clearTimeout(this.retry);
    const request = ++this.latestRequest;
    try {
      let view = await fetchView();
      const held = this.state.view;
      // The entries that were left out are not those that are held.
      if (view.chronicle_from && held && chapterOf(held) !== chapterOf(view))
        view = await this.engine.view(this.id, this.step);
      if (request === this.latestRequest) this.accept(withWholeChronicle(view, this.state.view));
    } catch (failure) {
      if (request !== this.latestRequest) return;
      if (failure instanceof Unreachable) {
        // Only ever ask again for the view: the lost action may have been played.
        this.update({ busy: false, lost: true });
        this.retry = setTimeout(() => void this.show(this.step), retryMs);
      } else if (changesGame && failure instanceof Refusal && failure.gameMovedOn) {
        this.update({ problem: 'The game had moved on in another window. This is how it stands now.' });
        await this.show(this.step);
      } else {
        this.update({ busy: false, lost: false, problem: inPlainWords(failure) });
      }
    }
  }

  private accept(view: AnyView): void {
    const before = this.state.view;
    if (before?.revision === view.revision && before.step === view.step) {
      if (this.state.busy || this.state.lost) this.update({ busy: false, lost: false });
      return;
    }
    const takesField = this.step === null && view.game === 'battle' && before?.game !== 'battle';
    const drawnUp = takesField ? (before?.contact?.battle ?? null) : null;
    this.update({ view, drawnUp, newsFrom: drawnUp ? 0 : firstNews(view, before), busy: false, lost: false });
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
