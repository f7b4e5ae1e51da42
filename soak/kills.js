// Kills a process that is playing at eight tables, again and again, and then holds the journal to what was acknowledged.
// As a browser does, each new process sends again whatever had no answer. It has the server's matches and store but not
// its HTTP, and is bundled, so that it starts in a fraction of the time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { partnerships } from '../dist/games/partnerships/game.js';
import { requireSound } from '../dist/match/saves/soundness.js';
import { openSqlite } from '../dist/store/sqlite.js';
import { root } from '../scripts/steps.js';
import { bounds } from './support/bounds.js';

const TABLES = 8;
const MOST_ACKNOWLEDGED = 3 * TABLES;
const LONGEST_LIFE_MS = 120_000;

const { folder, rng, allows } = bounds();
const data = join(folder, 'data');
const slots = Array.from({ length: TABLES }, () => ({}));
/** By match, the ids of its commands in order. */
const acknowledged = new Map();
const counts = { kills: 0, acknowledged: 0, resent: 0, lost: 0, doubled: 0, strays: 0 };

symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true, external: ['@photostructure/sqlite', 'piscina'] },
  build: {
    ssr: join(root, 'soak/support/victim.js'),
    outDir: join(folder, 'victim'),
    rollupOptions: { output: { entryFileNames: 'victim.mjs' } },
  },
});
for (; allows(counts.kills); counts.kills++) await liveAndDie();
await audit();

console.log(
  `kills: ${counts.kills} kills, ${counts.acknowledged} commands acknowledged and ${counts.resent} sent again; ` +
    `${counts.lost} lost, ${counts.doubled} doubled, ${counts.strays} out of place (${Math.round(process.uptime())} s)`,
);
if (counts.lost + counts.doubled + counts.strays > 0) process.exitCode = 1;

async function liveAndDie() {
  counts.resent += slots.filter(({ unanswered }) => unanswered).length;
  const args = [join(folder, 'victim/victim.mjs'), JSON.stringify({ data, life: counts.kills, slots })];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: LONGEST_LIFE_MS });
  const ended = once(child, 'close');
  const fatal = counts.acknowledged + 1 + rng.int(MOST_ACKNOWLEDGED);
  for await (const line of createInterface({ input: child.stdout })) {
    const news = JSON.parse(line);
    hear(slots[news.slot], news);
    if (news.acknowledged && counts.acknowledged === fatal) setTimeout(() => child.kill('SIGKILL'), rng.int(8));
  }
  const [status, signal] = await ended;
  if (signal !== 'SIGKILL' && signal !== 'SIGINT')
    throw new Error(`After ${counts.kills} kills, the process ended by itself (${status ?? signal}).`);
}

function hear(slot, news) {
  if (news.match) acknowledged.set(news.match.id, []);
  slot.match = news.match ?? slot.match;
  slot.unanswered = news.sent;
  if (!news.acknowledged) return;
  acknowledged.get(slot.match.id).push(news.acknowledged);
  counts.acknowledged++;
}

async function audit() {
  const store = await openSqlite(data);
  const inFlight = new Set(slots.map(({ unanswered }) => unanswered?.request.id));
  for (const [id, promised] of acknowledged) {
    const whole = await store.whole(id);
    requireSound(whole, [partnerships]);
    const stored = whole.entries.flatMap(({ command }) => command?.split(':')[1] ?? []);
    counts.lost += promised.filter((command) => !stored.includes(command)).length;
    counts.doubled += stored.length - new Set(stored).size;
    counts.strays += stored.filter((command, place) => command !== promised[place] && !inFlight.has(command)).length;
  }
  await store.close();
}
