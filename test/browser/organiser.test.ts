import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { pagesOf } from '../support/pdf.ts';
import { editWorkbook } from '../support/workbook.ts';

const OBJECTIVE = {
  Id: 'us-calm',

  Public: 'no',
  Title: 'A quiet life',
  Goal: 'all-or-nothing(at-least(stability($self), 1))',
  Met: 'All was calm.',
  Missed: 'It was not calm.',
};

const SECOND_LIST = `Order #,Name,Email,Attendee Status,Home Country,Team,Is there a role that you do not want?
1,Zoë,zoe@example.org,Attending,US,USA,
2,Иван,ivan@example.org,Refunded,US,,
3,Bo,bo@example.org,Attending,US,Japan,
4,Cy,cy@example.org,Attending,US,,Lobbyist`;

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 90_000 }), button(page, name).click()]);
  return readFileSync(await file.path());
}

test('an organiser imports a scenario and a roster, prints badges, and a player plays by them', async () => {
  const hall = await openHall();
  const host = await hall.device(LAPTOP);
  await host.goto('/new/crisis-unknown');
  await host.getByRole('radio', { name: 'Facilitate' }).check();
  await host.getByText('Scenario: the house one').click();
  const house = await download(host, 'Workbook');
  const importWith = async (cost) => {
    const buffer = await editWorkbook(house, (book) => {
      book.add('Objectives', { ...OBJECTIVE, Team: book.rows('Nations')[2][0] });
      book.set('Numbers', 'secondVoteCost', cost);
    });
    await host.getByLabel('Import a scenario').setInputFiles({ name: 'ours.xlsx', mimeType: '', buffer });
  };
  await importWith('lots');
  await host.getByText(/Sheet Numbers, cell B\d+: "lots" is not a number/).waitFor();
  expect(await button(host, 'Create table').isDisabled()).toBe(true);
  await inspect(host, 'scenario-import');
  await importWith(13);
  await host.getByText('It can be played').waitFor();
  await host.getByLabel('How many people', { exact: true }).fill('56');
  await host.getByRole('status').filter({ hasText: '56 people' }).waitFor();
  await button(host, 'Create table').click();

  await host
    .getByRole('main')
    .getByText(/^Custom scenario · .*second vote: 13/)
    .waitFor();
  expect(await host.title()).toBe('Custom scenario · Crisis: Unknown · Brink');

  await button(host, 'Import a roster').click();
  const paste = async (cells) => {
    await host.getByLabel('Paste cells').fill(cells);
    await button(host, 'Read these cells').click();
  };
  await paste('Player\tTeam\nZoë\tMars');
  await host.getByText('Row 2: There is no team "Mars"').waitFor();
  await host.getByRole('combobox', { name: 'Column B: Team' }).selectOption('Not used');
  await host.getByText('1 person in 1 team').waitFor();
  await paste('Player\tTeam\tRole\nZoë\tUSA\tUN rep\nИван\t\tlobbyist\nBo\tU.K.');
  await host.getByText('3 people in 3 teams').waitFor();
  await button(host, 'Keep seats for 3 people').click();

  await button(host, 'Import a roster').click();
  await paste(SECOND_LIST);
  const changes = host.getByRole('region', { name: 'Changes' });
  await changes.getByText('2 badges to print: Bo, Cy.').waitFor();
  expect(await changes.getByRole('listitem').allTextContents()).toEqual([
    expect.stringMatching(/^Moves Bo From .* of United Kingdom to .* of Japan/),
    expect.stringMatching(/^New Cy /),
    expect.stringMatching(/^Dropped Иван .* badge stops working/),
  ]);
  await host.getByText('"Attendee Status" is "Refunded": "Иван" in row 3').waitFor();
  await host.getByRole('region', { name: 'Columns' }).evaluate((part) => part.scrollIntoView());
  await inspect(host, 'roster-preview');
  await button(host, 'Keep seats for 3 people').click();
  const [reprinted] = await pagesOf(await download(host, 'Print 2 badges'));
  expect(reprinted.text.match(/Zoë|Bo|Cy/g).sort()).toEqual(['Bo', 'Cy']);
  await inspect(host, 'roster-reprint');
  await button(host, 'Done').click();

  await button(host, 'Print and export').click();
  await inspect(host, 'paperwork');
  const [badges] = await pagesOf(await download(host, 'Badges'));
  const [, link, code, seatCode] = /Zoë,.*,(http.*\/t\/(\w+)#code=(\w+))/.exec(await download(host, 'Cast as CSV'));
  expect(badges.text).toContain(`Zoë UNSC Representative ${code} ${seatCode}`);
  await button(host, 'Close').click();

  const zoe = await hall.device();
  await zoe.goto(link);
  await button(zoe, 'Check in as Zoë').click();
  await host.getByText('1 here').waitFor();
  await button(host, 'Start the game').click();
  // Most of the roster is still expected.
  expect(await host.getByRole('radio', { name: 'Keep seats' }).isChecked()).toBe(true);
  await button(host, 'Start').click();
  await button(host, 'Open the objectives').click();
  await zoe.getByText('A quiet life').first().waitFor();
  await button(host, 'Start round 1').click();
  await zoe
    .getByText(/second vote.*13|13.*second vote/i)
    .first()
    .waitFor();
});

test('a kit that is slow to come shows that it is waiting, until it comes', async () => {
  const page = await (await openHall()).device(LAPTOP);
  const asked = new Promise((resolve) => page.route('**/kit.pdf?*', resolve));
  await page.goto('/rules/partnerships');
  await button(page, 'PDF for A4').click();
  const waiting = page.getByRole('progressbar', { name: 'The server’s work' });
  await waiting.waitFor();
  await (await asked).fulfill({ body: '%PDF' });
  await waiting.waitFor({ state: 'detached' });
});
