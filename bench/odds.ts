// Each `odds` command from a cold start: a new process, which reads its rules and map afresh.
import { execFileSync } from 'node:child_process';
import { report } from './serving.ts';

const program = process.env.LEEWARD_BINARY ?? 'build/leeward';
const starts = 11;

const questions = [
  'voyage --to Torbay',
  'voyage --to Edinburgh',
  'ashore --at London --units 2 --momentum 0',
  'ashore --at Falmouth --units 3 --momentum 1 --british 3',
  'ashore --at Cork --units 3 --momentum 1 --rules hard',
  'fire --formation line',
  'morale --level 56 --brigadier 50 --distance 6',
  'melee --attacker 60 --defender 60 --town --assault',
  'flank-march --legs 2 --turns 5',
  'fire-deck',
];

for (const question of questions) {
  const times = Array.from({ length: starts }, () => {
    const began = performance.now();
    execFileSync(program, ['odds', ...question.split(' ')]);
    return performance.now() - began;
  });
  report(`odds ${question}`, times);
}
