import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brink } from '../support/cli.ts';
import { Organiser } from '../support/hall.ts';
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

test('exports the cast of a match that is being served', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { seats: [2], start: false });
  const [{ code }, file] = [game.script, pathFor('cast.csv')];
  await brink('roster', 'export', code, file, '--data', server.data, '--origin', 'http://hall.test');
  const seatCode = await game.seatCode(2);
  expect(readFileSync(file, 'utf8').split('\r\n')[1]).toBe(
    `P2,United States,Military Commander,${code} ${seatCode},http://hall.test/t/${code}#code=${seatCode}`,
  );
});
