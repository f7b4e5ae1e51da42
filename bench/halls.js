import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DatabaseSync } from '@photostructure/sqlite';
import { DATABASE_FILE } from '../dist/store/sqlite.js';
import { Hall, TimedScreens } from './hall.js';
import { launch, median, percentile, Screen, serve, tempFolder } from './support.js';

const FLOOR = fileURLToPath(new URL('floor-server.js', import.meta.url));
const WORLD = new URL('../examples/scenarios/crisis-unknown.long-dusk.json', import.meta.url);
const WARM_UP_MS = 6000;
const HALLS = Number(process.env.HALLS ?? 20);
const SECONDS = Number(process.env.HALL_SECONDS ?? 90);
/** Enough to load the server, and few enough that it keeps up. */
const HALLS_FOR_CPU = 8;

export async function hall() {
  const ours = await run(1);
  const results = ours.timed.filter(({ ended }) => ended);
  const rounds = results.filter(({ ended }) => ended.endsWith('results')).length;
  if (rounds === 0) throw new Error('No round ended in that time. Raise HALL_SECONDS.');
  return [
    latency('One hall', 50, ours, await runFloor(ours)),
    {
      measure: 'One hall: a phase’s or a round’s results to all, slowest',
      value: Math.max(...results.map(({ ms }) => ms)),
      unit: 'ms',
      atMost: 150,
      detail: `${results.length} phases ended, ${rounds} of them a round’s results`,
    },
  ];
}

export async function besideLab() {
  const alone = await run(1);
  const stop = new AbortController();
  let hasEnded = false;
  const beside = await run(1, async ({ url }) => {
    const request = { method: 'POST', body: readFileSync(WORLD), signal: stop.signal };
    const answer = await fetch(`${url}/api/games/crisis-unknown/lab?people=56&minutes=300&games=500`, request);
    if (!answer.ok) throw new Error(await answer.text());
    answer.text().then(
      () => (hasEnded = true),
      () => {},
    );
    return () => {
      if (hasEnded) throw new Error('The lab ended before the hall did. Lower HALL_SECONDS.');
      stop.abort();
    };
  });
  const detail = `${alone.p99.toFixed(1)} alone, median ${beside.median.toFixed(1)} against ${alone.median.toFixed(1)}`;
  return [{ measure: 'One hall beside the studio’s lab, p99', value: beside.p99, unit: 'ms', atMost: 50, detail }];
}

export async function moveCpu() {
  const ours = await run(HALLS_FOR_CPU);
  const floor = await runFloor(ours);
  return [
    {
      measure: `Server CPU for a move, with ${HALLS_FOR_CPU} halls`,
      value: ours.cpuMs,
      unit: 'ms',
      atMost: 1.5,
      detail: `${(ours.cpuMs / floor.cpuMs).toFixed(1)} times the floor’s ${floor.cpuMs.toFixed(2)}`,
    },
    latency(`${HALLS_FOR_CPU} halls`, 100, ours, floor),
  ];
}

export async function manyHalls() {
  const ours = await run(HALLS);
  return [
    latency(`${HALLS} halls`, 100, ours, await runFloor(ours)),
    { measure: `${HALLS} halls: resident memory, highest`, value: ours.megabytes, unit: 'MB', atMost: 600 },
  ];
}

function latency(name, atMost, ours, floor) {
  const detail = [
    `${(ours.p99 / floor.p99).toFixed(1)} times the floor’s ${floor.p99.toFixed(1)}`,
    `median ${ours.median.toFixed(1)} against ${floor.median.toFixed(1)}`,
    `CPU ${ours.cpuMs.toFixed(2)} against ${floor.cpuMs.toFixed(2)} ms`,
    `${(ours.timed.length / SECONDS).toFixed(0)} actions a second`,
    `${ours.halls.reduce((sum, { refusals }) => sum + refusals, 0)} refused`,
  ].join(', ');
  return { measure: `${name}: from an action to every screen, p99`, value: ours.p99, unit: 'ms', atMost, detail };
}

/** `alongside` starts other work on the server, and gives what ends it. */
async function run(count, alongside) {
  const data = tempFolder();
  const server = await serve(data);
  const halls = [];
  while (halls.length < count) halls.push(await Hall.open(server));
  const end = await alongside?.(server);
  return { ...(await measure(server, halls, (one, _start, until) => one.play(until).then(end))), data };
}

/** The same requests at the same moments, to a server that only commits as many bytes and sends the same screens as many. */
async function runFloor({ halls: played, start: playedFrom, data }) {
  const journal = new DatabaseSync(join(data, DATABASE_FILE));
  const { bytes } = journal.prepare('select avg(length(input || told || patch)) as bytes from journal').get();
  journal.close();
  const folder = tempFolder();
  const updates = played.map(({ trace }) => trace.map((move) => move.updates));
  writeFileSync(join(folder, 'trace.json'), JSON.stringify({ entryBytes: Math.round(bytes), updates }));
  const server = await launch(FLOOR, folder);
  const halls = [];
  for (const [id, { screens }] of played.entries()) {
    halls.push(new TimedScreens(await Promise.all(screens.map((_, index) => Screen.open(server, { id }, `${index}`)))));
  }
  return measure(server, halls, async (one, start) => {
    const moves = [];
    for (const [id, { sentAt, screen, action }] of played[halls.indexOf(one)].trace.entries()) {
      await setTimeout(start + sentAt - playedFrom - performance.now());
      moves.push(one.time(one.screens[screen], { id, action }));
    }
    await Promise.all(moves);
  });
}

async function measure(server, halls, play) {
  const start = performance.now();
  const [from, until] = [start + WARM_UP_MS, start + WARM_UP_MS + SECONDS * 1000];
  const playing = Promise.all(halls.map((one) => play(one, start, until)));
  await setTimeout(WARM_UP_MS);
  const cpuBefore = await server.metric('process_cpu_seconds_total');
  let megabytes = 0;
  while (performance.now() < until) {
    await setTimeout(2000);
    megabytes = Math.max(megabytes, (await server.metric('process_resident_memory_bytes')) / 1e6);
  }
  const cpu = (await server.metric('process_cpu_seconds_total')) - cpuBefore;
  await playing;
  await server.stop();
  const timed = halls.flatMap(({ timings }) => timings).filter(({ sentAt }) => sentAt >= from);
  const times = timed.map(({ ms }) => ms);
  const cpuMs = (1000 * cpu) / timed.length;
  return { halls, start, timed, megabytes, cpuMs, p99: percentile(times, 0.99), median: median(times) };
}
