// The peer's server, with its default store, which is in memory.
import { createRequire } from 'node:module';
import { partnerships } from './partnerships.js';

const { Server, Origins } = createRequire(import.meta.url)('boardgame.io/server');

const server = Server({
  games: [{ ...partnerships, deltaState: process.argv[2] === 'deltas' }],
  origins: [Origins.LOCALHOST],
});
server.router.get('/metrics', (context) => {
  const { user, system } = process.cpuUsage();
  context.body = `process_cpu_seconds_total ${(user + system) / 1e6}`;
});
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
process.once('SIGTERM', () => process.exit());
