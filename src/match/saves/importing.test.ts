import { expect, test } from 'vitest';
import { Script } from '../../../test/support/http.ts';
import { startServer } from '../../../test/support/server.ts';
import { play, stored } from '../../../test/support/tables.ts';
import { carryOutImport, planImport } from './importing.ts';

test('a match that is played on between the check and the import is not joined to the file’s moves', async () => {
  const away = await Script.open(await startServer(), { game: 'partnerships' });
  const home = away.on(await startServer());
  const { store } = home.server.registry.platform;
  await store.create(await stored(away));
  await play(away, 3);
  const incoming = await stored(away);
  const plan = await planImport(store, incoming, false);
  expect(plan.outcome).toBe('continued');

  await home.step();
  const own = await stored(home);
  await expect(carryOutImport(store, incoming, plan)).rejects.toThrow('has gone another way');
  expect(await stored(home)).toEqual(own);
});
