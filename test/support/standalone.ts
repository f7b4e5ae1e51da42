// Bundled for the browser by `test/standalone.test.ts`, so it may use nothing of Node.
import { findGame } from '../../src/engine/catalogue.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { games } from '../../src/games/index.ts';
import { credentialsOf } from '../../src/match/access.ts';
import { MatchRegistry } from '../../src/match/registry.ts';
import { Replayer } from '../../src/match/replays/replayer.ts';
import type { WholeMatch } from '../../src/store/store.ts';

/** Every file, and not only those that the registry needs. */
export const modules = import.meta.glob(['../../src/match/**/*.ts', '!**/*.test.ts'], { eager: true });

/** As much of a store as one match needs. */
function memoryStore() {
  let saved: WholeMatch;
  return {
    async create(whole) {
      saved = whole;
      return true;
    },
    async append(_id, entries, snapshots) {
      saved.head = saved.entries.push(...entries);
      saved.snapshots.push(...snapshots);
    },
    alarmsBy: async () => undefined,
    load: async () => ({ ...saved, snapshots: saved.snapshots.slice(-1) }),
    whole: async () => saved,
    outline: async () => saved,
    entriesBetween: async (_id, after, last) => saved.entries.slice(after, last),
    snapshot: async (_id, seq) => saved.snapshots.find((snapshot) => snapshot.seq === seq),
  };
}

/** Time stands still, so only what is due at once ever runs. */
function stillPlatform(report) {
  const rng = seededRng(1);
  const replayer = new Replayer(games);
  return {
    store: memoryStore(),
    time: {
      now: () => 0,
      steady: () => 0,
      after(ms, task) {
        let due = ms <= 0;
        Promise.resolve().then(() => due && task());
        return () => (due = false);
      },
    },
    nextTurn: async () => {},
    entropy: (length) => Uint8Array.from({ length }, () => rng.int(256)),
    newId: () => 'match',
    async replay(request, source) {
      return {
        bytes: new TextEncoder().encode(JSON.stringify(await replayer.answer(request, source))),
        gzipped: false,
      };
    },
    report,
  };
}

/** A person sits down and hands over, bots play to the end, and the match is opened again and replayed. */
export async function play(game, report) {
  const platform = stillPlatform(report);
  const registry = new MatchRegistry(games, platform);
  const players = findGame(games, game).players.min;
  const { id, code, hostToken } = await registry.create({ game, players, options: { pace: 'instant' } });
  const match = await registry.get(id);
  const { seat, token } = await match.join({ code, name: 'Zoë 🎲' });
  const [host, player] = [credentialsOf([hostToken]), credentialsOf([token])];
  await match.command(host, { command: { type: 'start' } });
  let updates = 0;
  const finished = new Promise((resolve) => {
    match.watch(player, { send: () => ++updates && match.runner.match.record.play.outcome && resolve() });
  });
  await match.command(player, { command: { type: 'set-bot', seat, level: 'standard' } });
  await finished;
  await registry.stop();

  const reopened = await new MatchRegistry(games, platform).get(id);
  const views = (await reopened.replay(player).reel(seat, 0)).bytes.join();
  const { status } = reopened.read(player);
  return JSON.stringify({ status, updates, views, token, stored: await platform.store.whole(id) });
}
