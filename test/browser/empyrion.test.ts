import { expect, test } from 'vitest';
import { empyrion } from '../../src/games/empyrion/game.ts';
import { demandTwice, END, GATHER, position } from '../../src/games/empyrion/testing.ts';
import {
  button,
  expectToFit,
  hostTable,
  inspect,
  LAPTOP,
  openHall,
  saved,
  startGame,
  tapTwice,
} from '../support/browser.ts';
import { answer, sheet } from '../support/empyrion.ts';
import { Script } from '../support/http.ts';
import { drawn, EVEN_HIDDEN, labelled, labelsOf, logLines, yourMove } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';

const told = (page, sentence) => expect.poll(() => logLines(page).allTextContents()).toContain(sentence);
const ticker = (page) => page.getByRole('main', EVEN_HIDDEN).getByLabel('What happened');

/** Taps each button in turn, in the open sheet if there is one, and waits for the server. */
async function tap(page, ...names) {
  for (const name of names) await button((await sheet(page).count()) ? sheet(page) : page, name).click();
  await saved(page);
}

/** People in every seat of a position, with a device for each of the `viewers`. `undefined` is a spectator. */
async function tableAt(players, setting, viewers) {
  const hall = await openHall({ games: [{ ...empyrion, setup: () => position(players, setting).state }] });
  const options = { pace: 'normal', reactionSeconds: 45, turnSeconds: 180 };
  const script = await Script.open(hall.server, { game: 'empyrion', players: players.length, options });
  const pages = [];
  for (const seat of viewers)
    pages.push(await hall.deviceAt(script, { token: script.tokens[seat] }, undefined, { touch: true }));
  for (const page of pages) await labelled(page, 'The city').waitFor();
  return { hall, script, pages };
}

/** Resolves when the whole screen, to its far corner, stops taking taps. */
function shielded(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const look = () => document.elementFromPoint(1, 1).matches('.tap-shield') && resolve();
        new MutationObserver(look).observe(document.body, { childList: true });
      }),
  );
}

/** The host takes time off the running clock until it expires. */
async function runOut(script) {
  const [clock] = Object.keys((await script.read()).clocks);
  const shorten = async () => {
    const deadline = (await script.read()).clocks[clock];
    const spare = deadline && Math.floor((deadline.endsAt - Date.now()) / 1000) - 1;
    if (spare > 0) await script.table(script.hostToken, { type: 'extend', clock, seconds: -spare });
    return deadline;
  };
  await expect.poll(shorten).toBeUndefined();
}

/** Chooses the proposed payment for oneself, by putting a card back and taking it again. */
async function repay(page) {
  const card = button(page, /^Put back/).last();
  const resource = (await card.getAttribute('aria-label')).replace('Put back ', '');
  await card.click();
  await tap(page, new RegExp(`^Choose ${resource}`));
}

longTest('a person plays two bots to the end by clicking, and reacts on the way', async () => {
  const hall = await openHall({ speed: 100 });
  const ada = await hall.device(LAPTOP, { translated: true });
  await hostTable(ada, 'Empyrion', 'Ada', { Seats: '3', 'Reaction clock': '45 s' });
  await startGame(ada);
  let reactions = 0;
  for (;;) {
    const asked = await yourMove(ada)
      .getByRole('strong')
      .or(ada.getByRole('heading', { name: /Grand Scion$/ }))
      .innerText();
    if (asked.includes('Grand Scion')) break;
    if ((await answer(ada, asked)) === 'reaction') reactions++;
    await saved(ada);
  }
  expect(reactions).toBeGreaterThan(0);

  const scores = await labelled(ada, 'Final Influence')
    .getByRole('listitem')
    .evaluateAll((sums) =>
      sums.map((sum) =>
        [...sum.querySelectorAll('dd')].map((dd) => Number.parseInt(dd.textContent.replace('−', '-'), 10)),
      ),
    );
  const totals = scores.map((terms) => terms.pop());
  expect(totals.map((total) => total >= 10)).toEqual([true, false, false]);
  expect(scores.map((terms) => terms.reduce((sum, term) => sum + term, 0))).toEqual(totals);
  await ada.getByRole('img', { name: /^Influence, by round/ }).waitFor();
  await inspect(ada, 'empyrion-final');
  await button(ada, 'Rules').click();
  await ada.getByText('Based on Empyrion v0.8, 2015.').waitFor();
  await inspect(ada, 'empyrion-rules');
});

test('six fit on a phone, where attempts meet a Firewall, a reaction, a standing answer and the clock', async () => {
  const { script, pages } = await tableAt(
    [
      { hand: 'food food power culture', citizens: 'enforcer enforcer sentinel informant', buildings: 'eric villa' },
      { hand: 'information information food', citizens: 'sentinel sentinel', buildings: 'propaganda', renown: 2 },
      { hand: 'currency currency', buildings: 'firewall marketplace villa', traitors: 1 },
      { hand: 'culture', citizens: 'hacker', buildings: 'eric propaganda villa', renown: 2 },
      { citizens: 'smuggler', renown: 1 },
      { hand: 'power power food', buildings: 'firewall eric' },
    ],
    { phase: 'resource', discards: 'food power' },
    [0, 1, undefined],
  );
  const [attacker, target, spectator] = pages;
  expect(await drawn(attacker, '.stage-scroll').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expectToFit(attacker);
  await inspect(attacker, 'empyrion-six');

  await tap(attacker, /^P2: .*Firewall with 2 charges/, /^Currency/);
  await attacker.getByText('P2’s Firewall will deny this attempt').waitFor();
  await attacker.getByRole('radio', { name: 'Two, with ERIC' }).check();
  await attacker.getByRole('radio', { name: 'P1' }).check();
  await button(attacker.getByRole('list', { name: 'What is known of P1’s hand' }), /^Information/).click();
  await inspect(attacker, 'empyrion-commandeer');
  await tap(attacker, 'Commandeer');

  await target.getByText('P0 demands your Information').waitFor();
  await target.getByRole('timer').waitFor();
  await inspect(target, 'empyrion-reaction');
  await tap(target, 'Allow');
  await button(spectator, /^P2: .*Firewall with 1 charge/).waitFor();
  await button(spectator, /^P0: .*at least 1 Information/).waitFor();
  expect(await labelled(spectator, 'Your faction').count()).toBe(0);
  await inspect(spectator, 'empyrion-spectator');

  await tap(target, /^Resource discards/);
  await tap(attacker, /^Enforcer/, /^P1:/);
  await sheet(target).getByText('You would lose 2 resources at random.').waitFor();
  await tap(target, 'Block');
  await button(target.getByRole('dialog', { name: 'Resource discards' }), 'Close').click();
  await tap(target, /^Standing answer/);
  await target.getByRole('radio', { name: 'Always block' }).click();
  await saved(target);
  await tap(attacker, /^Enforcer/);
  await button(attacker, 'P4: That rival has no resources.').waitFor();
  await inspect(attacker, 'empyrion-aim');
  await tap(attacker, /^P1:/);
  await button(spectator, /^P1: 2 resources, 0 Citizens/).waitFor();

  await tap(attacker, /^Informant/, /^P2:/);
  await tap(attacker, 'Take Currency, of 2');
  await button(attacker, /^P2: 1 resource.*at least 1 Currency/).waitFor();
  expect(await labelsOf(button(spectator, /^P2: 1 resource/))).toEqual([expect.not.stringContaining('Currency')]);

  await tap(attacker, /^Recruit from/);
  await repay(attacker);
  await attacker.getByText('Left open, this is played when your time runs out.').waitFor();
  await attacker.reload();
  await button(sheet(attacker), 'Recruit').waitFor();
  await saved(attacker);
  await runOut(script);
  await expect
    .poll(() => ticker(attacker).innerText())
    .toMatch(/^Your time ran out, so your draft was played. P0 recruits/);
  await inspect(attacker, 'empyrion-time-out');
  await tap(attacker, 'What happened to you', 'Got it', 'Log and chat');
  await attacker.getByLabel('Message').fill('Half a thou');

  const move = async (seat, action) => {
    const { id } = (await script.read(script.tokens[seat])).decisions.find(({ optional }) => !optional);
    await script.post('commands', script.tokens[seat], { id, decision: id, action });
  };
  const covered = shielded(attacker);
  for (const seat of [1, 2]) for (const action of [GATHER, END]) await move(seat, action);
  await move(3, demandTwice('eric', [0, 'information'], [0, 'culture']));
  await covered;
  const question = (title) => attacker.getByRole('dialog', { name: title });
  await question('P3 demands your Information').getByText('A demand for your Culture follows.').waitFor();
  await inspect(attacker, 'empyrion-question');
  await tapTwice(attacker, button(sheet(attacker), 'Allow'), 100);
  await button(question('P3 demands your Culture'), 'Close').click();
  expect(await attacker.getByLabel('Message').inputValue()).toBe('Half a thou');
  await tap(attacker, 'Close');
  await script.table(script.tokens[3], { type: 'chat', text: 'Well?' });
  const unread = labelled(attacker, 'Log and chat').getByText(/^\d+$/);
  await unread.waitFor();
  await runOut(script);
  await attacker.reload();
  await expect
    .poll(() => ticker(attacker).innerText())
    .toMatch(/^Your time ran out, so the default was played. P3 uses ERIC .* P3 commandeers 1 Culture from P0/);
  await labelled(attacker, 'Your faction').getByText('−1 Culture to P3').waitFor();
  expect(await unread.innerText()).toBe('1');
  await expectToFit(attacker);
  await inspect(attacker, 'empyrion-robbed');
  await tap(attacker, 'What happened to you');
  await inspect(attacker, 'empyrion-recap');
  await tap(attacker, 'Got it', 'Log and chat');
  expect(await attacker.getByLabel('Message').inputValue()).toBe('Half a thou');
  await unread.waitFor({ state: 'detached' });
});

test('a chosen move shows on another device and is cancelled there, and a card that is only read is not played', async () => {
  const { hall, script, pages } = await tableAt([{ hand: 'culture culture power power power' }, {}], {}, [0]);
  const [phone] = pages;
  const warning = (page) => page.getByText('Left open, this is played when your time runs out.');
  await tap(phone, /^Propaganda Control/);
  await repay(phone);
  const laptop = await hall.deviceAt(script, { token: script.tokens[0] }, LAPTOP);
  await button(laptop.getByRole('dialog', { name: 'Your Play Phase' }), 'Close').click();
  await warning(laptop).waitFor();
  await tap(laptop, 'Close');
  await sheet(phone).waitFor({ state: 'detached' });

  await tap(phone, /^Propaganda Control/);
  expect(await button(phone, 'Build').isEnabled()).toBe(true);
  expect(await warning(phone).count()).toBe(0);
  await runOut(script);
  await expect.poll(() => ticker(phone).innerText()).toMatch(/^Your time ran out, so the default was played/);
  await button(phone, /^Propaganda Control: costs/).waitFor();
});

test('a Play Phase: a changed payment, a recruit who waits, and each ability on its own card', async () => {
  const hand = 'food food food power power power power power power culture culture currency information';
  const citizens = 'smuggler hacker demagogue sentinel sentinel';
  const { pages } = await tableAt(
    [
      { hand, citizens, buildings: 'marketplace villa', traitors: 2 },
      { hand: 'currency', buildings: 'firewall eric' },
    ],
    { citizenDeck: 'luminary engineer' },
    [0],
  );
  const [page] = pages;
  await inspect(page, 'empyrion-play');
  await tap(page, /^Propaganda Control: .*which you can pay/);
  expect(await labelsOf(button(page, /^Put back/))).toEqual(
    ['Culture', 'Culture', 'Power', 'Power', 'Power'].map((resource) => `Put back ${resource}`),
  );
  await inspect(page, 'empyrion-payment');
  await button(page, 'Put back Culture').first().click();
  await page.reload();
  await page.getByText('Pay exactly 2 Culture and 3 Misc.').waitFor();
  expect(await button(page, 'Build').isDisabled()).toBe(true);
  await button(page, 'Put back Power').first().click();
  await tap(page, /^Choose Culture/, /^Choose Information/, 'Build');
  await told(page, 'P0 builds Propaganda Control for 2 Power, 2 Culture and 1 Information and gains 2 Influence.');

  await tap(page, /^ERIC: costs/);
  await page.getByText('You are 1 Information short of your ERIC.').waitFor();
  await page.keyboard.press('Escape');
  await button(page, /^ERIC: costs/)
    .and(page.locator(':focus'))
    .waitFor();
  await tap(page, /^Recruit from/, 'Recruit');
  await tap(page, /^Luminary, waits a turn/);
  await page.getByText('A Citizen cannot be played in the turn in which it was drawn.').waitFor();
  await tap(page, 'Close', /^Smuggler/, /^Choose Culture/, /^Choose Information/, 'Play');
  await told(page, 'P0 takes 1 Culture and 1 Information from the discard pile.');
  await tap(page, /^Hacker/);
  await tapTwice(page, button(page, 'Cancel'), 100);
  expect(await sheet(page).count()).toBe(0);
  await tap(page, /^Hacker/, /^P1:/, /^Destroy ERIC/);
  await told(page, 'P1’s ERIC is destroyed, at a cost of 1 Influence.');
  await tap(page, 'Marketplace: Use', /^Give Culture/, /^P1:/);
  await told(page, 'P0 exchanges 1 Culture for 1 Currency with P1.');

  await tap(page, 'Villa: Use');
  for (const sentinel of await button(sheet(page), 'Sentinel').all()) await sentinel.click();
  await inspect(page, 'empyrion-villa');
  await tap(page, 'Reassign');
  await told(page, 'P0 sends a Sentinel and a Sentinel to the Villa and draws an Engineer.');

  await button(page, 'Traitor planted on you').first().click();
  await page.getByRole('radio', { name: 'Pass it on' }).check();
  await tap(page, 'Choose a rival', /^P1:/);
  await button(page, /^P1: .*1 Traitor/).waitFor();
  await tap(page, 'Traitor planted on you', 'Discard');
  await button(page, 'P0’s Influence: 6').waitFor();
  await inspect(page, 'empyrion-waiting');

  await tap(page, 'End turn');
  await page.getByText('You could still gain Influence from your Demagogue.').waitFor();
  await tap(page, 'End it anyway');
  await page.getByText('Gathering or commandeering.').waitFor();
});
