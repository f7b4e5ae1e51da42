import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { V8_FLAGS } from './v8.ts';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built program. If it is still running when the test ends, it is killed. */
export function launch(args, env) {
  const { DATABASE_URL: _theirs, FORCE_COLOR: _forced, ...inherited } = process.env;
  const child = spawn(process.execPath, [...V8_FLAGS, MAIN, ...args], { env: { ...inherited, NO_COLOR: '1', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill('SIGKILL'));
  return { child, output, ended, kill };
}

/** Runs a command to its end. */
export function brink(...args) {
  return launch(args).ended;
}

/** It must end with this status, having printed one line of error and nothing else. */
export async function expectFailure(run, status, message) {
  expect(await run).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: [^\n]+\n$/) });
  expect((await run).stderr).toMatch(message);
}

/** `brink serve` in a process of its own, on a free loopback port. */
export async function serve(args, env) {
  const { child, output, ended, kill } = launch(['serve', '--port', '0', ...args], env);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const ready = /ready at (\S+)\n/.exec(output.stdout);
      if (ready) resolve(ready[1]);
    });
    ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return { url, port: Number(new URL(url).port), child, output, kill };
}
