import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { median, openMatch, range, serve, tempFolder } from './support.js';

const VIEWERS = 56;
const REELS = 3;

/** The CPU time of a server that has just started, for viewers who open a finished hall's replay together. */
export async function replays() {
  const data = tempFolder();
  const first = await serve(data);
  const match = await openMatch(first, { game: 'crisis-unknown', options: { pace: 'instant' } }, { people: false });
  while ((await match.read()).status !== 'finished') await setTimeout(1000);
  await first.stop();

  const crowds = { one: ['open'], alike: range(VIEWERS).map(() => 'open'), seats: range(VIEWERS) };
  const runs = { one: [], alike: [], seats: [] };
  for (const _ of range(3)) {
    for (const [name, views] of Object.entries(crowds)) runs[name].push(await watch(data, match, views));
  }
  const middle = (name, key) => Math.round(median(runs[name].map((run) => run[key])));
  const times = (name) => {
    const playing = middle(name, 'playing');
    return `${middle(name, 'all')} ms${playing ? ` (${playing} on the thread that plays)` : ''}`;
  };
  const ratio = (name, how, atMost) => ({
    measure: `CPU for ${VIEWERS} viewers of a replay, ${how}`,
    value: middle(name, 'all') / middle('one', 'all'),
    unit: 'times',
    atMost,
    detail: `${times(name)} against ${times('one')}`,
  });
  return [ratio('alike', 'as it opens', 2), ratio('seats', 'each from their own seat', 5)];
}

async function watch(data, { id, hostToken: token }, views) {
  const server = await serve(data);
  const get = (route) => server.call(`/api/matches/${id}${route}`, { token });
  const cpu = async () => [1000 * (await server.metric('process_cpu_seconds_total')), mainThreadMs()];
  // This opens the match and starts the replay thread, which would flatter the ratio. A hall's swing reads no journal.
  await get('/swing');
  const before = await cpu();
  await Promise.all(
    views.map(async (view) => {
      await get(`/replay?view=${view}`);
      for (const reel of range(REELS)) await get(`/reel?view=${view}&reel=${reel}`);
    }),
  );
  const [all, playing] = (await cpu()).map((ms, index) => ms - before[index]);
  await server.stop();
  return { all, playing };
}

/** Of this process's latest child. Only Linux tells it. */
function mainThreadMs() {
  try {
    const pid = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').trim().split(' ').at(-1);
    return Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8'), 10) / 1e6;
  } catch {
    return 0;
  }
}
