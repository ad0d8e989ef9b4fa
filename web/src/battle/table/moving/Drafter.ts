import type { BattleAction, Fitted } from '../../../api/battle';
import { inPlainWords } from '../../../api/errors';
import type { Draft } from './draft';

export interface Umpire {
  fit: (draft: Draft) => Promise<Fitted>;
  act: (action: BattleAction) => Promise<void>;
}

const failed = (failure: unknown): Fitted => ({ action: null, moves: [], limit: inPlainWords(failure), notes: [] });

/** Keeps a draft fitted to the rules, with one question out at a time and none asked that is already stale. */
export class Drafter {
  draft: Draft | null = null;
  /** The latest answer about the draft, which may be a step behind it. */
  fitted: Fitted | null = null;
  /** The answer about the last move let go of, which says why if it was refused or cut short. */
  outcome: Fitted | null = null;
  private commits = 0;
  private drafts = 0;
  private queue = Promise.resolve();

  constructor(
    private readonly umpire: Umpire,
    private readonly changed: () => void,
  ) {}

  /** A move has been let go of, and the table does not show it yet. */
  get isCommitting(): boolean {
    return this.commits > 0;
  }

  propose(draft: Draft): void {
    const series = this.drafts;
    this.draft = draft;
    this.outcome = null;
    this.inTurn(async () => {
      if (this.draft !== draft) return;
      const fitted = await this.umpire.fit(draft).catch(failed);
      if (series === this.drafts) this.fitted = fitted;
    });
  }

  /** Asks afresh, since the ghost may not have caught up with the hand. */
  commit(draft: Draft): void {
    const { fitted } = this;
    this.cancel();
    this.outcome = fitted;
    this.commits++;
    this.inTurn(async () => {
      try {
        this.outcome = await this.umpire.fit(draft);
        this.changed();
        if (this.outcome.action) await this.umpire.act(this.outcome.action);
      } catch (failure) {
        this.outcome = failed(failure);
      }
      this.commits--;
    });
  }

  cancel(): void {
    this.drafts++;
    this.draft = this.fitted = this.outcome = null;
    this.changed();
  }

  private inTurn(errand: () => Promise<void>): void {
    this.queue = this.queue.then(errand).then(this.changed);
    this.changed();
  }
}
