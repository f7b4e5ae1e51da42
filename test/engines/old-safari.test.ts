import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { openHall, PHONE } from '../support/browser.ts';
import { Script } from '../support/http.ts';

/** Where each control of a table is, to the nearest pixel. */
const layoutOf = (page) =>
  page.locator('main button').evaluateAll((controls) =>
    controls.map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    }),
  );

test.for(games)('$id is laid out the same with the polyfill of container queries', async ({ id, players }) => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: id, players: players.usual });
  for (let move = 0; move < 4; move++) await script.step();
  const [modern, old] = [
    await hall.deviceAt(script, { token: script.tokens[0] }, PHONE),
    await hall.deviceAt(script, { token: script.tokens[0] }, PHONE, { old: true }),
  ];
  await old.locator('link[href^="blob:"]').first().waitFor({ state: 'attached' });
  const differences = async () => {
    const [wanted, found] = [await layoutOf(modern), await layoutOf(old)];
    const isOff = (box, index) => box.some((length, side) => !(Math.abs(length - found[index]?.[side]) <= 2));
    return wanted.length === 0
      ? 'no table yet'
      : wanted.flatMap((box, index) => (isOff(box, index) ? `${box} is at ${found[index]}` : []));
  };
  await expect.poll(differences).toEqual([]);
});
