import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { MOST_PEOPLE } from '../../src/games/crisis-unknown/plan/cast.ts';
import { plainly } from '../../src/games/crisis-unknown/public/say.ts';
import { ROLES } from '../../src/games/crisis-unknown/roles.ts';
import { brink, expectFailure } from '../support/cli.ts';
import { pagesOf } from '../support/pdf.ts';
import { everyNth } from '../support/sample.ts';
import { tempFolder } from '../support/server.ts';

const GAME = 'crisis-unknown';

async function printed(...args) {
  const out = join(tempFolder(), 'kit.pdf');
  expect((await brink('print', GAME, '--out', out, ...args)).stderr).toBe('');
  return (await pagesOf(await readFile(out))).map(({ text }) => text);
}

async function listOf(count) {
  const file = join(tempFolder(), 'list.csv');
  await writeFile(file, ['Name', ...range(count).map((index) => `Guest ${index}`)].join('\n'));
  return file;
}

/** Each is known by its footer. A long one runs to a second page. */
const titled = (pages, kind) =>
  new Set(pages.flatMap((text) => text.match(`· ${kind}: (.+?) ${kind.toUpperCase()}`)?.[1] ?? []));

test.each(
  everyNth(2, [
    // People, minutes, teams with people, nations among them, roles in play.
    [1, 45, 1, 1, 4],
    [19, 75, 8, 4, 7],
    [70, 240, 16, 8, 10],
    [80, 300, 16, 8, 11],
  ]),
)(
  'the kit for %i people and %i minutes has papers for those who play',
  async (people, minutes, teams, nations, roles) => {
    const asked = ['--people', `${people}`, '--minutes', `${minutes}`];
    const plan = JSON.parse((await brink('plan', GAME, ...asked, '--json')).stdout);
    const pages = await printed(...asked, ...(people === 19 ? [] : ['--only', 'plan,briefs,roles,sheets']));
    expect([titled(pages, 'Secret brief').size, titled(pages, 'Planning sheet').size]).toEqual([teams, nations]);
    const inPlay = new Set(plan.cast.flatMap((seat) => seat.roles.map((role) => plainly(ROLES[role].name))));
    expect([titled(pages, 'Role reference'), inPlay.size]).toEqual([inPlay, roles]);
    for (const words of [...plan.timetable.map(({ name }) => name), ...plan.variants])
      expect(pages[0]).toContain(words);
    if (people !== 19) return;
    const text = pages.join(' ');
    for (const words of [`It has ${plan.rounds} rounds.`, 'in 1 pulse a round', 'Invite Taipei to talk'])
      expect(text).toContain(words);
    // South Korea is not in this cast, so neither is its storyline.
    expect(text).not.toContain('Proclaim one Korea');
  },
);

test('a roster is seated on a plan of its own length, and its table prints a badge each', async () => {
  const [list, where] = [await listOf(9), ['--data', tempFolder()]];
  const { players } = JSON.parse((await brink('roster', 'seat', list, '--minutes', '60', '--json')).stdout);
  // Five nations and four corporations, of one person each.
  expect(players.map(({ roles }) => roles.length).sort()).toEqual([3, 3, 3, 3, 4, 4, 4, 4, 4]);

  const { stdout } = await brink('roster', 'import', list, '--minutes', '60', ...where);
  const [, code] = stdout.match(/Table (\w+) is kept/);
  const badges = ['--match', code, '--only', 'badges', '--origin', 'http://hall.test', ...where];
  expect((await printed(...badges)).join(' ').match(/The whole team/g)).toHaveLength(9);

  expect((await brink('roster', 'import', await listOf(19), '--match', code, ...where)).status).toBe(0);
  expect((await printed(...badges)).join(' ').match(/Guest \d+/g)).toHaveLength(19);
});

test('a plan that cannot be is refused in one line', async () => {
  const out = join(tempFolder(), 'kit.pdf');
  await expectFailure(brink('print', GAME, '--out', out, '--press', '2'), 2, /give --people and --minutes/);
  await expectFailure(
    brink('roster', 'seat', await listOf(MOST_PEOPLE + 1), '--minutes', '60'),
    2,
    RegExp(`1 to ${MOST_PEOPLE} people`),
  );
});
