// A small bot for both games. docs/bots.md describes the protocol.
//
//   npx tsx examples/bot.ts build/leeward simgrad     plays France against steady, through `leeward engine`
//   leeward tournament steady --bot 'example=npx tsx examples/bot.ts'
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

interface Action {
  do: string;
  moves?: { piece: number; town?: number }[];
  shots?: unknown[];
  charges?: unknown[];
}

/** Only the keys that this bot reads. */
interface Message {
  event?: 'start' | 'decide' | 'end';
  error?: string;
  to_act?: 'french' | 'british' | 'chance' | null;
  winner?: string;
  steps?: number;
  view?: { towns: { garrison?: number | null }[] };
  actions?: Action[];
  action?: Action;
}

function connect(input: Readable, output: Writable) {
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  const hear = async (): Promise<Message | null> => {
    const line: IteratorResult<string, unknown> = await lines.next();
    return line.done ? null : (JSON.parse(line.value) as Message);
  };
  const send = async (request: object): Promise<Message> => {
    output.write(JSON.stringify(request) + '\n');
    const reply = await hear();
    if (!reply || reply.error) throw new Error(reply?.error ?? 'Leeward has gone.');
    return reply;
  };
  return { hear, send };
}
type Leeward = ReturnType<typeof connect>;

/** All of its strategy: take a town if it can, never leave one, and otherwise press on. */
function appeal(action: Action, garrisons: unknown[]): number {
  const move = action.moves?.[0];
  if (move && garrisons.includes(move.piece)) return -2;
  if (move) return move.town === undefined ? 1 : 2;
  return (action.shots ?? action.charges)?.length ?? ['manoeuvre', 'plan', 'attack'].indexOf(action.do);
}

async function decide(leeward: Leeward): Promise<Message> {
  const { view } = await leeward.send({ cmd: 'view' });
  const garrisons = view?.towns.map((town) => town.garrison) ?? [];
  const { actions = [] } = await leeward.send({ cmd: 'choices' });
  const action = actions.reduce((best, next) => (appeal(next, garrisons) > appeal(best, garrisons) ? next : best));
  return leeward.send({ cmd: 'apply', action });
}

async function playSteady(program: string, scenario: string): Promise<void> {
  const engine = spawn(program, ['engine'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const leeward = connect(engine.stdout, engine.stdin);
  await leeward.send({ cmd: 'hello', protocol: 1 });
  let now = await leeward.send({ cmd: 'new', scenario, british_side: true, seed: 7 });
  while (now.to_act) {
    if (now.to_act === 'chance') {
      now = await leeward.send({ cmd: 'roll', all: true });
    } else if (now.to_act === 'french') {
      now = await decide(leeward);
    } else {
      const { action } = await leeward.send({ cmd: 'ask', opponent: 'steady' });
      now = await leeward.send({ cmd: 'apply', action });
    }
  }
  console.log(JSON.stringify({ winner: now.winner, steps: now.steps }));
  await leeward.send({ cmd: 'quit' });
}

async function sitInTournament(): Promise<void> {
  const leeward = connect(process.stdin, process.stdout);
  for (let news = await leeward.hear(); news; news = await leeward.hear()) {
    if (news.event === 'decide') await decide(leeward);
  }
}

const [program, scenario = 'invasion'] = process.argv.slice(2);
await (program ? playSteady(program, scenario) : sitInTournament());
