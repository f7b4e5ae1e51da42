import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, openHall, photograph, SHORTEST } from '../support/browser.ts';
import { Organiser, SEAT } from '../support/hall.ts';

test('Suggest says what it did, and a Council with nothing left to vote on offers Propose first', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28) });
  const token = game.tokens[SEAT.representative];
  await game.goTo(1, 'planning');
  const page = await hall.deviceAt(game.script, { token }, SHORTEST);
  await button(page, 'Suggest').click();
  await page.getByText(/^Filled in below: \d+ .* contracts? awarded\.$/).waitFor();
  await photograph(page, 'cu-suggested');

  await game.goTo(1, 'play');
  await page.getByText('Place your votes').waitFor();
  const { nation, motions } = (await game.decision('council', token)).ask;
  await game.rule({ type: 'adjust', account: { type: 'standing', team: nation, field: 'votes' }, value: 30 });
  for (const { id, short } of motions)
    await game.act('council', { type: 'vote', from: null, to: id, cards: short }, token);
  await page.getByText('Every motion has passed').waitFor();
  const top = async (part) => (await part.boundingBox()).y;
  expect(await top(button(page, 'Propose a resolution'))).toBeLessThan(await top(page.getByRole('article').first()));
  await photograph(page, 'cu-council-settled');
});
