// Prints the time and memory that one move takes, committed and sent to two screens, in a store of so many matches and
// a match of so many moves. The game is Partnerships, dealt again whenever it ends, so that a history can be any length.
import { getHeapStatistics } from 'node:v8';
import { partnerships } from '../dist/games/partnerships/game.js';
import { credentialsOf } from '../dist/match/access.js';
import { MatchRegistry } from '../dist/match/registry.js';
import { nodePlatform } from '../dist/server/platform.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { median, pick, range } from './support.js';

const [data, matches, history] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
/** Every size makes this many moves beforehand, so that the code is equally warm. */
const WARM_UP_MOVES = 10_000;
const MOVES = 1000;

const endless = {
  ...partnerships,
  apply(table, input, context) {
    partnerships.apply(table, input, context);
    if (table.step.type === 'over') Object.assign(table, partnerships.setup({}, context));
  },
};
const registry = new MatchRegistry([endless], nodePlatform(await openSqlite(data)));

const sample = await open();
await play(sample, 10);
const whole = await registry.platform.store.whole(sample.id);
// Nothing opens these, so their checksums need not fit their new ids.
const copy = () => ({ ...whole, match: { ...whole.match, id: registry.platform.newId(), code: crypto.randomUUID() } });
for (const _ of range(matches / 500)) await Promise.all(range(500).map(() => registry.platform.store.create(copy())));

await play(sample, WARM_UP_MOVES - history);
const match = await open();
await play(match, history);
globalThis.gc();
const costs = await play(match, MOVES);
console.log(
  JSON.stringify({
    micros: costs.reduce((sum, { micros }) => sum + micros, 0) / MOVES,
    kilobytes: median(costs.map(({ bytes }) => bytes)) / 1000,
  }),
);
await registry.close();

async function open() {
  const { id, code, hostToken } = await registry.create({ game: endless.id });
  const table = await registry.get(id);
  const seats = [];
  for (const name of ['Ada', 'Bo']) seats.push(credentialsOf([(await table.join({ code, name })).token]));
  await table.command(credentialsOf([hostToken]), { command: { type: 'start' } });
  for (const seat of seats) table.watch(seat, { send: () => {} });
  return { id, table, seats };
}

async function play({ table, seats }, moves) {
  const costs = [];
  for (const _ of range(moves)) {
    const seat = seats.find((one) => table.read(one).decisions.length > 0);
    const [{ id, candidates }] = table.read(seat).decisions;
    const [heap, started] = [getHeapStatistics().used_heap_size, performance.now()];
    await table.move(seat, { id: table.runner.match.seq, decision: id, action: pick(candidates) });
    costs.push({ micros: 1000 * (performance.now() - started), bytes: getHeapStatistics().used_heap_size - heap });
  }
  return costs;
}
