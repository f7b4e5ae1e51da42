import { expect, onTestFinished, test } from 'vitest';
import { openStore, tempFolder } from '../../test/support/server.ts';
import { ManualTime } from '../../test/support/time.ts';
import { games } from '../games/index.ts';
import { nodePlatform } from '../server/platform.ts';
import { credentialsOf } from './access.ts';
import { MatchRegistry } from './registry.ts';

const TURN_SECONDS = 180;
const HOUR_MS = 3_600_000;

test('on a device a clock runs only while a screen is looked at, and reading a game writes nothing', async () => {
  const time = new ManualTime();
  const store = Object.assign(await openStore({ data: tempFolder() }), { isShared: true });
  const registry = new MatchRegistry(games, { ...nodePlatform(store), time, waitsForScreens: true });
  onTestFinished(() => registry.close());
  const { id, code, hostToken } = await registry.create({
    game: 'partnerships',
    options: { turnSeconds: TURN_SECONDS },
  });
  const host = credentialsOf([hostToken]);
  const match = await registry.get(id);
  await match.join({ code, name: 'Ada', token: hostToken });
  await match.join({ code, name: 'Bo' });
  const screen = match.watch(host, { send() {}, deny() {} });
  await match.command(host, { command: { type: 'start' } });
  const secondsLeft = () => (Object.values(match.read(host).clocks)[0].endsAt - time.now()) / 1000;
  await time.advance(60_000);
  expect(secondsLeft()).toBe(TURN_SECONDS - 60);

  screen.setSilent(true);
  const { head } = await store.whole(id);
  await time.sleep(HOUR_MS);
  (await registry.get(id)).summary(host);
  expect((await store.whole(id)).head).toBe(head);
  screen.setSilent(false);
  await expect.poll(secondsLeft).toBe(TURN_SECONDS - 60);
});
