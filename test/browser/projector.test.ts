import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { range } from '../../src/engine/lists.ts';
import { scenario as house } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, openHall, PROJECTOR, photograph, saved } from '../support/browser.ts';
import { close, desk, panel, pathOf, REFUSED, underWay } from '../support/console.ts';
import { dialog } from '../support/crisis-unknown.ts';
import { Organiser } from '../support/hall.ts';
import { labelled } from '../support/locators.ts';
import { Walls } from '../support/projector.ts';
import { longTest } from '../support/sample.ts';

test('the projector shows the clock, the map, an announcement and the crisis, and says when it is stale', async () => {
  const watching = { tolerate: REFUSED, bursts: true };
  const { hall, game, host } = await underWay({ pace: 'normal', seats: [0], players: 56 }, watching);
  await desk(host, 'Access');
  await button(host, 'Add a projector').click();
  const wall = await hall.device(PROJECTOR, watching);
  await wall.goto(pathOf(await host.getByLabel('Staff link').inputValue()));
  await close(host);
  await game.act('proceed', { type: 'proceed' });
  await expect
    .poll(async () => (await game.read()).oversight.waitingFor, { timeout: 120_000, interval: 300 })
    .toEqual([0]);
  await game.goTo(1, 'play');
  await wall.getByRole('heading', { name: 'Play' }).waitFor();
  await expect
    .poll(async () => (await game.read()).view.public.auction.stage, { timeout: 120_000, interval: 300 })
    .toBe('closed');
  await button(host, 'Pause').click();
  await wall.getByText('The clock is paused.').waitFor();
  await button(host, 'Resume').waitFor();
  expect(await wall.getByRole('timer').innerText()).toBe(await labelled(host, 'Clock').getByRole('timer').innerText());
  await button(host, 'Resume').click();
  await wall.getByRole('definition').getByText('Security Council').waitFor();
  await button(wall, 'Map').click();
  await panel(wall, 'Map').waitFor();
  await photograph(wall, 'projector-Map');

  await desk(host, 'Announce');
  await host.getByLabel('To', { exact: true }).selectOption('China');
  await host.getByLabel('Announcement', { exact: true }).fill('For China alone');
  await button(host, 'Announce').click();
  await saved(host);
  await host.getByLabel('To', { exact: true }).selectOption('Everyone');
  await host.getByLabel('Announcement', { exact: true }).fill('Lunch is served');
  await button(host, 'Announce').click();
  await wall.locator('footer').getByText('Lunch is served').waitFor();
  expect(await wall.content()).not.toContain('For China alone');

  await desk(host, 'Now');
  await button(host, 'Bring the crisis forward').click();
  await dialog(host).getByLabel('Reason').fill('The hall is restless');
  await button(host, 'Break it').click();
  await wall.getByRole('alert').getByText('The crisis is known').waitFor();
  await photograph(wall, 'projector-alarm');
  await game.goTo(1, 'results');
  await button(wall, 'Crisis').click();

  await hall.server.stop();
  await wall.getByText(/out of date by/).waitFor();
  await photograph(wall, 'projector-stale');
});

/** Words of just this length, which begin with a label. */
const padded = (label, length) =>
  `${label} ${'Whereas Members of the Commonwealth '.repeat(20)}`.slice(0, length - 1).concat('.');

/** The house scenario with every name and text that the projector shows as long as it may be. */
function wordyScenario() {
  const wordy = { ...copy(house), title: padded('Ours', 80), crisis: house.crises[0].id };
  const { nations, corporations, markets, crises, storylines, objectives } = wordy;
  for (const named of [...nations, ...corporations, ...markets]) named.name = padded(named.name, 30);
  for (const market of markets) market.start.shares = 20;
  for (const told of [...crises, ...[...crises, ...storylines].flatMap(({ endings }) => endings)]) {
    Object.assign(told, { title: padded(told.title, 80), text: padded('It', 500) });
  }
  const first = objectives.find(({ team }) => team === 'usa');
  objectives.push(...range(8).map((extra) => ({ ...first, id: `extra-${extra}`, public: false })));
  for (const aim of objectives.filter(({ team }) => team === 'usa')) {
    Object.assign(aim, { title: padded('Aim', 80), met: padded('Met', 300), missed: padded('Missed', 300) });
  }
  return wordy;
}

longTest('nothing falls off the projector, large or small, in a flood of long words', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, {
    players: 56,
    pace: 'normal',
    start: false,
    scenario: wordyScenario(),
  });
  const { token } = await game.appoint('projector', 'Wall');
  const walls = await Walls.open(hall, `/projector/${game.script.code}#${token}`);
  await walls.read('.arrivals ul', 'Orbit', 'flood-arrivals');
  await walls.read('.table-code', game.script.code);
  await walls.read('.projector-distinctions', 'Scenario: Ours');

  await game.command({ type: 'start' });
  await game.command({ type: 'pause' });
  await game.goTo(1, 'play');
  await game.rule({ type: 'break-crisis' });
  await walls.read('.cu-alarm', 'The crisis is known', 'flood-alarm');
  await walls.letTimePass(45_000);
  const headlines = range(20).map((n) => ({ type: 'headline', text: padded(`Headline ${n}`, n % 5 ? 60 : 500) }));
  await game.rule({ type: 'rule', effects: headlines });
  for (const n of range(7)) {
    const words = { title: padded(`Motion ${n}`, 80), text: padded('It', n % 2 ? 500 : 90) };
    await game.rule({ type: 'table-motion', ...words, kind: 'security', threshold: 'majority', effects: [] });
  }
  for (const n of range(3))
    await game.rule({ type: 'announce', to: { type: 'everyone' }, text: padded(`Notice ${n}`, 500) });
  for (const n of [2, 1, 0]) {
    await walls.read('footer', `Notice ${n}`);
    await walls.letTimePass(7000);
  }
  await walls.read('.cu-wall > header', 'Your pair’s table');
  await walls.read('nav', 'News');

  // Each scene gives way to the next only after its last page.
  const scenes = { Pairs: 'Table 8', Map: '', Council: /Motion 0.*Motion 6/, Markets: '', Nations: '', Crisis: '' };
  for (const [scene, text] of Object.entries({ ...scenes, News: /Notice 0.*Headline 19.*Headline 0/ })) {
    await walls.read(`.cu-scene[aria-label="${scene}"]`, text, scene !== 'Map' && `flood-${scene}`);
    await walls.letTimePass(14_000);
  }

  await game.goTo(5, 'epilogue');
  await game.rule({ type: 'announce', to: { type: 'everyone' }, text: 'The bar is open' });
  await walls.read('footer', 'The bar is open');
  for (const [told, { kind, subject, title }] of (await game.read()).view.facilitator.epilogue.entries()) {
    await game.act('proceed', { type: 'proceed' });
    if (kind === 'team' && subject !== 'usa') continue;
    await walls.read('.cu-scene', title, (told === 0 || kind === 'team') && `flood-${kind}`);
  }
  await game.act('proceed', { type: 'proceed' });
  await walls.read('.cu-scene', 'The debrief is open', 'flood-tally');
});
