import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, folderWith } from '../support/play.js';

/** A study with an include, a sweep, two variants, an exact encounter and a sampled one. */
export const STUDY = {
  'study/main.yaml': `
seed: study
trials: 3000
include: ../cast/builds.yaml
parameters: { armor: [6, 12] }
variants:
  raw: sr5
  lethal: { extends: sr5, rules: { damage.value: inherited + 2 } }
encounters:
  shot: { kind: attack, attacker: gunman, defender: target, action: single_shot }
  duel: { kind: fight, sides: { left: [gunman], right: [target] } }
expect:
  - { encounter: duel, metric: unfinished, max: 0.5 }
`,
  'cast/builds.yaml': `
builds:
  gunman: &gunman
    skills: { automatics: 6 }
    weapons: [{ name: SMG, class: smg, damage: 8P, accuracy: 5, modes: SA }]
    tactics: [single_shot]
  target: { <<: *gunman, armor: $armor }
`,
};
export const FILE = 'study/main.yaml';

export const read = (...path) => readFileSync(join(...path), 'utf8');

/** Starts the command line. `preload` is a script that runs first in every thread, to stand in for the world. */
export function start(args, cwd, preload = '') {
  const script = join(folderWith({ 'preload.cjs': preload }), 'preload.cjs');
  const child = spawn(process.execPath, ['--require', script, CLI, ...args], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  return { child, output, ended };
}

/** Sends a signal once the run has begun to listen for it and next gives way. */
export const signalled = (signal = 'SIGINT', wait = 0) => `
  process.on('newListener', (event) => {
    if (event === '${signal}') setTimeout(() => process.kill(process.pid, event), ${wait});
  });`;
