import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { exampleBot, program, run, write } from './program.ts';

interface Reply {
  ok: boolean;
  cause?: string;
  error?: string;
  [key: string]: unknown;
}

function replies(...lines: (string | Buffer)[]): Reply[] {
  const input = Buffer.concat(lines.flatMap((line, index) => [Buffer.from(index ? '\n' : ''), Buffer.from(line)]));
  const { status, stdout, stderr } = run(['engine'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Reply);
}

test.each(['invasion', 'simgrad'])('the example bot plays %s to its end', (scenario) => {
  const { status, stdout } = spawnSync(`${exampleBot} '${program}' ${scenario}`, { shell: true, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^{"winner":"(french|british)","steps":\d\d+}\n$/);
});

test('each bad line gets one error that names its cause, and the game goes on', () => {
  const bad: [string | Buffer, string, string][] = [
    ['{"cmd": view}', 'bad_json', 'valid JSON'],
    ['{"cmd": "view"', 'bad_json', 'short'],
    ['['.repeat(100_000), 'bad_json', '16 deep'],
    ['{"cmd": "view", "since": 1e999}', 'bad_json', 'too large'],
    [Buffer.from('{"cmd": "caf\xe9"}', 'latin1'), 'bad_utf8', 'UTF-8'],
    [Buffer.from('{"cmd": "view"}', 'utf16le'), 'bad_utf8', 'UTF-8'],
    [`{"cmd": "${'x'.repeat(9 << 20)}"}`, 'too_long', '8 MB'],
    ['"view"', 'bad_request', 'JSON object'],
    ['{"cmd": "veiw"}', 'unknown_command', 'did you mean "view"'],
    ['{"cmd": "view", "seet": "french"}', 'bad_request', 'did you mean "seat"'],
    ['{"cmd": "view", "seat": "dutch"}', 'bad_request', 'dutch'],
    ['{"cmd": "view", "game": 2}', 'no_game', 'no game 2'],
    ['{"cmd": "apply"}', 'bad_request', 'action: is missing'],
    ['{"cmd": "apply", "action": {"do": "plan", "landing": "Nowhere"}}', 'illegal_action', 'Nowhere'],
    ['{"cmd": "roll"}', 'bad_request', 'France is to decide'],
    ['{"cmd": "undo"}', 'bad_request', 'only 0'],
    ['{"cmd": "ask", "opponent": "bset"}', 'bad_request', 'best'],
    ['{"cmd": "new", "scenario": "atlantis"}', 'bad_request', 'atlantis'],
    ['{"cmd": "new", "british": "steady"}', 'bad_request', 'british_side'],
    ['{"cmd": "load", "record": {}}', 'bad_request', 'not the record'],
    ['{"cmd": "hello", "protocol": 2}', 'bad_request', 'newer Leeward'],
  ];
  const [, before, ...rest] = replies(
    '{"cmd":"new"}',
    '{"cmd":"view"}',
    ...bad.map(([line]) => line),
    '{"cmd":"view"}',
  );
  expect(rest.pop()).toEqual(before);
  expect(rest).toEqual(
    bad.map(([, cause, words], index) => ({
      ok: false,
      cause,
      error: expect.stringContaining(words) as string,
      line: index + 3,
    })),
  );
});

test('a BOM, CRLF and blank lines read as clean, ids come back, and nothing is read after quit', () => {
  const lines = [
    '\ufeff{"cmd": "hello", "id": "a"}\r',
    '\r',
    '  ',
    '{"cmd": "nope", "id": 2}\r',
    '{"cmd": "quit"}',
    '{',
  ];
  expect(replies(...lines)).toMatchObject([
    { ok: true, protocol: 1, id: 'a' },
    { ok: false, id: 2, line: 4 },
    { ok: true },
  ]);
});

test("a bot's record is one that the program replays", () => {
  const plan = '{"cmd": "apply", "action": {"do": "plan", "landing": "Torbay"}}';
  const saved = replies('{"cmd": "new"}', plan, '{"cmd": "roll", "all": true}', '{"cmd": "record"}').pop();
  const { stdout } = run(['replay', write('bot.json', JSON.stringify(saved?.record)), '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ steps: saved?.steps });
});
