// Saves a match in mid-game for each game whose format and version have none yet. A save is never made again, since
// its purpose is to be old.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfStale, root } from './steps.js';

const MOVES_PER_SEAT = 3;

buildIfStale();
const { games } = await import('../dist/games/index.js');
const { credentialsOf } = await import('../dist/match/access.js');
const { FORMAT } = await import('../dist/match/record.js');
const { versionOf } = await import('../dist/match/saves/saved.js');
const { MatchRegistry } = await import('../dist/match/registry.js');
const { nodePlatform } = await import('../dist/server/platform.js');
const { writeArchive } = await import('../dist/store/archive.js');
const { openSqlite } = await import('../dist/store/sqlite.js');

const folder = join(root, 'test/saves');
const data = mkdtempSync(join(tmpdir(), 'brink-saves-'));
const registry = new MatchRegistry(games, nodePlatform(await openSqlite(data)));
mkdirSync(folder, { recursive: true });
for (const game of games) {
  const path = join(folder, `${game.id}.format-${FORMAT}.version-${versionOf(game)}`);
  if (existsSync(`${path}.brink`)) continue;
  const { id, code, hostToken } = await registry.create({ game: game.id, options: { pace: 'instant' } });
  const table = await registry.get(id);
  const tokens = [];
  while (tokens.length < game.players.usual) tokens.push((await table.join({ code, name: `P${tokens.length}` })).token);
  await table.command(credentialsOf([hostToken]), { command: { type: 'start' } });
  for (let move = 0; move < MOVES_PER_SEAT * tokens.length; move++) await step(table, tokens, move);
  await writeArchive(`${path}.brink`, [await registry.platform.store.whole(id)]);
  writeFileSync(`${path}.json`, `${JSON.stringify({ id, code, hostToken, tokens })}\n`);
  console.log(`Saved ${path}.brink`);
}
await registry.close();
rmSync(data, { recursive: true });

async function step(table, tokens, id) {
  for (const credentials of tokens.map((token) => credentialsOf([token]))) {
    const decision = table.read(credentials).decisions.find(({ optional }) => !optional);
    if (decision) return table.move(credentials, { id, decision: decision.id, action: decision.candidates[0] });
  }
}
