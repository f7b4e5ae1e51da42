import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { fixtures } from '../support/fixtures.ts';
import { Script } from '../support/http.ts';
import { drawn, labelled, logLines, replayLink } from '../support/locators.ts';
import { everyNth } from '../support/sample.ts';
import { openTable } from '../support/tables.ts';
import { Tour } from '../support/tour.ts';

const slider = (page) => page.getByRole('slider', { name: 'Step' });
const controls = (page) => labelled(page, 'Replay controls');
const logOf = (page) => logLines(page).allTextContents();

/** What only the open secrets show, on each game's table. */
const SECRETS = {
  partnerships: '.pt-far .pt-card.is-up',
  'global-crisis': '.gc-open-hand',
  empyrion: '.em-open-citizens',
  'crisis-unknown': '[aria-label="Secrets screen"] .cu-objective',
};

async function finished(hall, entry) {
  const script = await openTable(hall.server, entry, { seats: [] });
  await expect.poll(async () => (await script.read()).status, { timeout: 200_000, interval: 200 }).toBe('finished');
  return script;
}

async function settled(page) {
  await controls(page).and(page.locator('[aria-busy="false"]')).waitFor();
}

test.each(everyNth(4, fixtures))(
  '$id ends with a chart, and is scrubbed through with secrets open and from a seat',
  async (entry) => {
    const { id } = entry;
    const hall = await openHall();
    const { code } = await finished(hall, entry);
    const page = await hall.device(LAPTOP);
    await page.goto(`/t/${code}`);
    await replayLink(page).waitFor();
    await new Tour().explore(page, '.stage-scroll');
    if (id === 'crisis-unknown') await page.getByRole('tab', { name: 'Debrief' }).click();
    await page
      .getByRole('img', { name: /, by (round|turn)\./ })
      .first()
      .scrollIntoViewIfNeeded();
    await inspect(page, `${id}-swing`);

    await replayLink(page).click();
    const last = Number(await slider(page).getAttribute('max'));
    const sweep = async (shares) => {
      for (const share of shares) {
        await slider(page).fill(String(Math.round(last * share)));
        await settled(page);
      }
    };
    await sweep([1, 0.8, 0.05, 0.3]);
    const open = await logOf(page);
    if (SECRETS[id]) await drawn(page, SECRETS[id]).first().waitFor({ state: 'attached' });
    await inspect(page, `${id}-replay-open`);

    await page.getByLabel('Viewpoint').selectOption('0');
    await settled(page);
    if (SECRETS[id]) expect(await drawn(page, SECRETS[id]).count()).toBe(0);
    if (SECRETS[id]) expect(await logOf(page)).not.toEqual(open);
    await inspect(page, `${id}-replay-seat`);
    await sweep([0.5, 0.1, 0]);
    await button(page, 'Step forward').click();
    if (id === 'crisis-unknown') await page.getByRole('region', { name: 'The team’s sheet' }).waitFor();
  },
);

test('a replay is played, paused and stepped by keyboard with its log, and its link keeps the place', async () => {
  const hall = await openHall();
  const { code } = await finished(
    hall,
    fixtures.find(({ id }) => id === 'global-crisis'),
  );
  const page = await hall.device();
  await page.goto(`/replay/${code}?view=1`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
    return Number(await slider(page).inputValue());
  };
  await settled(page);
  const opening = await logOf(page);
  expect(await press('Shift+ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft')).toBe(11);
  const before = await logOf(page);
  await press('ArrowRight');
  const log = await logOf(page);
  expect(log.slice(0, before.length)).toEqual(before);
  expect(await controls(page).getByRole('paragraph').textContent()).toBe(log.slice(before.length).join(' '));

  await button(page, 'Share this moment').click();
  await inspect(page, 'replay-share');
  const friend = await hall.device();
  await friend.goto(await page.getByLabel('Link to the replay').inputValue());
  await expect.poll(() => logOf(friend)).toEqual(log);
  expect(await friend.getByLabel('Viewpoint').inputValue()).toBe('1');
  await button(page, 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await slider(page).focus();
  await press('Home');
  expect(await logOf(page)).toEqual(opening);
  await press('Space');
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(0);
  await press('Space');
  await button(page, 'Play').waitFor();
  await press('End');
  await page.getByText('War is declared').first().waitFor();

  await page.setViewportSize(LAPTOP);
  const hidden = (list) => [list.scrollTop > 0, list.scrollHeight - list.scrollTop - list.clientHeight < 2];
  await expect.poll(() => page.getByRole('list', { name: 'Log' }).evaluate(hidden)).toEqual([true, true]);
});

test('the link to a game still in play leads back to its table', async () => {
  const hall = await openHall();
  const { code } = await Script.open(hall.server, { game: 'partnerships' });
  const page = await hall.device(undefined, { tolerate: /status of 409/ });
  await page.goto(`/replay/${code}`);
  await page.getByText('This game has no replay until it is over.').waitFor();
  await inspect(page, 'replay-refused');
  await page.getByRole('link', { name: 'Go to the table' }).click();
  await page.getByText('Watching').waitFor();
});
