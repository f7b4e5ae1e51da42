import { fileURLToPath } from 'node:url';
import { partnerships } from '../dist/games/partnerships/game.js';
import { peerTable } from './peer/client.js';
import { launch, median, openMatch, pick, range, Screen, serve } from './support.js';

const PEER = fileURLToPath(new URL('peer/server.js', import.meta.url));
const MATCHES = 200;
const WARM_UP_WAVES = 3;
const WAVES = 11;

export async function sockets() {
  const servers = [await serve(), await launch(PEER), await launch(PEER, 'deltas')];
  const pairs = [];
  // The two take turns, so that a machine whose speed drifts slows both alike.
  for (const _ of range(WARM_UP_WAVES + WAVES)) {
    pairs.push({ ours: await wave(servers[0], ourTable), peer: await wave(servers[1], peerTable) });
  }
  const deltas = await wave(servers[2], peerTable);
  for (const server of servers) await server.stop();

  const middle = (of) => median(pairs.slice(WARM_UP_WAVES).map(of));
  const [ours, peer] = ['ours', 'peer'].map((side) =>
    Object.fromEntries(Object.keys(deltas).map((key) => [key, middle((pair) => pair[side][key])])),
  );
  const speed = ({ rate, cpuMicros }) => `${Math.round(rate)} (${Math.round(cpuMicros)} µs of server CPU each)`;
  return [
    {
      measure: 'Moves a second over WebSocket, against the peer',
      value: middle((pair) => pair.ours.rate / pair.peer.rate),
      unit: 'times',
      atLeast: 4,
      detail: `${speed(ours)} against ${speed(peer)}`,
    },
    {
      measure: 'Bytes to a client for one move, against the peer',
      value: ours.bytes / peer.bytes,
      unit: 'times',
      atMost: 0.5,
      detail: `${Math.round(ours.bytes)} against ${Math.round(peer.bytes)}, or ${Math.round(deltas.bytes)} with its deltaState`,
    },
  ];
}

/** A wave is 200 matches, seated and connected beforehand, all played to the end as fast as answers come. */
async function wave(server, openTable) {
  const tables = [];
  while (tables.length < MATCHES) tables.push(...(await Promise.all(range(20).map(() => openTable(server)))));
  const cpuBefore = await server.metric('process_cpu_seconds_total');
  const started = performance.now();
  const tallies = await Promise.all(tables.map((table) => table.play()));
  const seconds = (performance.now() - started) / 1000;
  const cpu = (await server.metric('process_cpu_seconds_total')) - cpuBefore;
  const [moves, bytes] = ['moves', 'bytes'].map((key) => tallies.reduce((sum, tally) => sum + tally[key], 0));
  for (const table of tables) table.close();
  return { rate: moves / seconds, bytes: bytes / moves / 2, cpuMicros: (1e6 * cpu) / moves };
}

async function ourTable(server) {
  const match = await openMatch(server, { game: 'partnerships' });
  const screens = await Promise.all(match.tokens.map((token) => Screen.open(server, match, token)));
  await Promise.all(screens.map((screen) => screen.ping()));
  const answers = [];
  const play = (screen) =>
    new Promise((resolve) => {
      screen.bytes = 0;
      screen.onUpdate = () => {
        if (screen.parts.table.outcome) resolve();
        for (const { id, ask } of screen.asks) answers.push(screen.move(id, pick(partnerships.candidates(ask))));
      };
      screen.onUpdate();
    });
  return {
    async play() {
      await Promise.all(screens.map(play));
      const refusal = (await Promise.all(answers)).find(({ error }) => error);
      if (refusal) throw new Error(refusal.error.message);
      return { moves: answers.length, bytes: screens[0].bytes + screens[1].bytes };
    },
    close: () => screens.map(({ socket }) => socket.close()),
  };
}
