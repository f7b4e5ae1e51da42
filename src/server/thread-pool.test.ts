import { writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../test/support/server.ts';
import { Busy } from '../engine/refusal.ts';
import { ThreadPool, TimeLimit } from './thread-pool.ts';

const LIMIT_MS = 60_000;
const WORKER = `import { getPriority } from 'node:os';
export default (task) => {
  if (task === 'die') process.exit(1);
  while (task === 'hang');
  return task === 'priority' ? getPriority() : task;
};`;

/** Time passes only when the test says so, and the process gets this share of a core meanwhile. */
function onePool(signal = undefined) {
  const file = join(tempFolder(), 'worker.mjs');
  writeFileSync(file, WORKER);
  const limits = { threads: 1, mostWaiting: 2, whenFull: 'Full.', limitMs: LIMIT_MS, idleMs: Infinity };
  const pool = new ThreadPool({ script: pathToFileURL(file), ...limits, signal });
  let cpuMs = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const cpu = vi.spyOn(process, 'cpuUsage');
  cpu.mockImplementation((since) => ({ user: cpuMs * 1000 - (since?.user ?? 0), system: 0 }));
  onTestFinished(() => {
    vi.useRealTimers();
    cpu.mockRestore();
    return pool.close();
  });
  const pass = (ms, share) => {
    cpuMs += ms * share;
    return vi.advanceTimersByTimeAsync(ms);
  };
  return { pool, pass, run: (task) => pool.run(() => task).catch((error) => error) };
}

test('only a task’s own turn counts toward its limit, and only while the process has the CPU', async () => {
  const { pass, run } = onePool();
  const ended = [];
  const [hung, queued] = ['hang', 'fine'].map((task) => run(task).finally(() => ended.push(task)));
  await pass(3 * LIMIT_MS, 0.25);
  expect(ended).toEqual([]);
  await pass(LIMIT_MS / 4, 1);
  expect([await hung, await queued]).toEqual([expect.any(TimeLimit), 'fine']);

  const stalled = run('hang');
  await pass(11 * LIMIT_MS, 0);
  expect(await stalled).toBeInstanceOf(TimeLimit);
});

test('a full queue refuses with its sentence, a task learns how many wait, and a thread that dies fails only its own', async () => {
  const { pool, run } = onePool();
  const answers = [run('die'), pool.run((backlog) => backlog), run('priority'), run('one too many')];
  expect(await Promise.all(answers)).toEqual([
    expect.any(Error),
    1,
    process.platform === 'linux' ? Math.min(19, getPriority() + 5) : getPriority(),
    expect.objectContaining({ code: 'too-fast', message: 'Full.' }),
  ]);
});

test('a server that has stopped waits for no task, and none counts as a fault', async () => {
  const stopped = new AbortController();
  const { pass, run } = onePool(stopped.signal);
  await run('fine');
  const answers = [run('hang'), run('queued')];
  await pass(1, 1);
  stopped.abort();
  expect(await Promise.all(answers)).toEqual([expect.any(Busy), expect.any(Busy)]);
});
