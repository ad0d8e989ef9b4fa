import { createHash, createHmac } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { folder, json, run, startUntil, write } from './program.ts';

const sealedFile = fileURLToPath(new URL('../fixtures/sealed-record-1.json', import.meta.url));
const sealedText = readFileSync(sealedFile, 'utf8');
const sealed = JSON.parse(sealedText) as {
  seed: string;
  sealed_dice: { commitment: string; secret: string };
  steps: { die?: number; seal: string }[];
};

test('replay and check give the commitment, which follows from the secret as the manual says', () => {
  const { commitment, secret } = sealed.sealed_dice;
  expect(createHash('sha256').update(secret).digest('hex')).toBe(commitment);
  expect(String(createHmac('sha256', secret).update('seed 0').digest().readBigUInt64BE())).toBe(sealed.seed);
  expect(run(['replay', sealedFile]).stdout).toContain(`sealed dice, whose commitment is ${commitment}`);
  expect(json(['check', sealedFile])).toMatchObject({ valid: true, commitment });
});

test.each(['replay', 'check', 'import'])('%s names a roll that the sealed dice did not give', (command) => {
  const index = sealed.steps.findIndex((step) => step.die);
  const steps = sealed.steps.map((step, at) => (at === index ? { ...step, die: ((step.die ?? 0) % 6) + 1 } : step));
  const { status, stderr } = run([command, write('forged.json', JSON.stringify({ ...sealed, steps }))]);
  expect(status).toBe(2);
  expect(stderr).toContain(`step ${String(index + 1)}: it is not the roll that the sealed dice give`);
});

test('a running server can be backed up, and no command shows the secrets of its shared game', async () => {
  const server = await startUntil(['serve', '--port', '0', '--no-open'], /\/\n/);
  try {
    const made = await fetch(`${/http:\S+/.exec(server.said())?.[0] ?? ''}api/games`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ shared: {} }),
    });
    const { id } = (await made.json()) as { id: string };
    mkdirSync(join(folder, 'copy'));
    expect(run(['backup', 'copy/games.sqlite']).stdout).toBe('Copied 1 game to copy/games.sqlite.\n');
    expect(run(['backup', 'copy/games.sqlite']).status).toBe(2);
    expect(json(['backup', 'copy/games.sqlite', '--replace'])).toEqual({ file: 'copy/games.sqlite', games: 1 });
    expect(json(['games', '--data', 'copy'])).toMatchObject({ games: [{ id, shared: true }] });

    expect(run(['export', id])).toMatchObject({ status: 2, stdout: '' });
    expect(run(['resume', id]).stderr).toContain('is a shared game');
    expect(run(['resume']).stderr).toContain('no unfinished game');
  } finally {
    await server.stop('SIGTERM');
  }
});

test('backup does not invent a database where there is none', () => {
  expect(run(['backup', 'copy.sqlite', '--data', 'nowhere'])).toMatchObject({
    status: 2,
    stderr: 'leeward: there are no saved games in nowhere\n',
  });
});
