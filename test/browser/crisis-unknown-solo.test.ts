import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { referenceOf, scenario } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, inspect, LAPTOP, openHall, SHORTEST, saved } from '../support/browser.ts';
import { dealingOnly, dialog, more, openTab, phaseIs, ready, seatAll } from '../support/crisis-unknown.ts';
import { Script } from '../support/http.ts';
import { labelled, logLines } from '../support/locators.ts';
import { autopilot, next, stepRows } from '../support/planned-game.ts';
import { longTest } from '../support/sample.ts';

/** The bold figure before a caption, whose words a translator may have wrapped. */
const figureOf = (page, label) =>
  page.getByText(label).locator('xpath=ancestor-or-self::span/preceding-sibling::b').innerText();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const role = (page, name) => page.getByRole('navigation', { name: 'Your roles' }).getByRole('button', { name });

async function bidOnCity(page, city) {
  await button(page, /^Bid on a city/).click();
  await dialog(page).getByRole('button', { name: city }).first().click();
}

async function award(page, area, corporation) {
  await button(page, new RegExp(`^${area} contract`)).click();
  await dialog(page).getByRole('group', { name: 'Award it to' }).getByRole('button', { name: corporation }).click();
}

/** Spends all of the round's Support: a city, the second vote, an operation, the crisis, and the rest at home. */
async function plan(page) {
  await bidOnCity(page, /Havana|Lima|Ottawa/);
  await page.getByLabel('Second vote').check();
  await field(page, 'Espionage operations').fill('3');
  if (await field(page, 'Crisis relief').isVisible()) await more(page, 'Crisis relief');
  await field(page, 'Government').fill(await figureOf(page, 'Support left'));
  await saved(page);
  await page.getByText(/^All spent/).waitFor();
}

/** When autopilots have already passed every motion, the Representative tables another. */
async function vote(page) {
  const place = button(page, /^(Place|Pass it with) \d/).first();
  if (!(await place.isVisible())) {
    await button(page, 'Propose a resolution').click();
    await dialog(page).getByRole('button').last().click();
    await chooseTargets(page);
    await button(page, 'Table it').click();
  }
  await place.click();
  await saved(page);
}

async function chooseTargets(page) {
  for (const picker of await dialog(page).getByRole('group').all()) await picker.getByRole('button').last().click();
}

async function runAnOperation(page) {
  await button(page, 'Prepare').first().click();
  await chooseTargets(page);
  await button(page, 'Run it').click();
  await button(page, 'File it').click();
}

longTest('Play now leads one person through a whole nation’s game, from the briefing to the epilogue', async () => {
  const ada = await (await openHall()).device(SHORTEST, { translated: true, bursts: true });
  await ada.goto('/');
  await button(ada, 'Play now: Crisis: Unknown against bots').click();
  await ada.getByText('Secret', { exact: true }).first().waitFor();
  await inspect(ada, 'crisis-briefing');
  for (const post of ['Military Commander', 'Corporate Partnerships Officer']) {
    await autopilot(ada, `the ${post}`).click();
  }
  await ready(ada);

  for (let round = 1; round <= 3; round++) {
    if (round === 2) {
      await ada.getByText('The crisis is known').waitFor();
      await inspect(ada, 'crisis-alarm');
      await button(ada, 'Face it').click();
      await openTab(ada, 'Crisis');
      await inspect(ada, 'crisis-fronts');
      await openTab(ada, 'Steps');
    }
    await phaseIs(ada, `Round ${round} of 3 · Planning`);
    // She acts before the crisis and after it has broken. In the last round she is only ready.
    const acts = round < 3;
    if (acts) {
      await button(stepRows(ada), /^Plan/).click();
      await plan(ada);
    }
    await ready(ada);

    await phaseIs(ada, `Round ${round} of 3 · Play`);
    if (acts) {
      await button(stepRows(ada), /^Council/).click();
      await vote(ada);
      await next(ada, 'Operations');
      await runAnOperation(ada);
    }
    await ready(ada);
  }

  await ada.getByRole('heading', { name: 'Epilogue' }).waitFor();
  const log = (await logLines(ada).allTextContents()).join('\n');
  expect(log.match(/United States hands in its sheet/g)).toHaveLength(2);
  expect(log.match(/United States puts \d+ cards? on/g)).toHaveLength(2);
  expect(log.match(/United States attempts/g)).toHaveLength(2);
  expect(await button(ada, /\d+ of \d+ met in full/).count()).toBe(8);
  await ada.getByRole('img', { name: /^Cities controlled, by round/ }).waitFor();
  await inspect(ada, 'crisis-final');
  await button(ada, /^China/).click();
  expect(await dialog(ada).getByText('Secret', { exact: true }).count()).toBeGreaterThan(1);
});

test('one person with two seats is ready for both while they plan, and for each in Play', async () => {
  const [ada] = await seatAll(await openHall(), { Ada: [0, 1] });
  for (const phase of ['Planning', 'Play']) {
    await ready(ada);
    await phaseIs(ada, `Round 1 of 5 · ${phase}`);
  }
  await ada.getByText('At the Security Council').waitFor();
  await ready(ada);
  await role(ada, /Intelligence/).click();
  await ada.reload();
  await labelled(ada, 'Operations screen').waitFor();
  await ready(ada);
  await phaseIs(ada, 'Round 2 of 5 · Planning');
});

test('two teammates edit one sheet, and a spectator sees none of it', async () => {
  const hall = await openHall();
  const [ada, bo, watcher] = await seatAll(hall, { Ada: [0], Bo: [2], Watcher: [] });
  await bo.setViewportSize(LAPTOP);
  for (const page of [ada, bo]) await ready(page);
  await phaseIs(ada, 'Round 1 of 5 · Planning');

  // The United States has 20 Support.
  await Promise.all([more(ada, 'Government', 2), more(bo, 'Government', 2)]);
  await more(bo, 'Military', 3);
  await bidOnCity(ada, 'Havana');
  await more(bo, 'Havana');
  await more(bo, 'Espionage', 2);
  for (const page of [ada, bo]) {
    await page.getByText('11 Support will expire: your Espionage has no target.').waitFor();
    expect(await figureOf(page, 'Support left')).toBe('9');
    const [now, projected] = (await figureOf(page, 'projected stability')).replaceAll('−', '-').split(' → ');
    expect(projected - now).toBe(4);
  }
  await button(ada, 'Choose a target').click();
  await button(ada, /^China/).click();
  await award(bo, 'Diplomacy', /Crescent/);
  await ada.reload();
  await button(ada, /^Diplomacy contract.*Crescent/).waitFor();
  await bo.getByText('9 Support will expire unless you spend it.').waitFor();
  await inspect(ada, 'crisis-sheet');

  await button(ada, 'Ready').click();
  await dialog(ada).getByText('9 Support is still unspent').waitFor();
  await inspect(ada, 'crisis-unspent');
  await button(ada, 'Ready anyway').click();
  await button(bo, 'Ready').click();
  await button(bo, 'Ready anyway').click();
  await phaseIs(watcher, 'Round 1 of 5 · Play');
  const sheet = /United States hands in its sheet: 3 Military, 4 Government, 2 Espionage against China and 2 on Havana/;
  await expect.poll(() => labelled(bo, 'Log').textContent()).toMatch(sheet);
  expect(await labelled(watcher, 'Log').textContent()).toMatch(/United States awards [^.]*Diplomacy to Crescent Corp,/);
  expect(await labelled(watcher, 'Log').textContent()).not.toContain('hands in its sheet');
  await openTab(watcher, 'Standings');
  await inspect(watcher, 'crisis-spectator');
});

longTest('a Lobbyist buys the promise of a contract, and sees it broken', async () => {
  const hall = await openHall();
  const [ada, lee] = await seatAll(hall, { Ada: [0], Lee: [17] }, { scenario: dealingOnly('strong-horse') });
  await lee.getByLabel('Corporation’s name').fill('<b>Acme</b>');
  await button(lee, 'Rename').click();
  await lee.getByRole('heading', { name: '<b>Acme</b>' }).waitFor();
  for (const page of [ada, lee]) await ready(page);

  await button(lee, /^United States, Military/).click();
  await more(lee, 'You give: Support cards', 2);
  await lee.reload();
  expect(await field(lee, 'You give: Support cards').inputValue()).toBe('2');
  await inspect(lee, 'crisis-offer');
  await button(lee, 'Send offer').click();
  await button(lee, /^United States, Military.*Offer out/).waitFor();
  await openTab(ada, 'Trade');
  const offer = ada.getByRole('article', { name: 'Offer from <b>Acme</b>' });
  expect(await offer.innerText()).toMatch(/2 Support cards.*A promise of the Military contract/s);

  await offer.getByRole('button', { name: 'Accept' }).click();
  await button(lee, /^United States, Military.*Promised/).waitFor();
  await lee.reload();
  await button(lee, /^For you.*United States accepts the offer/).waitFor();
  await inspect(lee, 'crisis-lobby');
  await button(lee, /^For you/).click();
  await inspect(lee, 'crisis-dispatches');
  await button(lee, 'Close').click();
  await lee.reload();
  await button(lee, /^United States, Military.*Promised/).waitFor();
  expect(await button(lee, /^For you.*United States accepts the offer/).count()).toBe(0);

  await openTab(lee, 'Team');
  await button(lee, /^Place a bet/).click();
  await button(lee, /^China/).click();
  await button(lee, 'Place the bet').click();
  await lee
    .getByRole('listitem')
    .filter({ hasText: /^China: / })
    .waitFor();

  await openTab(ada, 'Plan');
  await ada.getByText('of 22 Support left').waitFor();
  await ada.getByText('With no plan, it all goes to Government.').waitFor();
  await button(ada, /^Military contract.*Acme/).waitFor();
  await award(ada, 'Military', /Star/);
  await ada.getByText('Promised to <b>Acme</b>').waitFor();
  await field(ada, 'Government').fill('22');
  await ada.getByText('All spent, but your contracts break 1 promise.').waitFor();
  for (const page of [ada, lee]) await ready(page);
  await button(lee, /^United States, Military: held by Star/).waitFor();
  await lee.getByRole('region', { name: 'Promises' }).getByText('Broken').waitFor();
});

test('a player hears from a facilitator, calls one, plays a card and declares a choice', async () => {
  const hall = await openHall();
  const options = { facilitator: 'human' };
  const script = await Script.open(hall.server, {
    game: 'crisis-unknown',
    scenario: dealingOnly('power'),
    players: 28,
    options,
    seats: [8],
  });
  const facilitate = async (type, action) => {
    const { decisions } = await script.read(script.hostToken);
    const body = { id: action.type, decision: decisions.find(({ ask }) => ask.type === type).id, action };
    expect((await script.post('commands', script.hostToken, body)).status).toBe(200);
  };
  const ada = await hall.deviceAt(script, { token: script.tokens[8] });
  await ada.getByText('Sealed until the facilitator opens them').waitFor();
  await facilitate('proceed', { type: 'proceed' });
  await facilitate('amend', { type: 'amend', path: 'numbers.businessCapital', value: 7, reason: 'A boom' });
  const idle = scenario.events.find(({ effects }) => effects.every(({ type }) => type === 'project-steps'));
  const gift = { type: 'backing', who: 'eu', backing: 'business' };
  await facilitate('console', {
    type: 'rule',
    effects: [gift, { type: 'card', who: 'eu', card: idle.id }],
    reason: 'A gift',
  });
  await facilitate('console', { type: 'announce', to: { type: 'everyone' }, text: 'Lunch at one', reason: 'Lunch' });
  await ada.getByRole('alert').getByText('Lunch at one').waitFor();
  await button(ada, 'Got it').click();
  await ada.reload();

  await openTab(ada, 'World');
  expect(await button(ada, 'Got it').count()).toBe(0);
  await openTab(ada, 'Reference');
  await ada.getByLabel('Find a number').fill('business');
  expect(await labelled(ada, 'Reference screen').getByRole('list').innerText()).toMatch(
    /\+3: changed by a facilitator\s+7$/,
  );

  await openTab(ada, 'Cards');
  await inspect(ada, 'crisis-cards');
  await button(ada, new RegExp(`^Event.*${idle.title}`)).click();
  await dialog(ada).getByText('This would do nothing. The European Union has no project under way.').waitFor();
  await inspect(ada, 'crisis-futile');
  await button(ada, 'Close').click();
  await button(ada, /Raise 7 Capital/).click();
  await button(ada, 'Play it').click();
  await openTab(ada, 'Team');
  // A nation gets 2 Capital a round.
  expect(await figureOf(ada, 'Capital to trade')).toBe('9');

  await button(ada, /^Declare/)
    .first()
    .click();
  await button(ada, 'Declare it').click();
  await ada.getByText(/^Declared: /).waitFor();
  await button(ada, 'Call a facilitator').click();
  await ada.getByLabel('What do you need?').fill('A phone has died');
  await ada.reload();
  await button(ada, 'Call').click();
  await ada.getByText('Waiting for a facilitator: A phone has died').waitFor();
  await inspect(ada, 'crisis-team');
});

test('the built client holds no crisis, objective, brief or epilogue', () => {
  const folder = fileURLToPath(new URL('../../dist/web', import.meta.url));
  const bundle = readdirSync(folder, { recursive: true })
    .filter((file) => /\.(js|css|html|map|json)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');
  const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn));
  const open = new Set(stringsIn(referenceOf(scenario)));
  // Short titles recur by chance in any screen's words, and no leak would bring them without their sentences.
  const secrets = stringsIn([
    scenario.crises,
    scenario.omens,
    scenario.objectives,
    scenario.pool,
    scenario.briefs,
    scenario.epilogue,
  ]).filter((text) => text.includes(' ') && text.length > 20 && !open.has(text));
  expect(bundle).toContain('The crisis is known');
  expect(secrets.length).toBeGreaterThan(300);
  expect(secrets.filter((text) => bundle.includes(text))).toEqual([]);
  for (const { id } of scenario.crises) expect(bundle).not.toMatch(new RegExp(`["'\`]${id}["'\`]`));
});
