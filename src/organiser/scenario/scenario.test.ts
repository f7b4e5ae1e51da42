import fc from 'fast-check';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { editWorkbook, patchWorkbook } from '../../../test/support/workbook.ts';
import { Refusal } from '../../engine/refusal.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { effectsSchema } from '../../games/crisis-unknown/scenario/vocabulary-schema.ts';
import { empyrion } from '../../games/empyrion/game.ts';
import { increill } from '../../games/increill/game.ts';
import { games } from '../../games/index.ts';
import { readWorkbook } from '../files/xlsx.ts';
import { parseCell } from './cells.ts';
import { readScenario } from './read.ts';
import { shapeOf } from './shape.ts';
import { layoutsOf } from './sheets.ts';
import { Unreadable } from './words.ts';
import { writeScenario } from './write.ts';

const house = await writeScenario(crisisUnknown, crisisUnknown.content, 'xlsx');
const edited = async (edit) => readScenario(await editWorkbook(house, edit), games);
const effects = (text) => parseCell(text, { shape: shapeOf(effectsSchema), optional: false });

describe.each(games)('$title', (game) => {
  test.each(['xlsx', 'json'])('loses nothing as %s', async (format) => {
    const reading = await readScenario(await writeScenario(game, game.content, format), games);
    expect([reading.game.id, reading.flaws, reading.content]).toEqual([game.id, [], game.content]);
  });

  test('has a note on every column', () => {
    const columns = layoutsOf(game).flatMap((layout) => (layout.isList ? layout.columns : []));
    expect(columns.filter(({ note }) => !note).map(({ key }) => key)).toEqual([]);
  });
});

test('any text comes back as it was, and is never a formula', async () => {
  const odd = fc.constantFrom('=1+1', '+A1', '@x', ' a ', 'a\r\nb', '"a"', '" a"', '_x000D_', '007', '#REF!', '');
  const text = fc.oneof(odd, fc.string({ unit: 'binary', maxLength: 20 }));
  const property = fc.asyncProperty(fc.infiniteStream(text), async (texts) => {
    const citizens = empyrion.content.citizens.map((card) => ({ ...card, flavour: texts.next().value }));
    const file = await writeScenario(empyrion, { ...empyrion.content, citizens }, 'xlsx');
    expect(await readScenario(file, games)).toMatchObject({ flaws: [], content: { citizens } });
    for (const part of Object.values(unzipSync(file))) expect(strFromU8(part)).not.toMatch(/<f[ >]/);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('effects are read as people type them', () => {
  expect(
    effects('Capital( $self , +3 )\nchance(40, [headline(“Oh, no”)], []); rule(move-cost, −1, rounds: 2)'),
  ).toEqual([
    { type: 'capital', who: '$self', amount: 3 },
    { type: 'chance', percent: 40, effects: [{ type: 'headline', text: 'Oh, no' }], otherwise: [] },
    { type: 'rule', rule: 'moveCost', amount: -1, rounds: 2 },
  ]);
  expect(() => effects('capital($self)')).toThrow('"amount" is missing. Write capital(who, amount)');
  expect(() => effects('capital($self, 1,000)')).toThrow('too many values');
});

test('any text in a cell of effects is read or refused', () => {
  const piece = fc.constantFrom('if', 'chance', 'all', 'capital', '(', ')', '[', ']', ',', ':', '"', '3', ' ', 'who');
  const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    try {
      expect(effects(pieces.join(''))).toBeInstanceOf(Array);
    } catch (error) {
      expect(error).toBeInstanceOf(Unreadable);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('an organiser adds a city, an event and a crisis, and rearranges a sheet', async () => {
  const [first] = crisisUnknown.content.crises;
  const { content, flaws } = await edited((book) => {
    book.add('Cities', {
      Id: 'Honolulu',
      Name: 'Honolulu',
      Region: 'Hawaii',
      Anchor: '-157.9, 21.3',
      'Start garrison': '2',
    });
    book.add('Events', { Id: 'gala', Title: 'Gala', Text: 'A party.', Effects: 'capital($self, 2)', Copies: 1 });
    for (const name of ['Crises', 'Crisis fronts', 'Crisis operations', 'Crisis endings']) {
      const copies = book
        .rows(name)
        .filter(([id]) => id === first.id)
        .map((row) => row.with(0, 'flood'));
      book
        .rows(name)
        .push(...copies.map((row) => (name.endsWith('operations') ? row.with(1, `flood-${row[1]}`) : row)));
    }
    book.add('Omens', { Id: 'rain', Text: 'It rains.', Crises: 'flood, deluge, ash-winter' });
    for (const row of book.rows('Markets')) row.reverse().unshift('my own column');
    book.rows('Markets').unshift(['A title'], []);
    book.rows('Nations')[2][3] = '"#123456"';
  });
  expect(flaws).toEqual([]);
  expect(content.cities.at(-1)).toMatchObject({
    id: 'honolulu',
    region: 'hawaii',
    anchor: [-157.9, 21.3],
    start: { garrison: 2 },
  });
  expect(content.events.at(-1).effects).toEqual([{ type: 'capital', who: '$self', amount: 2 }]);
  expect(content.crises.at(-1)).toMatchObject({ id: 'flood', fronts: first.fronts });
  expect(content.nations[0].colour).toBe('#123456');
  expect(content.markets).toEqual(crisisUnknown.content.markets);
});

test('errors name the sheet, the cell and the cause', async () => {
  const told = async (edit) => (await edited(edit)).flaws.map(({ where, cause }) => `${where}: ${cause}`);
  expect(
    await told((book) => {
      book.rows('Cities')[2][5] = 'many';
      book.rows('Events')[3][4] = 'explode($self)';
      book.rows('Markets')[4][4] = 21;
      book.rows('Cities')[3][2] = null;
    }),
  ).toEqual([
    'Sheet Cities, cell F3: "many" is not a number.',
    'Sheet Cities, cell C4: It cannot be empty.',
    expect.stringMatching(/^Sheet Events, cell E4: "explode" is not known/),
    'Sheet Markets, cell E5: It must be at most 20, not "21".',
  ]);
  expect(await told((book) => book.rows('Cities')[5].splice(2, 1, 'atlantis'))).toEqual([
    expect.stringMatching(/^Sheet Cities, cell C6: .*"atlantis"/),
  ]);
  expect(await told((book) => book.rows('Crises').push(book.rows('Crises')[2]))).toEqual([
    expect.stringMatching(/^Sheet Crises, cell A9: The id .* is used twice/),
  ]);
  expect(await told((book) => book.rows('Cities')[1].splice(1, 1, 'Nmae'))).toEqual([
    'Sheet Cities, row 2: It needs one column headed "Name".',
  ]);
});

test('what a workbook hides still counts, with a note, and a formula with no saved value is named', async () => {
  const file = await writeScenario(empyrion, empyrion.content, 'xlsx');
  const patched = (...change) =>
    readScenario(
      patchWorkbook(file, (xml) => xml.replace(...change)),
      games,
    );
  const hidden = await patched('<row r="3"', '<row r="3" hidden="1"');
  expect([hidden.flaws, hidden.content]).toEqual([[], empyrion.content]);
  expect(hidden.notes).toContainEqual(expect.stringMatching(/^Sheet Citizens has row 3 hidden/));

  const unsaved = await patched(/<c r="B4".*?<\/c>/, '<c r="B4"><f>1+1</f></c>');
  expect(unsaved.flaws).toContainEqual({
    where: 'Sheet Citizens, cell B4',
    cause: expect.stringContaining('no saved value'),
  });
});

test('an error in JSON names its path and the nearest key or value', async () => {
  const file = JSON.stringify({ ...increill.content, hotSpotCost: 9, lethalty: 'party' });
  expect((await readScenario(Buffer.from(file), games)).flaws).toEqual([
    { where: 'hotSpotCost', cause: 'It must be at most 5, not "9"; the nearest valid value is 5.' },
    { where: 'The scenario', cause: 'There is no field "lethalty"; the nearest key is lethality.' },
  ]);
});

test('an error in a map names the line that it is on', async () => {
  const file = await editWorkbook(await writeScenario(increill, increill.content, 'xlsx'), (book) => {
    book.rows('Land')[4][0] += '~';
  });
  expect((await readScenario(file, games)).flaws.map(({ where }) => where)).toEqual(['Sheet Land, cell A5']);
});

test('a colour is written as it is typed, and a new row of a text column is text too', async () => {
  const { rows } = (await readWorkbook(house)).find(({ name }) => name === 'Nations');
  expect(rows[2]).toContain(crisisUnknown.content.nations[0].colour);
  const sheets = Object.entries(unzipSync(house)).filter(([path]) => /worksheets\/sheet/.test(path));
  for (const [, xml] of sheets) expect(strFromU8(xml)).toMatch(/<col min="1" style="(\d+)".*<c r="A\d+" s="\1"/s);
});

test('refuses a file that is too large packed or unpacked, damaged, or for another game', async () => {
  const refusal = (bytes, wanted) => readScenario(bytes, games, wanted).catch((error) => error);
  expect((await refusal(Buffer.alloc(9_000_000))).message).toContain('8 MB');
  expect((await refusal(zipSync({ 'xl/workbook.xml': new Uint8Array(34_000_000) }, { level: 1 }))).message).toContain(
    '32 MB',
  );
  expect(await refusal(house.subarray(0, 3000))).toBeInstanceOf(Refusal);
  expect((await refusal(Buffer.from('{\n"a": 1,\n}'))).message).toMatch(/not valid JSON: .* in line 3$/);
  expect((await refusal(house, empyrion)).message).toBe('The scenario is for Crisis: Unknown, not Empyrion.');
});

test('JSON with a misspelt effect is told the nearest one', async () => {
  const content = crisisUnknown.template();
  content.events[0].effects = [{ type: 'Stabilty', who: '$self', amount: 1 }];
  const { flaws } = await readScenario(Buffer.from(JSON.stringify(content)), games);
  expect(flaws).toEqual([
    { where: 'events.0.effects.0.type', cause: 'There is no type "Stabilty". The nearest is stability.' },
  ]);
});
