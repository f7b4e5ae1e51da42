import { describe, expect, test } from 'vitest';
import { asPicture, fileOf, noise, png, SWATCHES } from '../../test/support/pictures.ts';
import { measure } from './picture-formats.ts';
import { checkPicture, fileOfPicture, pathOfPicture, sizeOfPicture, withTokens } from './pictures.ts';

describe.each(Object.entries(SWATCHES))('%s', (name, picture) => {
  const format = name.split(' ').at(-1);

  test('is measured, and given back byte for byte', () => {
    expect([checkPicture(picture), sizeOfPicture(picture)]).toEqual([undefined, { width: 48, height: 32 }]);
    expect(fileOfPicture(picture)).toEqual({ type: `image/${format}`, bytes: new Uint8Array(fileOf(picture)) });
  });

  test('is refused wherever it is cut short', () => {
    const file = fileOf(picture);
    for (let length = 0; length < file.length; length++) {
      expect(checkPicture(asPicture(format, file.subarray(0, length)))).toMatch(/cut short|not a PNG/);
    }
  });
});

test.each([
  ['a drawing in SVG', asPicture('svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"/>'), 'not a PNG, JPEG or WebP'],
  ['the same under another name', asPicture('png', '<svg xmlns="http://www.w3.org/2000/svg"/>'), 'not a PNG'],
  ['a file’s name', 'mars.png', 'not a PNG'],
  ['one format called another', asPicture('png', fileOf(SWATCHES.jpeg)), 'holds jpeg'],
  ['stray characters', `${SWATCHES.png}"><a`, 'damaged'],
  ['too many pixels', png(4097, 1), '4096 pixels a side, and this is 4097 by 1'],
  ['too many bytes', asPicture('png', Buffer.concat([fileOf(noise(8)), Buffer.alloc(2 ** 21)])), 'at most 2 MB'],
])('%s is refused', (_, picture, reason) => {
  expect(checkPicture(picture)).toContain(reason);
});

test('a photograph that was taken upright is measured as it is shown', () => {
  // One entry: orientation 6, a quarter turn.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const file = fileOf(SWATCHES.jpeg);
  const turned = asPicture('jpeg', Buffer.concat([file.subarray(0, 2), exif, file.subarray(2)]));
  expect(sizeOfPicture(turned)).toEqual({ width: 32, height: 48 });
});

test.each([
  ['a JPEG with a long tail', 'jpeg', Number.POSITIVE_INFINITY, '00'],
  ['a JPEG of empty comments', 'jpeg', 2, 'fffe0002'],
  ['a PNG of empty chunks', 'png', 33, '000000006162436400000000'],
])('%s is measured from its head, since the thread that plays does that', (_, format, place, filler) => {
  const small = fileOf(SWATCHES[format]);
  const file = Buffer.concat([small.subarray(0, place), Buffer.alloc(1_200_000, filler, 'hex'), small.subarray(place)]);
  let reads = 0;
  const at = (index) => {
    reads++;
    return file[index] ?? -1;
  };
  measure({ length: file.length, at }, format);
  expect(reads).toBeLessThan(10_000);
});

test('a token keeps a picture’s size and place, and text that looks like one stays text', () => {
  const content = { cards: [{ text: SWATCHES['lossless webp'] }], teams: [{ id: 'red', emblem: SWATCHES.webp }] };
  const { cards, teams } = withTokens(content);
  expect(cards).toBe(content.cards);
  expect([pathOfPicture(teams[0].emblem), sizeOfPicture(teams[0].emblem)]).toEqual([
    'teams.red.emblem',
    { width: 48, height: 32 },
  ]);
  expect(content.teams[0].emblem).toBe(SWATCHES.webp);
});
