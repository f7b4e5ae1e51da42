import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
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

/** Runs a command to its end in a process of its own: for what passes between processes, and to see that it does end. */
export function brinkApart(...args) {
  return launch(args).ended;
}

let lastCommand = Promise.resolve();

/** Runs a command to its end in this process, which saves a second of starting up. They take turns, as they share `process`. */
export function brink(...args) {
  const ended = lastCommand.then(() => runHere(args));
  lastCommand = ended.catch(() => {});
  return ended;
}

async function runHere(args) {
  const { runProgram } = await import('../../src/cli/program.ts');
  const output = { stdout: '', stderr: '' };
  const { argv } = process;
  const listeners = process.listeners('SIGINT');
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(console, method).mockImplementation((text) => (output[stream] += `${text}\n`)),
    vi.spyOn(process[stream], 'write').mockImplementation((text) => (output[stream] += text)),
  ]);
  vi.stubEnv('DATABASE_URL', undefined);
  process.argv = [process.execPath, MAIN, ...args];
  try {
    await runProgram();
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    Object.assign(process, { argv, exitCode: undefined });
    for (const listener of process.listeners('SIGINT'))
      if (!listeners.includes(listener)) process.off('SIGINT', listener);
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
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
