import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, LAPTOP, openHall, saved } from '../support/browser.ts';
import { close, download, panel, pathOf, REFUSED } from '../support/console.ts';
import { dialog, more, phaseIs, ready } from '../support/crisis-unknown.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { stepRows } from '../support/planned-game.ts';
import { startServer } from '../support/server.ts';

const QUESTION = 'Whom do you trust, and why?';
const RUDE = 'Something unprintable';
const OFFLINE = { tolerate: REFUSED };

/** Each of these students accepts an offer, if one has come, and says that they are ready. */
async function work(game, tokens) {
  for (const token of tokens) {
    const { decisions } = await game.read(token);
    const offer = decisions.find(({ ask }) => ask.type === 'offer');
    if (offer) await game.send(offer.id, { type: 'answer', accept: true }, token);
    await game.act('ready', { type: 'ready' }, token);
  }
}

/** An audit is dear, so these screens get one only when they are saved. */
const picture = (page, name) => process.env.SCREENSHOTS && inspect(page, name);

function printToMemory() {
  window.print = () => Object.assign(top, { printed: document.documentElement.outerHTML });
}

async function writeMemo(page, text) {
  await button(page, 'Write memo').click();
  await page.getByLabel(QUESTION).fill(text);
  if (text.startsWith('Nobody')) await picture(page, 'teaching-memo');
  await button(page, 'Save the memo').click();
  await dialog(page).waitFor({ state: 'detached' });
}

test('a class of nineteen plays two sittings, with a restart between them, to its report', async () => {
  const hall = await openHall({ rateLimit: false });
  const teacher = await hall.device(LAPTOP, { ...OFFLINE, bursts: true, before: printToMemory });
  await teacher.goto('/new/crisis-unknown');
  await teacher.getByRole('radio', { name: 'Facilitate' }).check();
  await teacher.getByLabel('Your name').fill('Ms Okafor');
  await teacher.getByText('Adjust the plan').click();
  for (const [label, value] of Object.entries({
    'How many people': 19,
    Sittings: 2,
    'How many minutes': 50,
    Rounds: 3,
  }))
    await teacher.getByRole('textbox', { name: label, exact: true }).fill(String(value));
  await teacher.locator('[aria-label="The plan"][aria-busy="false"]').waitFor();
  await picture(teacher, 'teaching-form');
  await button(teacher, 'Create table').click();
  await button(teacher, 'Report, memos and deletion').click();
  await teacher.getByLabel('Question').fill(QUESTION);
  await button(teacher, 'Ask').click();
  await teacher.getByText(`Asking: “${QUESTION}”`).waitFor();
  await close(teacher);

  const [{ id, code, token }] = await teacher.evaluate(() => JSON.parse(localStorage['brink:tables']));
  const script = Object.assign(new Script(), { server: hall.server, id, code, hostToken: token });
  const game = new Organiser(script);
  const pages = [];
  for (const name of ['Ada', '李明']) {
    const { token } = (await game.join(name)).json;
    pages.push(await hall.deviceAt(script, { token }, undefined, { ...OFFLINE, bursts: true }));
  }
  const tokens = [];
  for (const number of range(17)) tokens.push((await game.join(`Student ${number + 1}`)).json.token);
  await button(teacher, 'Start the game').click();
  await button(dialog(teacher), 'Start').click();
  const [ada, li] = pages;
  await teacher.getByRole('tab', { name: 'Class' }).waitFor();
  await teacher.getByText('This sitting ends after round 1').waitFor();

  await game.goTo(1, 'planning');
  await work(game, tokens);
  for (const page of pages) await phaseIs(page, 'Round 1 of 3 · Planning');
  await writeMemo(ada, 'Nobody yet.\nJapan has promised us a vote.');
  await button(stepRows(ada), /^Plan/).click();
  await more(ada, 'Military', 2);
  for (const page of pages) await ready(page);
  await game.goTo(2, 'planning');
  await ada.getByText('This sitting is over').waitFor();
  await writeMemo(li, '日本を信頼する');
  await picture(ada, 'teaching-adjourned');
  await button(ada, 'Save your private link').click();
  const link = await dialog(ada).getByRole('textbox').inputValue();
  await ada.goto('about:blank');

  await hall.server.stop();
  script.server = await startServer({ data: hall.server.data, port: hall.server.port, speed: 20, rateLimit: false });
  const laptop = await hall.device(LAPTOP, { ...OFFLINE, bursts: true });
  await laptop.goto(pathOf(link));
  await button(laptop, 'See the table').waitFor();
  await saved(teacher);
  await picture(teacher, 'teaching-console-adjourned');
  await button(teacher, 'Open the next sitting').click();
  await button(laptop, 'Play on').waitFor();
  await picture(laptop, 'teaching-recap');
  for (const page of [laptop, li]) for (const name of ['Play on', 'Face it']) await button(page, name).click();

  const [absent, rude, ...rest] = tokens;
  await game.command({ type: 'chat', text: RUDE }, rude);
  await laptop.getByText(RUDE).waitFor();
  await teacher.getByRole('listitem').filter({ hasText: RUDE }).getByRole('button').click();
  await button(dialog(teacher), 'Remove').click();
  await laptop.getByText('A message was removed.').waitFor();
  expect(await laptop.getByText(RUDE).count()).toBe(0);
  await button(teacher, 'Players').click();
  await button(teacher, 'Mute Ada').click();
  await laptop.getByText('You have been muted').waitFor();
  await close(teacher);

  for (const round of [2, 3]) {
    await game.goTo(round, 'planning');
    await work(game, [rude, ...rest]);
    await phaseIs(laptop, `Round ${round} of 3 · Planning`);
    await ready(laptop);
  }
  await teacher.getByRole('tab', { name: 'Class' }).click();
  await teacher.getByText('Round 1: 2 of 19 written').click();
  await panel(teacher, 'Memos').getByText('日本を信頼する').waitFor();
  await picture(teacher, 'teaching-class');
  await game.goTo(3, 'over');
  await button(laptop, 'Your page').waitFor();
  await writeMemo(laptop, 'Japan, in the end.');
  await picture(laptop, 'teaching-debrief');
  await button(laptop, 'Your page').click();
  await dialog(laptop).getByText('Japan has promised us a vote.').waitFor();
  expect(await dialog(laptop).innerText()).not.toContain('日本');
  await inspect(laptop, 'teaching-own-page');

  await button(teacher, 'Report, memos and deletion').click();
  await button(panel(teacher, 'Report'), /^李明/).waitFor();
  await inspect(teacher, 'teaching-desk');
  const rows = parse(await download(teacher, 'CSV'), { bom: true, columns: true });
  const { seats, outcome, you } = await game.read(absent);
  const attendance = (name) =>
    ['Rounds attended', 'Sittings attended'].map((key) => Number(rows.find((row) => row.Name === name)[key]));
  expect(rows).toHaveLength(19);
  expect(['Ada', '李明'].map((name) => rows.find((row) => row.Name === name)['Decisions made'])).toEqual(['1', '0']);
  expect(['Ada', 'Student 2', '李明', you.self.name].map(attendance)).toEqual([
    [3, 2],
    [3, 2],
    [1, 1],
    [1, 1],
  ]);
  for (const { Name, Team, 'Result (%)': result } of rows) {
    const seat = seats.findIndex(({ name }) => name === Name);
    expect([Team, Number(result)]).toEqual([seats[seat].team.name, Math.round(100 * outcome.shares[seat])]);
  }

  await button(teacher, 'Print every page').click();
  const html = await (await teacher.waitForFunction(() => window.printed)).jsonValue();
  expect(html.match(/<article/g)).toHaveLength(19);

  await button(teacher, 'Delete this table').click();
  await button(teacher, 'Go on').click();
  await teacher.getByLabel(`Type ${code} here`).fill(code);
  await picture(teacher, 'teaching-delete');
  await button(teacher, 'Delete for good').click();
  await li.getByText('This table has been deleted for good.').waitFor();
  await teacher.getByRole('link', { name: 'Host Crisis: Unknown' }).waitFor();
  expect(script.server.faults).toEqual([]);
});
