import { expect, test } from 'vitest';
import { z } from 'zod';
import { readWorkbook } from '../src/organiser/files/xlsx.ts';
import { printKit } from '../src/organiser/print/request.ts';
import { previewRoster } from '../src/organiser/roster/preview.ts';
import { writeCast } from '../src/organiser/roster/write.ts';
import { readScenario } from '../src/organiser/scenario/read.ts';
import { writeScenario } from '../src/organiser/scenario/write.ts';
import { pagesOf } from './support/pdf.ts';

const RESCUE = { id: 'rescue', title: 'Search and Rescue', aliases: ['SAR'] };
const MAYOR = { id: 'mayor', title: 'Mayor' };
const RUNNER = { id: 'runner', title: 'Runner', floats: true };

const BRIDGE = z.object({ name: z.string(), tonnes: z.int() });

/** A megagame that has no `paper/` folder. */
const flood = {
  id: 'flood',
  title: 'Flood',
  settings: [],
  schemas: {
    content: z.object({
      days: z.int(),
      towns: z.array(z.object({ id: z.string(), name: z.string(), bridges: z.array(BRIDGE) })),
    }),
  },
  content: {
    days: 3,
    towns: [
      { id: 'upton', name: 'Upton', bridges: [] },
      {
        id: 'downham',
        name: 'Downham Market',
        bridges: [
          { name: 'Old Bridge, east', tonnes: 3 },
          { name: 'Ford', tonnes: 40 },
        ],
      },
    ],
  },
};
const seats = flood.content.towns.flatMap((team) =>
  [RUNNER, RESCUE, MAYOR].map((role) => ({ role: role.title, roles: [role], team, name: '', person: null, bot: null })),
);

async function seated(list, teamRules?, table = seats) {
  const { cast, flaws } = await previewRoster(Buffer.from(list), { seats: table, people: [], teamRules });
  expect(flaws).toEqual([]);
  return Object.fromEntries(cast.map((member) => [member.name, member.seats]));
}

test('a roster knows a game’s roles and teams by their own titles and aliases', async () => {
  const list = 'Name,Team,Role\nAda,Upton,Search and Rescue\nBo,DM,sar\nCy,Upton,';
  expect(await seated(list, { aliases: { 'Downham Market': ['DM'] } })).toEqual({ Ada: [1], Bo: [4], Cy: [2] });
});

test('a place with a title and no list of roles holds that one role', async () => {
  const plain = seats.map(({ roles: _, ...seat }) => seat);
  expect(await seated('Name,Team,Role\nAda,Upton,search and rescue', undefined, plain)).toEqual({ Ada: [1] });
});

test('a roster opens as many teams as the game needs', async () => {
  const teams = async (rules) => Object.values(await seated('Ada\nBo', rules)).map(([seat]) => seats[seat].team.id);
  expect(await teams({})).toEqual(['upton', 'upton']);
  expect(await teams({ fewestOfAKind: 2 })).toEqual(['upton', 'downham']);
});

test('a cast that is exported reads back, though a title has "and" in it', async () => {
  const ada = { name: 'Ada', person: { id: 0, attends: 'expected' } };
  const file = await writeCast(
    [seats[1], seats[2]].map((seat) => ({ ...seat, ...ada })),
    'csv',
  );
  expect(await seated(file)).toEqual({ Ada: [1, 2] });
});

test('a match prints its badges, and the game alone has nothing to print', async () => {
  const badge = { ...seats[4], name: 'Bo', person: { id: 0 }, code: 'ABCD 1234', link: 'http://hall.test/t/ABCD' };
  const request = { game: flood.id, content: flood.content, paper: 'a4', secrets: true, view: null };
  const pages = await pagesOf(await printKit({ ...request, badges: [badge] }));
  expect(pages).toHaveLength(1);
  for (const words of ['Downham Market', 'Bo', 'Search and Rescue', 'ABCD 1234'])
    expect(pages[0].text).toContain(words);
  await expect(printKit({ ...request, badges: [] })).rejects.toThrow('This game has no print kit.');
});

test('its workbook has a sheet for each list, and reads back', async () => {
  const file = await writeScenario(flood, flood.content, 'xlsx');
  expect((await readWorkbook(file)).map(({ name }) => name)).toEqual(['Read me', 'Settings', 'Towns']);
  const { content, flaws } = await readScenario(file, [flood]);
  expect([content, flaws]).toEqual([flood.content, []]);
});
