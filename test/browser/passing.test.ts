import { expect, test } from 'vitest';
import { empyrion } from '../../src/games/empyrion/game.ts';
import { position } from '../../src/games/empyrion/testing.ts';
import { button, inspect, joinTable, openHall, PHONE, photograph, saved } from '../support/browser.ts';
import { phaseIs, ready } from '../support/crisis-unknown.ts';
import { answer } from '../support/empyrion.ts';
import { move, nameCountry } from '../support/global-crisis.ts';
import { Script } from '../support/http.ts';
import { drawn, labelled, replayLink, seats, topBar, yourMove } from '../support/locators.ts';
import { addPlayers, curtain, raise } from '../support/site.ts';

const TABLET = { width: 1024, height: 768 };
const NAMES = ['Ada', 'Bo', 'Cy', 'Dee'];
/** The cards of Global Crisis whose names are no part of its table, as War's and Nuke's are. */
const NAMED_NOWHERE_ELSE = {
  spy: /\bspy\b/i,
  inspection: /inspection/i,
  sanctions: /sanctions/i,
  peace: /\bpeace\b/i,
  'cover-up': /cover-up/i,
  'civil-unrest': /civil.unrest/i,
  'economic-failure': /economic.failure/i,
};

/** Ada hosts, and the others sit down at her device. */
async function sharedTable(hall, table, names = NAMES, viewport = TABLET) {
  const script = await Script.open(hall.server, { players: names.length, ...table, seats: [], start: false });
  await script.post('seats', undefined, { code: script.code, name: names[0], token: script.hostToken });
  const page = await hall.deviceAt(script, { token: script.hostToken }, viewport);
  await addPlayers(page, names.slice(1));
  return { script, page };
}

/** The page, and all that it has stored. */
const everythingIn = (page) =>
  page.evaluate(() => {
    const { 'brink:reference': _, ...kept } = localStorage;
    return document.documentElement.outerHTML + JSON.stringify([kept, sessionStorage]);
  });

const stateOf = async ({ server, id }) => (await server.registry.get(id)).runner.match.state;

/** Plays to the end, and calls `search` at each curtain with all that a spectator has been told. Gives how many there were. */
async function passRound({ script, page }, { play, search, onLook }) {
  const passOn = button(page, 'Pass on');
  let curtains = 0;
  for (;;) {
    await curtain(page).or(yourMove(page)).or(passOn).or(replayLink(page)).first().waitFor();
    const { status, view } = await script.read();
    if (status === 'finished') return curtains;
    if (await curtain(page).isVisible()) {
      await search(JSON.stringify([view, (await script.get(undefined, '/history')).json.events]), curtains++);
      const name = await raise(page);
      await onLook?.(name);
    } else if (await yourMove(page).isVisible()) await play();
    else await passOn.dispatchEvent('click', {}, { timeout: 500 }).catch(() => {});
  }
}

test('four people finish Global Crisis on one tablet, and no curtain has any of their cards behind it', async () => {
  const table = await sharedTable(await openHall(), { game: 'global-crisis', options: { warLine: 3 } });
  const { script, page } = table;
  await inspect(page, 'passing-lobby');
  await button(page, 'Start the game').click();
  for (const _ of NAMES) {
    await nameCountry(page, `${await raise(page)}land`);
    await labelled(page, 'Hide my cards').dispatchEvent('click');
  }
  const looked = new Set();
  let searchedFor = 0;
  const curtains = await passRound(table, {
    play: () => move(page),
    async search(told, nth) {
      const faces = await drawn(page, '[data-face]:not(.gc-wars *)').evaluateAll((cards) =>
        cards.map((card) => card.dataset.face),
      );
      expect(faces.filter((face) => !told.includes(`"${face}"`))).toEqual([]);
      expect(await drawn(page, '.gc-card:not(.is-up)[data-face], .gc-hand').count()).toBe(0);
      const held = (await stateOf(script)).countries.flatMap(({ hand }) => hand.map((card) => card.face ?? card));
      const everything = await everythingIn(page);
      const unseen = [...new Set(held)].filter((face) => face in NAMED_NOWHERE_ELSE && !told.includes(`"${face}"`));
      expect(unseen.filter((face) => NAMED_NOWHERE_ELSE[face].test(everything))).toEqual([]);
      searchedFor += unseen.length;
      if (nth === 5) await photograph(page, 'passing-global-crisis-tablet');
      if (nth === 5) await inspect(page, 'passing-global-crisis');
    },
    async onLook(name) {
      looked.add(name);
      const { hand } = (await stateOf(script)).countries[NAMES.indexOf(name)];
      const shown = drawn(page, '.gc-hand [data-face]');
      const faces = new Set(await shown.evaluateAll((cards) => cards.map((card) => card.dataset.face)));
      expect(faces).toEqual(new Set(hand.map((card) => card.face ?? card)));
    },
  });
  expect([curtains > NAMES.length, searchedFor > curtains, looked]).toEqual([true, true, new Set(NAMES)]);

  await button(page, 'Rematch').click();
  await button(page, 'Start the game').click();
  await curtain(page).getByRole('heading', { name: 'Ada, Bo, Cy and Dee to play' }).waitFor();
});

test('four people finish Empyrion on one tablet, and no curtain names a Citizen that has not been seen', async () => {
  const table = await sharedTable(await openHall(), { game: 'empyrion', options: { roundLimit: 3 } });
  const { script, page } = table;
  await button(page, 'Start the game').click();
  let searchedFor = 0;
  await passRound(table, {
    async play() {
      await answer(page, await yourMove(page).getByRole('strong').innerText());
      await saved(page);
    },
    async search(told, nth) {
      const held = (await stateOf(script)).factions.flatMap(({ citizens, recruits }) => [...citizens, ...recruits]);
      const secret = empyrion.content.citizens.filter(({ id }) => held.includes(id) && !told.includes(`"${id}"`));
      const everything = (await everythingIn(page)).toLowerCase();
      expect(secret.filter(({ name }) => everything.includes(name.toLowerCase()))).toEqual([]);
      expect(await labelled(page, /^Your (faction|Citizens|resources)/).count()).toBe(0);
      searchedFor += secret.length;
      if (nth === 4) await photograph(page, 'passing-empyrion-tablet');
    },
  });
  expect(searchedFor).toBeGreaterThan(2 * NAMES.length);
  await replayLink(page).waitFor();
});

test('beside someone on their own phone, the device is passed for a block alike whether or not it can be made', async () => {
  const shown = [];
  for (const citizens of ['sentinel', 'hacker']) {
    const hands = [{ hand: 'food', citizens: 'enforcer' }, { hand: 'food power', citizens }, { hand: 'culture' }];
    const hall = await openHall({ games: [{ ...empyrion, setup: () => position(hands).state }] });
    const game = { game: 'empyrion', players: 3, options: { pace: 'normal', reactionSeconds: 15 } };
    const { script, page } = await sharedTable(hall, game, ['Ada', 'Bo'], PHONE);
    const phone = await hall.device();
    await joinTable(phone, script.code, 'Cy');
    await button(page, 'Start the game').click();

    await raise(page);
    await button(page, /^Enforcer/).click();
    await button(page, /^Bo:/).click();
    await curtain(page).getByRole('heading', { name: 'Bo’s turn' }).waitFor();
    const { clocks, presence } = await script.read();
    expect([Object.values(clocks).map(({ seconds }) => seconds), presence.online]).toEqual([[15 + 30], [0, 1, 2]]);
    shown.push((await page.locator('body').ariaSnapshot()).replace(/\d+:\d\d|\d+ s\b/g, ''));
    if (shown.length === 1) await inspect(page, 'passing-reaction');

    await raise(page);
    await page.reload();
    await raise(page);
    await button(yourMove(page), 'Allow').click();
    await button(page, 'Keep looking').click();
    if (shown.length === 1) await inspect(page, 'passing-on');
    await button(page, 'Pass on').click();
    await curtain(page).getByRole('heading', { name: 'Ada’s turn' }).waitFor();
    await labelled(page, 'Since you last looked')
      .getByText(/Ada.* 2 .*Bo/)
      .waitFor();
    await Promise.all([page.close(), phone.close()]);
  }
  expect(shown[0]).toBe(shown[1]);
});

test('Increill goes to whoever is next with no curtain', async () => {
  const { page } = await sharedTable(await openHall(), { game: 'increill' }, ['Ada', 'Bo']);
  await button(page, 'Start the game').click();
  const played = [];
  for (const _ of ['first', 'second']) {
    const title = topBar(page)
      .getByRole('heading')
      .filter({ hasNotText: played[0] ?? 'nobody' });
    played.push((await title.innerText()).split(' · ')[0]);
    await button(yourMove(page), 'End turn').click();
    if (await page.getByRole('dialog').isVisible()) await button(page, /^Camp at/).click();
    await saved(page);
    expect(await curtain(page).count()).toBe(0);
  }
  await page.setViewportSize({ width: 820, height: 1180 });
  await photograph(page, 'passing-increill-tablet');
  expect(played.toSorted()).toEqual(['Ada', 'Bo']);
  await labelled(page, 'Players').click();
  await button(page, `I am ${played[0]}`).click();
  await topBar(page).getByRole('heading', { name: played[0] }).waitFor();
});

test('a few play Crisis: Unknown on one device, and one who is removed leaves it', async () => {
  const options = { people: 3, minutes: 45 };
  const { page } = await sharedTable(
    await openHall(),
    { game: 'crisis-unknown', players: undefined, options },
    NAMES.slice(0, 3),
  );
  await button(seats(page).filter({ hasText: 'Cy' }), 'Remove Cy').click();
  await button(page, 'Remove').click();
  await page.getByText('Ada and Bo will pass it between them.').waitFor();
  await page.getByLabel('Choose a seat as').selectOption('Bo');
  await page.getByText('Waiting for Ada to start.').waitFor();
  await page.getByLabel('Choose a seat as').selectOption('Ada');
  await button(page, 'Start the game').click();
  await curtain(page).getByRole('heading', { name: 'Ada and Bo to play' }).waitFor();
  await photograph(page, 'passing-crisis-unknown-tablet');
  expect(await raise(page)).toBe('Ada');
  await ready(page);
  await curtain(page).getByRole('heading', { name: 'Bo’s turn' }).waitFor();
  await raise(page);
  await ready(page);
  await phaseIs(page, /Planning/);
});

test('when one of two leaves the device, the curtain stays down until the other has it', async () => {
  const { page } = await sharedTable(await openHall(), { game: 'partnerships' }, ['Ada', 'Bo']);
  await button(page, 'Start the game').click();
  const left = await raise(page);
  await labelled(page, 'Players').click();
  await button(page, 'Sign out of this device').click();
  await button(page, 'Sign out').click();
  await curtain(page).getByText('Look out of turn').click();
  expect(await labelled(page, /^Your card: /).count()).toBe(0);
  await button(page, `I am ${left === 'Ada' ? 'Bo' : 'Ada'}`).click();
  await labelled(page, /^Your card: /).waitFor();
});
