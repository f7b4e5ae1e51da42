import { extractImages } from 'unpdf';
import { expect, test } from 'vitest';
import { pagesOf } from '../../../test/support/pdf.ts';
import { asPicture, fileOf, noise, png, RUST, SWATCHES } from '../../../test/support/pictures.ts';
import { editWorkbook } from '../../../test/support/workbook.ts';
import { LONG_DUSK } from '../../../test/support/worlds.ts';
import { PICTURE_FIELD } from '../../engine/pictures.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { games } from '../../games/index.ts';
import { printKit } from '../print/request.ts';
import { readScenario } from './read.ts';
import { layoutsOf } from './sheets.ts';
import { writeScenario } from './write.ts';

const [first, second, ...others] = LONG_DUSK.nations;
const nations = [{ ...first, emblem: SWATCHES.jpeg }, { ...second, emblem: SWATCHES.webp }, ...others];
const world = crisisUnknown.schemas.content.parse({ ...LONG_DUSK, mapPicture: noise(150), nations });
const workbook = await writeScenario(crisisUnknown, world, 'xlsx');
const flawsIn = async (content) => (await readScenario(Buffer.from(JSON.stringify(content)), games)).flaws;

test('pictures go through a workbook without loss, though its rows are sorted', async () => {
  const sorted = await editWorkbook(workbook, ({ rows }) => {
    const parts = rows('Pictures').splice(2);
    expect(parts.length).toBeGreaterThan(5);
    // The most that a cell of Excel holds.
    expect(Math.max(...parts.map(([, , data]) => data.length))).toBeLessThanOrEqual(32_767);
    rows('Pictures').push(...parts.reverse());
  });
  const { flaws, content } = await readScenario(sorted, games);
  expect([flaws, content]).toEqual([[], world]);
});

test('a picture that has lost a row is refused at the cell that names it', async () => {
  const { flaws } = await readScenario(
    await editWorkbook(workbook, ({ rows }) => rows('Pictures').splice(3, 1)),
    games,
  );
  const where = expect.stringMatching(/^Sheet Settings, cell B/);
  expect(flaws).toEqual([{ where, cause: 'The sheet Pictures lacks part 2 of "Picture 1".' }]);
});

test.each(['png', 'webp'])('a %s that is whole but damaged within is refused', async (format) => {
  const file = fileOf(SWATCHES[format]);
  file.fill(255, ...{ png: [45, 55], webp: [20, 26] }[format]);
  expect(await flawsIn({ ...world, mapPicture: asPicture(format, file) })).toEqual([
    { where: 'mapPicture', cause: 'The picture is damaged.' },
  ]);
});

test('pictures that are too heavy together are refused', async () => {
  const emblem = asPicture('png', Buffer.concat([fileOf(SWATCHES.png), Buffer.alloc(800_000)]));
  const [{ cause }] = await flawsIn({ ...world, nations: nations.map((nation) => ({ ...nation, emblem })) });
  expect(cause).toMatch(/^Together the pictures take .* the limit is 4,096/);
});

/** A few bytes of one colour. */
function flat(side) {
  const file = fileOf(SWATCHES['lossless webp']);
  file.writeUInt32LE((side - 1) * (1 + 2 ** 14), 21);
  return asPicture('webp', file);
}

test('small files that would unpack to too many pixels together are refused', async () => {
  const [{ cause }] = await flawsIn({
    ...world,
    nations: nations.map((nation) => ({ ...nation, emblem: flat(4096) })),
  });
  expect(cause).toMatch(/^Together the pictures have .* pixels, and the limit is 25,000,000/);
});

test('text is never unpacked as a picture, and every picture’s field has a picture’s name', async () => {
  expect(await flawsIn({ ...world, introduction: flat(48).slice(0, 60) })).toEqual([]);
  const columns = games.flatMap(layoutsOf).flatMap((layout) => layout.columns);
  const keysOf = (wanted) => columns.filter(wanted).map(({ key }) => key);
  expect(keysOf(({ shape }) => shape.kind === 'picture')).toEqual(keysOf(({ key }) => PICTURE_FIELD.test(key)));
});

const SEE_THROUGH = png(48, 32, (x) => [...RUST, x < 40 ? 255 : 0]);

test.each(Object.entries({ ...SWATCHES, 'see-through png': SEE_THROUGH }))(
  'a kit draws its map on a %s, stored once',
  async (_, mapPicture) => {
    const request = { game: crisisUnknown.id, paper: 'a4', secrets: false, badges: [], view: null, only: ['map'] };
    const kit = await printKit({ ...request, content: { ...world, mapPicture } });
    const [{ width, height, data }] = await extractImages(new Uint8Array(kit), 1);
    expect([width, height]).toEqual([48, 32]);
    for (const [channel, level] of RUST.entries()) expect(Math.abs(data[channel] - level)).toBeLessThan(8);
    // One with an alpha channel has a second image for it.
    expect(
      Buffer.from(kit)
        .toString('latin1')
        .match(/\/Subtype \/Image/g),
    ).toHaveLength(mapPicture === SEE_THROUGH ? 2 : 1);
    if (mapPicture !== SWATCHES.png) return;
    const [{ text }] = await pagesOf(kit);
    for (const { name } of [...world.regions, ...world.cities, ...world.markets]) expect(text).toContain(name);
    expect(text).not.toContain('Earth');
  },
);
