import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { brink } from '../support/cli.ts';
import { Script } from '../support/http.ts';
import { pagesOf } from '../support/pdf.ts';
import { asPicture, fileOf, SWATCHES } from '../support/pictures.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { play, stored } from '../support/tables.ts';
import { editWorkbook } from '../support/workbook.ts';
import { LONG_DUSK } from '../support/worlds.ts';

const game = crisisUnknown.id;
/** With its padding it is over two million characters, more than a scenario’s words may be. */
const MAP = asPicture('png', Buffer.concat([fileOf(SWATCHES.png), Buffer.alloc(1_700_000)]));
const nations = LONG_DUSK.nations.map((nation) => ({ ...nation, emblem: SWATCHES.jpeg }));
const scenario = { ...LONG_DUSK, mapPicture: MAP, nations };

async function fetchPicture({ server, id, code }, path) {
  const response = await fetch(`${server.url}/api/matches/${id}/picture?code=${code}&path=${path}`);
  const { status, headers } = response;
  return { status, headers: Object.fromEntries(headers), file: Buffer.from(await response.arrayBuffer()) };
}

test('a match stores its pictures once, sends them in no update, and takes them along in its archive', async () => {
  const options = { people: 8, minutes: 90 };
  const script = await Script.open(await startServer(), { game, scenario, options, seats: [0] });
  const device = await Device.at(script, script.tokens[0]);
  await play(script, 2);
  expect(device.parts.reference.mapPicture).toBe('picture:48x32:mapPicture');
  expect(device.received.join('')).not.toContain('data:image');
  const { match, ...moves } = await stored(script);
  expect([match.header.includes(MAP), JSON.stringify(moves).includes('data:image')]).toEqual([true, false]);

  const [file, other] = [join(tempFolder(), 'match.brink'), await startServer()];
  expect((await brink('export', script.code, file, '--data', script.server.data)).status).toBe(0);
  expect((await brink('import', file, '--data', other.data)).status).toBe(0);
  const map = await fetchPicture(script.on(other), 'mapPicture');
  expect(map.file.equals(fileOf(MAP))).toBe(true);
  expect(map.headers).toMatchObject({
    'content-type': 'image/png',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect((await fetchPicture(script, `nations.${nations[0].id}.emblem`)).file).toEqual(fileOf(SWATCHES.jpeg));

  for (const path of ['title', 'crises.0.text', '__proto__', ''])
    expect((await fetchPicture(script, path)).status).toBe(404);
  expect((await fetchPicture({ ...script, code: 'AAAAAA' }, 'mapPicture')).status).toBe(401);
});

test('a release’s workbook with invented countries fails the check, and still makes a table and a kit', async () => {
  const original = readFileSync(new URL('../saves/crisis-unknown.version-1.xlsx', import.meta.url));
  const workbook = await editWorkbook(original, ({ rows }) => {
    const [, headings, ...regions] = rows('Regions');
    for (const [index, row] of regions.entries()) row[headings.indexOf('Countries')] = index % 2 ? '' : 'Tharsis';
  });
  const file = join(tempFolder(), 'mars.xlsx');
  writeFileSync(file, workbook);
  const { status, stdout, stderr } = await brink('scenario', 'check', file);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('The atlas has no country "Tharsis"')]);

  const server = await startServer();
  const post = (path, body) => fetch(`${server.url}/api/games/${game}/${path}`, { method: 'POST', body });
  const { flaws, notes, scenario: mars } = await (await post('scenario', workbook)).json();
  expect([flaws, notes[1]]).toEqual([[], expect.stringContaining('a table draws it as a plain board')]);
  const { problems } = await (await post('problems', JSON.stringify(mars))).json();
  expect(problems).toContainEqual({ path: ['regions', 0, 'countries'], message: expect.stringContaining('Tharsis') });

  const script = await Script.open(server, { game, scenario: mars, options: { people: 8, minutes: 90 }, seats: [0] });
  await play(script, 1);
  const { mapPicture, regions } = (await script.get(undefined, '/reference')).json;
  expect([mapPicture, regions[0].countries]).toEqual(['picture:16x10:mapPicture', ['Tharsis']]);
  expect((await fetchPicture(script, 'mapPicture')).headers['content-type']).toBe('image/png');
  const [{ text }] = await pagesOf(
    new Uint8Array(await (await post('kit.pdf?only=map', JSON.stringify(mars))).arrayBuffer()),
  );
  expect([text.includes('Lines join regions'), text.includes('Natural Earth')]).toEqual([true, false]);
});
