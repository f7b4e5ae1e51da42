import { expect, test } from 'vitest';
import { button, inspect, openHall, PROJECTOR, photograph, SHORTEST, saved } from '../support/browser.ts';
import { close, desk, pathOf, underWay } from '../support/console.ts';
import { dialog, more, phaseIs, ready, statusBar } from '../support/crisis-unknown.ts';
import { Script } from '../support/http.ts';
import { labelled, logLines, replayLink } from '../support/locators.ts';
import { autopilot, negotiate, next, passTheRest, playBySocket, stepRows } from '../support/planned-game.ts';
import { longTest } from '../support/sample.ts';

/** A planned game with a person in every seat that is for one. Those whom `phones` picks have one, and the rest a socket. */
async function gather(people, minutes, phones) {
  const hall = await openHall({ rateLimit: false });
  const table = { game: 'crisis-unknown', options: { people, minutes }, seats: [], start: false };
  const script = await Script.open(hall.server, table);
  for (let person = 0; person < people; person++) {
    const { seat, token } = (await script.post('seats', undefined, { code: script.code, name: `P${person}` })).json;
    script.tokens[seat] = token;
  }
  await script.post('start', script.hostToken, null);
  const { seats } = await script.read(script.hostToken);
  expect(seats.filter(({ bot }) => !bot)).toHaveLength(people);
  const chosen = phones.map((role) => seats.findIndex((seat) => !seat.bot && role.test(seat.role)));
  const others = Promise.all(script.tokens.map((_, seat) => chosen.includes(seat) || playBySocket(script, seat)));
  const pages = [];
  for (const seat of chosen) pages.push(await hall.deviceAt(script, { token: script.tokens[seat] }, SHORTEST));
  return { pages, others };
}

const stepNames = (page) => stepRows(page).locator('strong').allTextContents();
const logOf = async (page) => (await logLines(page).allTextContents()).join('\n');

async function meet(page, round) {
  await phaseIs(page, `Round ${round} of 3 · Planning`);
  if (round === 2) await button(page, 'Face it').click();
}

async function draftPower(page) {
  await button(page, 'List view').click();
  await button(page, /^Army 1/)
    .first()
    .click();
  await button(page, /^More: .*[Pp]ower/)
    .first()
    .click();
  await saved(page);
}

async function playTable(page) {
  await next(page, 'Partnerships');
  const project = button(page, 'Work on this').first();
  if (await project.isVisible()) await project.click();
  await negotiate(page);
}

test('four people, each a whole nation, are led through a game of an hour to its debrief', async () => {
  const { pages, others } = await gather(4, 60, [/./]);
  const [ada] = pages;
  await ada.getByRole('heading', { name: 'You are the whole team' }).waitFor();
  await inspect(ada, 'whole-team-briefing');
  await autopilot(ada, 'the Intelligence Officer').click();
  await ready(ada);

  await meet(ada, 1);
  expect(await labelled(ada, 'Screens').getByRole('button').count()).toBeLessThanOrEqual(6);
  await stepRows(ada)
    .getByText(/offers? to answer/)
    .waitFor();
  await inspect(ada, 'whole-team-planning');
  await next(ada, 'Trade');
  await button(ada, 'Accept').first().click();
  await next(ada, 'Plan');
  await more(ada, 'Military', 2);
  await saved(ada);
  await ada.reload();
  await labelled(ada, 'Plan screen').waitFor();
  await inspect(ada, 'whole-team-sheet');
  await next(ada, 'Partnerships');
  await next(ada, 'Initiatives');
  await inspect(ada, 'whole-team-initiatives');
  await passTheRest(ada);

  await phaseIs(ada, 'Round 1 of 3 · Play');
  await statusBar(ada).getByText('At your Partnerships table').waitFor();
  expect(await stepNames(ada)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Trade/), 'Operations Autopilot', 'Map Waiting']),
  );
  await inspect(ada, 'whole-team-play');
  await button(stepRows(ada), /^Map/).click();
  await ada.getByText('The map opens after the tables').waitFor();
  await draftPower(ada);
  await inspect(ada, 'whole-team-drafting');
  await playTable(ada);
  // The map has opened, and calls without taking the result of the game away.
  await button(ada, 'Next: Map').waitFor();
  await labelled(ada, 'Partnerships screen').waitFor();
  await inspect(ada, 'whole-team-called');
  await next(ada, 'Map');
  await button(ada, 'Send orders').click();
  await button(ada, 'All steps').click();
  for (const step of ['Council', 'Map', 'Partnerships']) await autopilot(ada, step).click();
  await saved(ada);
  await inspect(ada, 'whole-team-autopilot');
  await passTheRest(ada);

  for (const round of [2, 3]) {
    await meet(ada, round);
    if (round === 2) await autopilot(ada, 'Plan').click();
    await stepRows(ada)
      .getByText(/^Your autopilot writes the sheet/)
      .waitFor();
    await ready(ada);
    await phaseIs(ada, `Round ${round} of 3 · Play`);
    await ready(ada);
  }

  await replayLink(ada).waitFor();
  await others;
  const log = await logOf(ada);
  expect(log.match(/hands in its sheet/g)).toHaveLength(3);
  expect(log.match(/The map and the markets open/g)).toHaveLength(3);
  // Four people and a rival on autopilot, and as many corporations.
  expect(await button(ada, /\d+ of \d+ met in full/).count()).toBe(10);
  await inspect(ada, 'whole-team-debrief');
});

longTest('nineteen people, some with two roles, play a game of 75 minutes to its debrief', async () => {
  const { pages, others } = await gather(19, 75, [/Commander and/, /Markets Officer and/]);
  const [ada, bo] = pages;
  await ada.getByRole('heading', { name: 'You have 2 roles' }).waitFor();
  for (const page of pages) await ready(page);

  for (const round of [1, 2, 3]) {
    for (const page of pages) await meet(page, round);
    if (round === 1) await inspect(bo, 'two-roles-planning');
    for (const page of pages) await (round === 1 ? passTheRest : ready)(page);

    for (const page of pages) await phaseIs(page, `Round ${round} of 3 · Play`);
    if (round === 1) {
      await button(stepRows(bo), /^Markets/).click();
      await bo.getByText('The markets open after the tables').waitFor();
      await button(labelled(bo, 'African Market'), /^Share 1,/).click();
      await inspect(bo, 'two-roles-basket');
      await playTable(ada);
      await statusBar(ada).getByText('At the world map').waitFor();
      await next(ada, 'Map');
      await autopilot(ada, 'Map').click();
      await ada
        .getByRole('listitem')
        .getByText(/^Your autopilot /)
        .first()
        .waitFor();
      await inspect(ada, 'two-roles-autopilot');
      await more(bo, 'Bid');
      await button(bo, 'Bid 1 Capital').click();
      await button(bo, 'Go first').click();
      await button(bo, /^Pay \d/).click();
      if (await dialog(bo).isVisible()) await button(bo, 'End my turn').click();
      await autopilot(bo, 'Markets').click();
      await button(ada, 'All steps').click();
      await autopilot(ada, 'Partnerships').click();
    }
    for (const page of pages) await ready(page);
  }

  for (const page of pages) await replayLink(page).waitFor();
  await others;
  const log = await logOf(bo);
  expect(log).toMatch(/buys 1 share in the African Market/);
  expect(log.match(/Your autopilot bids/g)).toHaveLength(2);
});

test('a facilitator ends the tables, and the projector sends the hall to the map', async () => {
  const { hall, game, host } = await underWay({ people: 14, minutes: 75, rounds: 3, seats: [1] });
  await game.goTo(1, 'play');
  await desk(host, 'Access');
  await button(host, 'Add a projector').click();
  const wall = await hall.device(PROJECTOR);
  await wall.goto(pathOf(await host.getByLabel('Staff link').inputValue()));
  await close(host);
  await wall.getByText('Open after the tables').waitFor();
  await photograph(wall, 'stages-projector');
  await button(host, 'End the tables').click();
  await photograph(host, 'stages-console');
  await button(host, 'End it').click();
  await button(host, 'End Play').waitFor();
  await wall.getByText('World map', { exact: true }).waitFor();
});
