import { expect, test } from 'vitest';
import { findGame } from '../../src/engine/catalogue.ts';
import { games } from '../../src/games/index.ts';
import { printKit } from '../../src/organiser/print/request.ts';
import { LONG_NAMES, NAMES, ODD_NAMES } from '../support/names.ts';
import { badgesOf, pagesOf } from '../support/pdf.ts';
import { longTest } from '../support/sample.ts';

const { content } = findGame(games, 'crisis-unknown');

/** In points from a badge's corner. */
const NAME = { x: 14, y: 56, width: 128, height: 68 };
/** What lies round a name: the rule above it, the frame, its role, and the code's quiet zone. */
const MARGINS = [
  { x: 9, y: 52, width: 142, height: 3 },
  { x: 8, y: 52, width: 3, height: 80 },
  { x: 9, y: 125, width: 142, height: 10 },
  { x: 144, y: 52, width: 7, height: 100 },
];

function print(part, names, scenario = content) {
  const badges = names.map((name, id) => ({
    name,
    person: { id, attends: 'expected' },
    team: scenario.nations[id % 2],
    role: 'Military Commander',
    code: `ABCD-${id}`,
    link: `http://192.168.1.20:4747/t/ABCD#seat=${id}`,
  }));
  const order = { game: 'crisis-unknown', content: scenario, paper: 'a4', secrets: true, badges, view: null };
  return printKit({ ...order, only: [part] }).then((bytes) => ({ bytes, links: badges.map(({ link }) => link) }));
}

longTest('every badge’s code is read from the rendered page, and no name leaves its box', async () => {
  const names = [...NAMES, ...LONG_NAMES, ...ODD_NAMES];
  const { bytes, links } = await print('badges', names);
  const badges = await badgesOf(bytes);

  expect(badges.map(({ link }) => link)).toEqual(links);
  for (const [index, { inkIn }] of badges.entries()) {
    expect(inkIn(NAME).filter((dark) => dark > 127).length, names[index]).toBeGreaterThan(200);
    for (const margin of MARGINS) expect(inkIn(margin).some(Boolean), names[index]).toBe(false);
  }
});

test('a brief has its team’s name and text in their own scripts', async () => {
  const scenario = structuredClone(content);
  Object.assign(scenario.nations[0], { name: 'ישראל', background: '대한민국과 협력하세요' });
  Object.assign(scenario.nations[1], { name: '中华人民共和国', background: 'ประเทศไทย भारत' });
  const pages = await pagesOf((await print('briefs', ['Ada', 'Bo'], scenario)).bytes);
  const text = pages.map((page) => page.text.replaceAll(' ', '')).join('');

  for (const words of ['ישראל', '대한민국과협력하세요', '中华人民共和国', 'ประเทศไทย', 'भारत'])
    expect(text).toContain(words);
});
