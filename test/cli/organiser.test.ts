import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brink, brinkApart, expectFailure } from '../support/cli.ts';
import { Organiser } from '../support/hall.ts';
import { request } from '../support/http.ts';
import { pagesOf } from '../support/pdf.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { editWorkbook } from '../support/workbook.ts';

const pathFor = (name) => join(tempFolder(), name);

test('roster check gives the rulebook’s names, or every problem and no players', async () => {
  const file = pathFor('players.csv');
  writeFileSync(file, 'Player;Team;Role\nAda;USA;general\nBo;;');
  expect(JSON.parse((await brink('roster', 'check', file, '--json')).stdout).players).toEqual([
    { name: 'Ada', team: 'United States', roles: ['Military Commander'] },
    { name: 'Bo', team: null, roles: [] },
  ]);
  writeFileSync(file, 'Player;Team\nAda;Mars\nBo;Venus');
  expect(await brink('roster', 'check', file, '--json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/Row 2: .*Mars.*\n.*Row 3: .*Venus/),
  });
});

test('an edited workbook is checked, simulated and printed', async () => {
  const [file, out] = [pathFor('mine.xlsx'), pathFor('kit.pdf')];
  await brink('scenario', 'export', 'global-crisis', file);
  writeFileSync(file, await editWorkbook(readFileSync(file), (book) => book.set('Settings', 'nukePoints', 777)));
  expect((await brink('scenario', 'check', file)).stdout).toContain('sound scenario for Global Crisis');
  const moves = async (...flags) =>
    JSON.parse((await brink('sim', 'global-crisis', '--games', '20', '--workers', '1', '--json', ...flags)).stdout)
      .moves;
  expect(await moves('--scenario', file)).toBe(await moves('--set', 'nukePoints=777'));

  await brink('print', 'global-crisis', '--scenario', file, '--only', 'cards', '--paper', 'letter', '--out', out);
  const pages = await pagesOf(readFileSync(out));
  expect(pages[0].size).toEqual([612, 792]);
  expect(pages.flatMap(({ text }) => text.match(/for 777 points/g) ?? [])).toHaveLength(12);
});

test.each([
  ['empyrion', 'Grand Scion'],
  ['increill', 'Ring the number'],
  ['partnerships', 'Feeling Confident'],
])('prints %s on A4', async (game, words) => {
  const out = pathFor('kit.pdf');
  await brink('print', game, '--out', out);
  const pages = await pagesOf(readFileSync(out));
  expect(pages[0].size).toEqual([595, 842]);
  expect(pages.some(({ text }) => text.includes(words))).toBe(true);
});

test('badges without a table say what they need', async () => {
  const { status, stderr } = await brink('print', 'crisis-unknown', '--only', 'badges', '--out', pathFor('badges.pdf'));
  expect(status).not.toBe(0);
  expect(stderr).toContain('need --match');
});

test('roster seat fills what a list leaves open, and writes the cast', async () => {
  const [file, out] = [pathFor('players.csv'), pathFor('cast.csv')];
  writeFileSync(file, 'Name,Team,Group\nAda,Japan,x\nBo,,x');
  const { players } = JSON.parse((await brink('roster', 'seat', file, '--merge', '--json', '--out', out)).stdout);
  expect(players.map(({ team, roles }) => [team, roles.length])).toEqual([
    ['Japan', 2],
    ['Japan', 2],
  ]);
  expect(readFileSync(out, 'utf8')).toMatch(/^\ufeffName,Team,Roles\r\nAda,Japan,"UNSC Representative, [\w ]+"\r\nBo,/);
});

test('a roster is seated at a new table beside a running server, which is then exported and printed', async () => {
  const server = await startServer();
  const [file, cast, out] = [pathFor('players.csv'), pathFor('cast.csv'), pathFor('badges.pdf')];
  const where = ['--data', server.data, '--origin', 'http://hall.test'];
  writeFileSync(file, 'Name,Team,Role\nΕλένη,USA,general');
  const { stdout } = await brinkApart('roster', 'import', file, '--players', '28', ...where);
  const [, code, token] = /http:\/\/hall.test\/t\/(\w+)#host=(\S+)/.exec(stdout);
  const { id } = (await request(server, `/codes/${code}`)).json;
  const seatCode = (await request(server, `/matches/${id}`, { token })).json.organising.seatCodes[2];

  await Promise.all([
    brink('roster', 'export', code, cast, ...where),
    brink('print', 'crisis-unknown', '--match', code, '--only', 'badges', '--out', out, ...where),
    expectFailure(brink('roster', 'import', file, '--match', code, ...where), 1, /Stop it first/),
  ]);
  expect(readFileSync(cast, 'utf8').split('\r\n')[1]).toMatch(
    `Ελένη,United States,Military Commander,${code} ${seatCode},http://hall.test/t/${code}#code=${seatCode},http://hall.test/t/${code}#me=`,
  );
  const pages = await pagesOf(readFileSync(out));
  expect([pages.length, pages[0].text]).toEqual([
    4,
    expect.stringContaining(`Ελένη Military Commander ${code} ${seatCode}`),
  ]);
});

test('a roster replaces those who are expected at a stored table, and leaves those who are there', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { seats: [0], start: false });
  await game.command({ type: 'enrol', people: [{ name: 'Gone', seats: [1], attends: 'expected' }] });
  await server.stop();
  const file = pathFor('players.csv');
  writeFileSync(file, 'Wer,Team,Role\nAda,USA,spy');
  const where = ['--match', game.script.code, '--data', server.data];
  const imported = (...flags) => brink('roster', 'import', file, '--columns', 'A=name', ...where, ...flags);
  const told =
    /New: Ada\. Intelligence Officer of United States\.\nDropped: Gone\..*\nPrint 1 badge, for Ada:\n.* --seats 1\n/;
  expect((await imported('--dry-run')).stdout).toMatch(told);
  expect(await imported()).toMatchObject({
    stdout: expect.stringMatching(told),
    stderr: expect.stringContaining('A=name'),
  });
  const out = pathFor('badges.pdf');
  await brink('print', 'crisis-unknown', '--out', out, '--seats', '1', '--origin', 'http://hall.test', ...where);
  expect((await pagesOf(readFileSync(out))).map(({ text }) => text.match(/Ada|P0/g))).toEqual([['Ada']]);
  const again = await startServer({ data: server.data });
  const { seats } = (await request(again, `/matches/${game.script.id}`, { token: game.script.hostToken })).json;
  expect(seats.slice(0, 2).map(({ name }) => name)).toEqual(['P0', 'Ada']);
});
