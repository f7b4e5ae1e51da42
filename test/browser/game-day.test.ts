import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { range } from '../../src/engine/lists.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { scenario as house } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, inspect, LAPTOP, openHall, PROJECTOR, photograph, saved } from '../support/browser.ts';
import { dialog, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { EVEN_HIDDEN, labelled, sheets, yourSeats } from '../support/locators.ts';
import { Walls } from '../support/projector.ts';

const REFUSED = /status of 4\d\d|WebSocket connection|ERR_CONNECTION_REFUSED/;
const NASTY = '<img src=x onerror=alert(1)>';

const desk = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const tile = (page, team, role) => panel(page, team).getByRole('button', { name: new RegExp(`^${role}`) });
const seatCode = (page) => dialog(page).getByText(/^[A-Z\d]{6} [A-Z\d]+$/);
const close = (page) => button(page, 'Close').last().click();
const pathOf = (link) => link.replace(/^http:\/\/[^/]+/, '');

async function confirm(page, verb) {
  await button(page, verb).click();
  await dialog(page).last().getByRole('button', { name: verb, exact: true }).click();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** A facilitated game that has started, with the host's console open. */
async function underWay(options, deviceOptions) {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28), ...options });
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP, deviceOptions);
  const phone = (seat) => hall.deviceAt(game.script, { token: game.tokens[seat] });
  return { hall, game, host, phone };
}

test('check-in: seat codes, a merged role, a swapped phone, a repaired cast and a late arrival', async () => {
  const hall = await openHall();
  const [host, ada, spare] = [
    await hall.device(LAPTOP),
    await hall.device(undefined, { tolerate: REFUSED }),
    await hall.device(),
  ];
  await host.goto('/new/crisis-unknown');
  await host.getByRole('radio', { name: 'Facilitate' }).check();
  await button(host, 'Create table').click();
  await host.getByRole('radio', { name: 'Its own code' }).click();
  const codeOf = async (team, role) => {
    await tile(host, team, role).click();
    return seatCode(host).innerText();
  };
  const claim = async (page, code, name) => {
    await page.goto('/');
    await page.getByLabel('Table code').fill(code);
    await button(page, 'Join').click();
    await page.getByRole('heading', { name: /, Japan$/ }).waitFor();
    if (name) await page.getByLabel('Your name').fill(name);
    await button(page, name ? 'Take a seat' : /^Check in as/).click();
  };

  const code = await codeOf('Japan', 'Military Commander');
  await inspect(host, 'hall-seat');
  await close(host);
  await claim(ada, code, NASTY);
  await expect.poll(() => tile(host, 'Japan', 'Military Commander').innerText()).toContain(NASTY);

  await tile(host, 'Japan', 'Intelligence').click();
  await host.getByLabel('Give this seat to').selectOption({ index: 1 });
  await button(host, 'Add to their roles').click();
  await expect.poll(() => yourSeats(ada).count()).toBe(2);
  await confirm(host, 'Swap device');
  await ada.getByText('place was given up').waitFor();
  await claim(spare, await seatCode(host).innerText());
  await expect.poll(() => yourSeats(spare).count()).toBe(2);
  await close(host);
  await inspect(host, 'hall-check-in');

  await button(host, 'Repair the cast').click();
  await host.getByRole('radio', { name: 'Leave them out' }).check();
  await button(host, 'Repair').click();
  await expect.poll(() => button(host, /^(Military Commander|Markets Officer)/).count()).toBe(8);
  await button(host, 'Start the game').click();
  await button(host, 'Start').click();
  await spare
    .getByText(/sealed/i)
    .first()
    .waitFor();
  await button(host, 'Open the objectives').click();
  await button(host, 'Start round 1').click();
  await phaseIs(spare, 'Round 1 of 6 · Planning');

  await desk(host, 'Seats');
  await claim(ada, await codeOf('Japan', 'UNSC'), 'Bo');
  await dialog(ada)
    .getByText(/It is Round 1, Planning.* UNSC Representative/)
    .waitFor();
  await inspect(ada, 'hall-catch-up');
  await button(ada, 'Take over').click();
  await close(host);
  await host.getByRole('button', { name: `Waiting for Bo and ${NASTY}` }).waitFor();
  await spare.close();
  await host.getByRole('button', { name: `Offline: ${NASTY}` }).waitFor();
});

test('the console: paper entry, preview and publish, a free-text ruling, a correction and a rewind', async () => {
  const { game, host, phone } = await underWay({ pace: 'normal' });
  await game.goTo(1, 'planning');
  const spy = await phone(SEAT.spy);
  const stabilityOf = async (nation) => (await game.read()).view.public.standings[nation].stability;
  await button(host, 'Close for a break').click();
  await spy.getByText('The game is closed for a break.').waitFor();
  await inspect(host, 'hall-closed');
  await button(host, 'Resume').click();
  await button(host, 'Pause').click();
  await spy.getByText('The clock is paused.').waitFor();
  const left = async () => (await labelled(host, 'Clock').getByRole('timer').innerText()).split(':').map(Number);
  const [minutes, seconds] = await left();
  await button(host, '+5 min').click();
  await expect.poll(left).toEqual([minutes + 5, seconds]);

  // China's sheet comes in on paper: from stability 3, 2 Government makes 5.
  await desk(host, 'Seats');
  await tile(host, 'China', 'UNSC').click();
  await confirm(host, 'Put on paper');
  await button(host, 'See and play as this seat').click();
  await dialog(host).getByRole('textbox', { name: 'Government', exact: true }).fill('2');
  await expect.poll(async () => (await game.read()).view.facilitator.teams.china.nation.sheet?.government).toBe(2);
  await inspect(host, 'hall-paper');
  await close(host);
  await spy.getByRole('textbox', { name: 'Espionage operations' }).fill('3');
  await saved(spy);
  await desk(host, 'Now');
  await inspect(host, 'hall-planning');

  await button(host, 'End Planning').click();
  await button(host, 'End it').click();
  await host
    .getByRole('listitem')
    .filter({ hasText: /China\s*Stability 3 → 5/ })
    .waitFor();
  await spy.getByText('The sheets are in').waitFor();
  expect(await stabilityOf('china')).toBe(3);
  await inspect(host, 'hall-preview');
  await button(host, 'Publish').click();
  await phaseIs(spy, 'Round 1 of 5 · Play');
  expect(await stabilityOf('china')).toBe(5);
  await inspect(host, 'hall-play');

  await spy.getByLabel('What do you attempt?').fill(`Forge a scandal in Beijing ${NASTY}`);
  await button(spy, 'Send to a facilitator').click();
  await desk(host, 'Queue');
  await button(host, 'Rule on it').click();
  await spy
    .getByText(/is with Host/)
    .first()
    .waitFor();
  await dialog(host).getByLabel('Add an effect').selectOption('Stability');
  await dialog(host).getByLabel('Nation').selectOption('China');
  await dialog(host).getByRole('textbox', { name: 'Amount' }).fill('-3');
  await dialog(host).getByLabel('Reason').fill('The papers believe it');
  await inspect(host, 'hall-hearing');

  // Kim takes it over, and neither that nor a reload costs the host a word.
  const { token: kim } = await game.appoint('facilitator', 'Kim');
  await game.act('request', { type: 'claim', owner: 'Kim' }, kim);
  await host.reload();
  await dialog(host).getByText('Kim has taken this over').waitFor();
  expect(await host.getByRole('tab', { name: 'Queue', ...EVEN_HIDDEN }).textContent()).toBe('Queue1');
  expect(await button(host, 'Send the ruling').isDisabled()).toBe(true);
  await photograph(host, 'hall-taken-over');
  await button(host, 'Take it back').click();
  await button(host, 'Send the ruling').click();
  await spy
    .getByRole('alert')
    .getByText(/The papers believe it/)
    .first()
    .waitFor();
  await panel(host, 'Past rulings').getByText(NASTY).waitFor();
  expect(await stabilityOf('china')).toBe(2);

  await spy.getByLabel('What do you attempt?').fill('Steal the Moon');
  await button(spy, 'Send to a facilitator').click();
  await button(host, 'Rule on it').click();
  await dialog(host).getByRole('textbox', { name: 'Chance, in percent' }).fill('0');
  await dialog(host).getByLabel('Reason').fill('It is heavy');
  await button(host, 'Send the ruling').click();
  for (const told of [panel(host, 'Past rulings'), panel(spy, 'Your team’s eyes only')]) {
    await told.getByText('Failed', { exact: true }).waitFor();
    await told.getByText(/It needed 0 or less out of 100, and rolled \d+/).waitFor();
  }
  await photograph(host, 'hall-gamble');

  await desk(host, 'Ledger');
  await host.getByLabel(/^Find a team/).fill('china stability host');
  await host.getByRole('listitem').filter({ hasText: '5 → 2' }).getByRole('button', { name: 'Correct' }).click();
  await dialog(host)
    .getByRole('textbox', { name: /should have been/ })
    .fill('-1');
  await dialog(host).getByLabel('Reason').fill('Too harsh');
  await dialog(host).getByText('It stands at 2, and will be 4.').waitFor();
  await button(host, /^Change it/).click();
  await expect.poll(() => stabilityOf('china')).toBe(4);
  await host.getByRole('listitem').filter({ hasText: '5 → 2' }).getByText('Corrected to −1').waitFor();
  await host.getByLabel(/^Find a team/).fill('');
  await inspect(host, 'hall-ledger');

  await desk(host, 'Numbers');
  await button(host, /^Stability −?\d+$/).click();
  await dialog(host).getByRole('textbox', { name: 'New value' }).fill('40');
  await button(host, 'Change it to 8').waitFor();
  await close(host);
  await button(host, /^Diplomacy for the second vote/).click();
  await dialog(host).getByRole('textbox', { name: 'New value' }).fill('7');
  await dialog(host).getByLabel('Reason').fill('Votes are cheap');
  await button(host, 'Change it to 7').click();
  await openTab(spy, 'World');
  await openTab(spy, 'Reference');
  await spy.getByText(/^Diplomacy for the second vote.*changed by a facilitator\s*7$/).waitFor();
  await inspect(host, 'hall-numbers');

  await desk(host, 'Rulings');
  const cards = panel(host, 'Partnerships with real cards');
  await cards.getByLabel('Pair').selectOption({ index: 1 });
  await cards.getByLabel('Reason').fill('Played at the table');
  await panel(host, 'Make a ruling').getByLabel('Add an effect').selectOption('Place a unit');
  await desk(host, 'Now');
  await desk(host, 'Rulings');
  await host.reload();
  await panel(host, 'Make a ruling').getByRole('group', { name: 'Place a unit' }).waitFor();
  await inspect(host, 'hall-rulings');
  await button(host, 'Enter the result').click();
  await expect.poll(async () => (await game.read()).view.public.pairs[0].stage).toBe('won');

  await desk(host, 'Print');
  expect(await download(host, 'Save as a file')).toMatch(/<th scope="row">China<\/th><td>4<\/td><td>17<\/td>/);

  await desk(host, 'Rewind');
  await button(host, 'Round 1, Planning').click();
  await dialog(host)
    .getByLabel(/^Reason/)
    .fill('Start again');
  await button(host, 'Rewind').click();
  await phaseIs(spy, 'Round 1 of 5 · Planning');
  await spy.getByText('The game has been rewound, and the clock is paused.').waitFor();
  expect(await stabilityOf('china')).toBe(3);
});

test('each strike comes in front of a facilitator’s sheet, and a player is told once of a time-out', async () => {
  const { game, host, phone } = await underWay({ pace: 'normal', 'clocks.play': 3600, 'clocks.pulse': 3600 });
  const { teams } = (await game.read()).view.public;
  const commander = (nation) => teams[nation].seats.commander;
  await game.goTo(1, 'planning');
  for (const nation of ['usa', 'china']) {
    const token = game.tokens[commander(nation)];
    const { sheet } = (await game.decision('sheet', token)).ask;
    await game.act('sheet', { type: 'fill', sheet: { ...sheet, military: house.numbers.strikeCost } }, token);
  }
  await game.goTo(1, 'play');
  for (const nation of ['usa', 'china']) {
    await desk(host, 'Ledger');
    await button(host, 'Rules').click();
    const orders = { ...noOrders(), strikes: ['sahara'] };
    await game.act('orders', { type: 'orders', orders }, game.tokens[commander(nation)]);
    await button(
      host.getByRole('dialog', { name: 'A Commander has ordered a nuclear strike' }),
      'Go to the table',
    ).click();
    await button(host, 'Confirm the strike').first().waitFor();
    await expect.poll(() => sheets(host).count()).toBe(0);
  }

  const seat = commander('eu');
  const late = await phone(seat);
  const { id } = await game.decision('orders', game.tokens[seat]);
  const action = { type: 'orders', orders: noOrders(), unsent: true };
  await game.command({ type: 'draft', seat, decision: id, action }, game.tokens[seat]);
  await game.rule({ type: 'end-phase' });
  await button(late, /^For you.*runs out of time/).waitFor();
  expect(await labelled(late, 'What happened to you').count()).toBe(0);
});

test('the projector shows the clock, the map, an announcement and the crisis, and says when it is stale', async () => {
  const { hall, game, host } = await underWay({ pace: 'normal', seats: [0], players: 56 }, { tolerate: REFUSED });
  await desk(host, 'Access');
  await button(host, 'Add a projector').click();
  const wall = await hall.device(PROJECTOR, { tolerate: REFUSED });
  await wall.goto(pathOf(await host.getByLabel('Staff link').inputValue()));
  await close(host);
  await game.act('proceed', { type: 'proceed' });
  await expect.poll(async () => (await game.read()).oversight.waitingFor, { timeout: 120_000 }).toEqual([0]);
  await game.goTo(1, 'play');
  await wall.getByRole('heading', { name: 'Play' }).waitFor();
  await expect.poll(async () => (await game.read()).view.public.auction.stage, { timeout: 120_000 }).toBe('closed');
  await button(host, 'Pause').click();
  await wall.getByText('The clock is paused.').waitFor();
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

test('nothing falls off the projector, large or small, in a flood of long words', async () => {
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
  await walls.read('.projector-distinctions', 'Custom scenario: Ours');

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
  await walls.read('.cu-wall > header', 'Partnerships Officers');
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

test('online, a spy is seen visiting another team, and a commander may not', async () => {
  const { game, host, phone } = await underWay();
  await desk(host, 'Access');
  await host.getByRole('radio', { name: 'Online' }).click();
  await game.goTo(1, 'planning');
  const [spy, china] = [await phone(SEAT.spy), await phone(SEAT.china)];
  const chatOf = (page) => dialog(page).getByRole('list', { name: 'Chat' }).getByRole('listitem').allInnerTexts();
  const say = async (page, text) => {
    await dialog(page).getByLabel('Message').fill(text);
    await button(page, 'Send').click();
    await expect.poll(() => chatOf(page)).toContainEqual(expect.stringContaining(text));
  };
  for (const page of [spy, china]) await button(page, 'Log and chat').click();
  await say(china, 'We bid on Taipei');

  await desk(host, 'Go to');
  await host
    .getByRole('tabpanel', { name: 'Go to' })
    .getByRole('button', { name: /^China/ })
    .click();
  await host.getByText('Voice link', { exact: true }).click();
  await host.getByLabel('Address of its call').fill('https://example.org/china');
  await button(host, 'Set').click();

  await desk(spy, 'Find');
  await spy.getByLabel('Find someone').fill('china unsc');
  await button(spy, /^P4 · China/).click();
  await expect.poll(() => chatOf(china)).toContain('P1 arrives.');
  await say(china, 'Hush');
  await expect.poll(() => chatOf(spy)).toEqual(['P1 arrives.', 'P4 Hush']);
  expect(await spy.getByRole('link', { name: 'Voice' }).getAttribute('href')).toBe('https://example.org/china');
  await inspect(spy, 'hall-room');

  await desk(china, 'Go to');
  expect(await button(china, /^United States/).isDisabled()).toBe(true);
  await inspect(china, 'hall-doors');
  await game.goTo(1, 'play');
  await desk(china, 'Room');
  await dialog(china).getByRole('heading', { name: 'Security Council' }).waitFor();
});

test('a rehearsal runs the whole day, through the epilogue on the projector to the debrief', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { pace: 'normal', start: false });
  const { token } = await game.appoint('projector', 'Wall');
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  const wall = await hall.device(PROJECTOR);
  await wall.goto(`/projector/${game.script.code}#${token}`);
  await wall.getByText(game.script.code, { exact: true }).waitFor();
  await photograph(wall, 'projector-arrivals');
  await wall.goto('/');

  await button(host, 'Rehearse').click();
  await button(host, 'Start round 1').click();
  await labelled(host, 'Clock')
    .getByText(/Rehearsal\s*Finishes at about/)
    .waitFor();
  for (const round of [1, 2, 3, 4, 5]) {
    for (const held of ['Sheets resolve', 'End of round']) {
      await host.getByRole('heading', { name: `Round ${round}, ${held}` }).waitFor({ timeout: 120_000 });
      await button(host, 'Publish').click();
    }
  }

  await wall.goto(`${pathOf(host.url()).replace('/t/', '/projector/')}#${token}`);
  await wall.getByText('Rehearsal', { exact: true }).waitFor();
  await button(host, /^Show “/).click();
  await wall.getByText('Gather round').waitFor({ state: 'detached' });
  await inspect(host, 'hall-telling');
  await button(host, 'Go back').click();
  await wall.getByText('Gather round').waitFor();
  expect([await host.title(), await wall.title()]).toEqual([
    expect.stringContaining('Rehearsal · Crisis: Unknown'),
    'Rehearsal · Projector · Brink',
  ]);
  for (let told = 0; ; told++) {
    await host.getByText(new RegExp(`^${told} of \\d+ told`)).waitFor();
    const next = await button(host, /^Show “|^Open the debrief/).innerText();
    await button(host, next).click();
    if (!next.startsWith('Show')) break;
    await wall.getByRole('heading').getByText(next.slice('Show “'.length, -1)).waitFor();
    if (told % 5 === 0) await photograph(wall, `projector-chapter-${told}`);
  }
  await wall.getByText('The debrief is open').waitFor();
  await photograph(wall, 'projector-tally');

  await desk(host, 'Debrief');
  await host.getByRole('heading', { name: 'Who spied on whom' }).waitFor();
  expect(await host.getByRole('img', { name: /, by round\./ }).count()).toBe(4);
  await inspect(host, 'hall-debrief');
  const html = await download(host, 'Save as one file');
  expect(html).not.toMatch(/<script|<link|src=/);
  await wall.setContent(html);
  for (const heading of ['Stability', 'Shares', 'Who spied on whom', 'Promises kept and broken', 'United States']) {
    await wall.getByRole('heading', { name: heading }).first().waitFor();
  }
  expect(await wall.locator('svg').count()).toBe(4);
  await photograph(wall, 'hall-export');
  expect((await game.read()).status).toBe('lobby');
  await host.goto('/');
  await host.getByRole('link', { name: /Rehearsal · Crisis: Unknown/ }).waitFor();
});
