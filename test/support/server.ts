import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { games } from '../../src/games/index.ts';
import { MatchRegistry } from '../../src/match/registry.ts';
import { makeApp } from '../../src/server/app.ts';
import { Notifier } from '../../src/server/notices/notifier.ts';
import { nodePlatform } from '../../src/server/platform.ts';
import { encodedReplays } from '../../src/server/replays/encoding.ts';
import { sharedReplays } from '../../src/server/replays/sharing.ts';
import { openPostgres } from '../../src/store/postgres.ts';
import { openSqlite } from '../../src/store/sqlite.ts';

export const WEB = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'brink-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The same bytes in the same order for each size asked for, so that a match's secret depends on the seed alone. */
export function seededEntropy(seed) {
  const sources = new Map();
  return (size) => {
    if (!sources.has(size)) sources.set(size, seededRng(seed * 1000 + size));
    return Buffer.from(Array.from({ length: size }, () => sources.get(size).int(256)));
  };
}

export function openStore({ data, databaseUrl, connect }) {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(data, { connect });
}

/**
 * A real server in this process, on a free loopback port, stopped when the test ends. With a `seed` its matches are
 * dealt the same each time, and `speed` shortens the pauses of bots. Replays are made on this thread, with the
 * test's own `games`, unless it asks for the `replayThread`.
 */
export async function startServer(options = {}) {
  const { data = tempFolder(), seed, speed = 1, port = 0, rateLimit = true, wrapStore = (store) => store } = options;
  const real = nodePlatform(wrapStore(await openStore({ ...options, data })));
  const faults = [];
  const platform = {
    ...real,
    time: options.time ?? { ...real.time, after: (ms, task) => real.time.after(ms < 15_000 ? ms / speed : ms, task) },
    entropy: seed === undefined ? randomBytes : seededEntropy(seed),
    newId: () => (seed === undefined ? real.newId() : platform.entropy(10).toString('hex')),
    search: options.search ?? real.search,
    replay: options.replayThread ? real.replay : sharedReplays(encodedReplays(options.games ?? games)),
    report: (error) => faults.push(error),
  };
  // No test's notice leaves this process.
  const posts = [];
  const transport = async (post) =>
    posts.push(post) && (options.answerPost?.(post) ?? new Response(null, { status: 204 }));
  const notifier = new Notifier(platform, { transport, otherHosts: options.noticeHosts });
  const registry = new MatchRegistry(options.games ?? games, { ...platform, notify: notifier.notify });
  const app = await makeApp(registry, { web: WEB, rateLimit, notifier, labNiceness: 0, ...options.app });
  const listen = (at) => app.listen({ host: '127.0.0.1', port: at });
  const url = await (options.preferredPort ? listen(options.preferredPort).catch(() => listen(port)) : listen(port));
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= app.close().then(noticeClosedSockets);
    return stopping;
  };
  onTestFinished(stop);
  return {
    url,
    port: Number(new URL(url).port),
    data,
    databaseUrl: options.databaseUrl,
    registry,
    faults,
    posts,
    routes: routesOf(app),
    stop,
  };
}

/** Two turns of the event loop have a poll between them. Without it, `fetch` takes a dead socket to the port's next server. */
async function noticeClosedSockets() {
  await setImmediate();
  await setImmediate();
}

/** Every route that the app has, so that a new one is fuzzed without being listed. */
function routesOf(app) {
  const path = [];
  return [...app.printRoutes({ commonPrefix: false }).matchAll(/^(.*?)[├└]── (\S+) \((.*)\)$/gm)].flatMap(
    ([, indent, part, methods]) => {
      path.splice(indent.length / 4, Infinity, part);
      return methods
        .split(', ')
        .flatMap((method) => (method === 'HEAD' ? [] : { method, url: path.join('').replace(/^\*/, '/*') }));
    },
  );
}
