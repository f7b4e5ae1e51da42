// Damages copies of one database and of its backup, by turns. Each match in them must open just as it was or be refused
// by name, and the position that is offered instead must be one that it really passed through.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '../dist/games/index.js';
import { MatchRegistry } from '../dist/match/registry.js';
import { restore } from '../dist/match/saves/saved.js';
import { requireSound } from '../dist/match/saves/soundness.js';
import { backUp } from '../dist/server/archives/backup.js';
import { mend } from '../dist/server/archives/mending.js';
import { nodePlatform } from '../dist/server/platform.js';
import { readArchive } from '../dist/store/archive.js';
import { DATABASE_FILE, openSqlite } from '../dist/store/sqlite.js';
import { bounds } from './support/bounds.js';
import { TO_ARCHIVE, TO_DATABASE } from './support/harms.js';
import { newName, nextMove, openTable, send } from './support/tables.js';

/** One match is long enough to have a second snapshot. */
const LENGTHS = { partnerships: 210, empyrion: 20, increill: 20, 'global-crisis': 20 };

const { folder, rng, allows } = bounds();
const [original, archive, trial] = ['original', 'original.brink', 'trial'].map((name) => join(folder, name));
const counts = { databases: 0, archives: 0, files: 0, right: 0, refused: 0, offered: 0, wrong: 0 };
const truths = await playMatches();

for (let done = 0; allows(done); done++) {
  rmSync(trial, { recursive: true, force: true });
  mkdirSync(trial);
  const [kind, source, harms, open] =
    done % 2 === 0
      ? ['databases', join(original, DATABASE_FILE), TO_DATABASE, openDatabase]
      : ['archives', archive, TO_ARCHIVE, openArchive];
  const name = Object.keys(harms)[rng.int(Object.keys(harms).length)];
  const path = join(trial, DATABASE_FILE);
  copyFileSync(source, path);
  harms[name](rng, path);
  counts[kind]++;
  await open(path).catch((error) => {
    if (error.message.includes(trial)) return counts.files++;
    console.error(`Trial ${done}, ${kind} with ${name}: ${error.message}`);
    return counts.wrong++;
  });
}

console.log(
  `damage: ${counts.databases} databases and ${counts.archives} archives; ${counts.files} refused whole by name; ` +
    `in the rest, ${counts.right} matches opened rightly and ${counts.refused} refused by name, ` +
    `${counts.offered} of them with a sound position; ${counts.wrong} wrong (${Math.round(process.uptime())} s)`,
);
if (counts.wrong > 0) process.exitCode = 1;

async function playMatches() {
  const registry = new MatchRegistry(games, nodePlatform(await openSqlite(original)));
  const { store } = registry.platform;
  const play = async ([name, length]) => {
    const { id, hostToken, tokens } = await openTable(
      registry,
      games.find((game) => game.id === name),
    );
    const table = await registry.get(id);
    while (table.runner.match.seq < length)
      await send(
        table,
        nextMove(table, tokens, table.runner.match.seq) ?? newName({ hostToken }, table.runner.match.seq),
      );
    const whole = await store.whole(id);
    return { id, whole, position: positionOf(restore(whole, games)) };
  };
  const played = await Promise.all(Object.entries(LENGTHS).map(play));
  await backUp(store, games, await store.ids(), archive, Date.now());
  await registry.close();
  return played;
}

function positionOf({ header, record, history: { log, chat, commands }, chain }) {
  return JSON.stringify([header, record, log, chat, [...commands], chain.seq]);
}

async function openDatabase() {
  const store = await openSqlite(trial);
  try {
    for (const truth of truths) {
      const open = async () => restore(await store.load(truth.id), games);
      await judge(truth, open, () => store.whole(truth.id).catch(() => store.salvage(truth.id)));
    }
  } finally {
    await store.close();
  }
}

/** A match whose id has been damaged is named by what the file has of it, so each is known by its place. */
async function openArchive(path) {
  const found = [];
  for await (const whole of readArchive(path, () => found.push(undefined))) found.push(whole);
  if (found.length < truths.length && found.every(Boolean)) throw new Error('a match is missing, and nothing says so');
  for (const whole of found) {
    const truth = truths.find(
      ({ whole: { match } }) => match.id === whole?.match.id || match.code === whole?.match.code,
    );
    if (!whole) counts.refused++;
    else
      await judge(
        truth,
        async () => requireSound(whole, games),
        async () => whole,
      );
  }
}

async function judge(truth, open, remains) {
  const opened = await open().catch((error) => error);
  if (!(opened instanceof Error)) {
    if (positionOf(opened) !== truth.position) throw new Error('a match opened in another position');
    counts.right++;
    return;
  }
  if (opened.code !== 'damaged' && opened.code !== 'unsupported') throw opened;
  counts.refused++;
  const left = opened.code === 'damaged' && (await remains());
  const offer = left && mend([left], games);
  if (!offer) return;
  const then = { ...truth.whole, entries: truth.whole.entries.slice(0, offer.head), head: offer.head };
  then.snapshots = then.snapshots.slice(0, 1);
  if (positionOf(restore(offer, games)) !== positionOf(restore(then, games)))
    throw new Error('the position on offer never occurred');
  counts.offered++;
}
