import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, openHall } from '../support/browser.ts';
import { Script } from '../support/http.ts';

test('a host with no facilitator turns rooms on in play', async () => {
  const hall = await openHall();
  const options = { pace: 'daily', people: 4, minutes: 90 };
  const script = await Script.open(hall.server, { game: 'crisis-unknown', seats: range(4), options });
  const host = await hall.deviceAt(script, { token: script.hostToken });
  await button(host, 'Players').click();
  await host.getByRole('radio', { name: 'In rooms' }).click();
  await expect.poll(async () => (await script.read()).hall.online).toBe(true);
  await inspect(host, 'days-rooms');
});
