import type { BattleView, FitBrigade, FitPiece, Fitted, Hint, Peeked, Table } from './battle';
import type { CampaignViewWithFights, ExportedScenario, Fight, NewGameWithFights } from './contact';
import { type Patience, send } from './transport';
import type { Action, Catalogue, Chart, GameCard, Locate, Located, RuleBook } from './types';

/** A battle by itself, or one of a campaign's. */
export type TableView = BattleView & { fight?: Fight };
export type AnyView = CampaignViewWithFights | TableView;

export const parse = async <Answer>(body: Promise<Blob>) => JSON.parse(await (await body).text()) as Answer;
export const get = <Answer>(path: string, patience?: Patience) => parse<Answer>(send('GET', path, undefined, patience));
export const post = <Answer>(path: string, body: object, patience?: Patience) =>
  parse<Answer>(send('POST', path, JSON.stringify(body), patience));

function query(values: Record<string, number | null | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'number' ? `${name}=${value}` : [],
  );
  return given.length === 0 ? '' : `?${given.join('&')}`;
}

export const engine = {
  catalogue: () => get<Catalogue>('catalogue'),
  chart: () => get<Chart>('chart'),
  ruleBook: (ruleset: string) => get<RuleBook>(`rules/${encodeURIComponent(ruleset)}`),

  games: async () => (await get<{ games: GameCard[] }>('games')).games,
  start: (game: NewGameWithFights) => post<AnyView>('games', game),
  again: (id: string) => post<AnyView>(`games/${id}/again`, {}),
  importRecord: (record: Blob) => parse<AnyView>(send('POST', 'games/import', record)),
  remove: (id: string) => send('DELETE', `games/${id}`),

  view: (id: string, step: number | null, since?: number) => get<AnyView>(`games/${id}${query({ step, since })}`),
  act: (id: string, revision: number, action: Action, quick: boolean, since?: number, request?: string) =>
    post<AnyView>(`games/${id}/actions`, { revision, action, quick, since, request }),
  undo: (id: string, revision: number, since?: number, request?: string) =>
    post<AnyView>(`games/${id}/undo`, { revision, since, request }),
  hurry: (id: string, since?: number) => post<AnyView>(`games/${id}/hurry`, { since }),
  hint: (id: string, revision: number, patience: Patience) => post<Hint>(`games/${id}/hint`, { revision }, patience),
  locate: (id: string, place: Locate) => post<Located>(`games/${id}/locate`, place),
  chartOf: (id: string) => get<Chart>(`games/${id}/chart`),
  tableOf: (id: string) => get<Table>(`games/${id}/chart`),
  fit: (id: string, request: FitPiece | FitBrigade) => post<Fitted>(`games/${id}/locate`, request),
  peek: (id: string) => post<Peeked>(`games/${id}/locate`, { peek: true }),
  scenarioOf: (id: string) => post<ExportedScenario>(`games/${id}/locate`, { export: true }),
  ruleBookOf: (id: string) => get<RuleBook>(`games/${id}/rules`),
  record: (id: string) => send('GET', `games/${id}/record`),
  chronicle: (id: string, format: 'text' | 'html') => send('GET', `games/${id}/chronicle?format=${format}`),
};

export type Engine = typeof engine;
