import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { jsonFrom, median, openMatch, range, Screen, serve, tempFolder } from './support.js';

const ONE_SIZE = fileURLToPath(new URL('one-size.js', import.meta.url));

/** Each opening is the first request to a server that has just started. */
export async function opening() {
  const data = tempFolder();
  const first = await serve(data);
  const request = { game: 'crisis-unknown', options: { pace: 'instant' } };
  const match = await openMatch(first, request, { people: false });
  while ((await match.read()).status !== 'finished') await setTimeout(1000);
  const { outcome } = await match.read();
  await first.stop();

  const times = [];
  for (const _ of range(5)) {
    const server = await serve(data);
    await server.call('/healthz');
    const started = performance.now();
    await Screen.open(server, match, match.hostToken);
    times.push(performance.now() - started);
    await server.stop();
  }
  const detail = `${outcome.rounds} rounds, 56 bots, slowest ${Math.round(Math.max(...times))} ms`;
  return [{ measure: 'Opening a finished megagame from disk', value: median(times), unit: 'ms', atMost: 200, detail }];
}

export async function scaling() {
  const sizes = { base: [1000, 1000], 'stored matches': [10_000, 1000], history: [1000, 10_000] };
  const runs = { base: [], 'stored matches': [], history: [] };
  for (const _ of range(3)) {
    for (const [name, size] of Object.entries(sizes)) {
      runs[name].push(await jsonFrom('--expose-gc', ONE_SIZE, tempFolder(), ...size));
    }
  }
  const middle = (name, key) => median(runs[name].map((run) => run[key]));
  const ratio = (name, what, key, unit) => ({
    measure: `${what} for a move, with ten times the ${name}`,
    value: middle(name, key) / middle('base', key),
    unit: 'times',
    atMost: 1.2,
    detail: `${middle(name, key).toFixed(1)} against ${middle('base', key).toFixed(1)} ${unit}`,
  });
  return ['stored matches', 'history'].flatMap((name) => [
    ratio(name, 'Time', 'micros', 'µs'),
    ratio(name, 'Memory', 'kilobytes', 'kB allocated'),
  ]);
}
