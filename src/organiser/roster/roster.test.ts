import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { count, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { cellOf, readWorkbook, writeWorkbook } from '../files/xlsx.ts';
import { castRoster } from './cast.ts';
import { readRoster } from './read.ts';
import { writeCast } from './write.ts';

const { places } = makeRuleset(crisisUnknown);
const teamRules = crisisUnknown.hall.teamRules(crisisUnknown.content);
const chairs = places.map((place) => ({ ...place, holder: null }));
const read = (file) => readRoster(typeof file === 'string' ? Buffer.from(file) : file, places, { teamRules });
const players = async (file) => (await read(file)).players.map(({ name, team, roles }) => [name, team, roles]);
const flaws = async (file) => (await read(file)).flaws.map(({ where, cause }) => `${where}: ${cause}`);
const seated = async (file, merge = false, table = chairs) =>
  castRoster((await read(file)).players, table, merge, teamRules);
const names = (length) =>
  range(length)
    .map((n) => `Guest ${n}`)
    .join('\n');

const CLEAN =
  'Name,Team,Roles\nZoë Šil,United States,Military Commander\nBo,United Kingdom,Intelligence Officer\nCy,,\n';
const EXPECTED = [
  ['Zoë Šil', 'United States', ['Military Commander']],
  ['Bo', 'United Kingdom', ['Intelligence Officer']],
  ['Cy', null, []],
];

describe('reading', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'semicolons, CRLF and a byte-order mark': `\ufeff${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
      'tabs in UTF-16': Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
      'Windows-1252': Buffer.from(CLEAN.replace('Š', '\x8a'), 'latin1'),
      'old Mac line endings': CLEAN.replaceAll('\n', '\r'),
      'a declared separator': `sep=|\n${CLEAN.replaceAll(',', '|')}`,
      'a title and empty rows': `Players\n\n${CLEAN.replaceAll('\n', '\n,,\n')}`,
      'a total': `${CLEAN}Total,,3`,
      'a count under the names': `${CLEAN}3,Total,`,
      'no headings': CLEAN.slice(CLEAN.indexOf('\n') + 1),
      'usual names, in other columns':
        'ROLE(S),Email, Player ,Country\n general ,z@x.org, Zoë  Šil,usa\nspy,,Bo,U.K.\nany,,Cy,-',
      'the questions of a sign-up form':
        'Timestamp,What is your name?,Which team would you like?,Role / Position\n1,Zoë Šil,US,Mil. Commander\n2,Bo,UK,spy\n3,Cy,random,no pref',
      'headings that mean nothing here': CLEAN.replace('Team,Roles', 'Squad,Playing as'),
      'spaces outside quotation marks': CLEAN.replace(/[^,\n]+/g, ' "$&" '),
      'headings again, and a count': CLEAN.replace('Bo', 'PLAYER,NATION,ROLE\nBo').concat('3 players'),
      'a numbered list from an email': '1. \u202aZoë Šil\u202c - USA - general\n2. Bo - UK - spy\n3. Cy',
      'columns lined up with spaces': 'Name     Team  Role\nZoë Šil  USA   general\nBo       UK    spy\nCy',
      'first and last names': 'First name,Surname,Team,Role\nZoë,Šil,US,commander\nBo,,Britain,intel\nCy',
    }),
  )('%s', async (_, file) => expect(await players(file)).toEqual(EXPECTED));

  test('a name that could be a heading is a name', async () => {
    for (const file of ['Name\nAda\nJob\nGuest', 'Ada\nJob\nSide', 'Ada,US\nGuest,UK\nJob,EU'])
      expect(await players(file)).toHaveLength(3);
  });

  test('a title that could be a heading is a title', async () => {
    for (const file of ['Players\n\nName\nAda', 'Players\nEmail,Name\na@x.org,Ada', 'Teams\nName\nAda'])
      expect(await players(file)).toEqual([['Ada', null, []]]);
  });

  test('a list with no headings is split at a bare comma, but not at one in a name', async () => {
    expect((await players('Ada,ada@x.org\nBo,bo@x.org')).map(([name]) => name)).toEqual(['Ada', 'Bo']);
    expect((await players('Smith, Ada\nLee, Bo')).map(([name]) => name)).toEqual(['Smith, Ada', 'Lee, Bo']);
  });

  test('roles with commas between need no quotation marks', async () => {
    expect(await players('Name,Team,Roles\nAda,USA,spy, general')).toEqual([
      ['Ada', 'United States', ['Intelligence Officer', 'Military Commander']],
    ]);
  });

  test('says when it has guessed', async () => {
    expect((await read('Name,Squad\nAda,USA')).notes).toEqual(['Column B was read as teams.']);
    expect((await read('Ada\nGuest\nBo')).notes).toEqual([expect.stringMatching(/^"Guest" in row 2 .* heading/)]);
    expect((await read('Name\nUSA\nAda\nBo')).notes).toEqual([
      expect.stringMatching(/^"USA" in row 2 counts as a person/),
    ]);
  });

  test('Greek and Cyrillic in their Windows encodings, with a note that says so', async () => {
    expect(await players(Buffer.from('c8e2e0ed20cfe5f2f0eee2', 'hex'))).toEqual([['Иван Петров', null, []]]);
    const greek = await read(Buffer.from('cddfeaeff20ac5ebddede7', 'hex'));
    expect(greek.players.map(({ name }) => name)).toEqual(['Νίκος', 'Ελένη']);
    expect(greek.notes[0]).toContain('windows-1253');
  });

  test('a workbook whose list is on its second sheet, with a team merged down two rows', async () => {
    const data = [
      ['Team', 'Name'],
      [cellOf('Japan', { rowSpan: 2 }), 'Ada'],
      [null, 'Bo'],
    ];
    const file = await writeWorkbook([
      { sheet: 'Notes', data: [['Doors at six']] },
      { sheet: 'List', data },
    ]);
    expect(await players(file)).toEqual([
      ['Ada', 'Japan', []],
      ['Bo', 'Japan', []],
    ]);
  });

  test('tells every problem at once, by row, and imports nobody', async () => {
    const file =
      'Name,Team,Role\nAda,Mars,\nBo,USA,UN rep\n\nCy,US,ambassador\nDi,China,Lobbyist\nEd,,partnerships\n,Japan,';
    expect(await flaws(file)).toEqual([
      expect.stringMatching(/^Row 2: There is no team "Mars"/),
      'Row 5: "Bo" in row 3 is already the UNSC Representative of United States.',
      expect.stringMatching(/^Row 6: China has no Lobbyist/),
      expect.stringMatching(/^Row 7: "partnerships" could be Corporate .* or Government/),
      'Row 8: The name is missing.',
    ]);
    expect(await players(file)).toEqual([]);
  });

  test('any bytes give a roster, flaws or a refusal', async () => {
    const start = fc.constantFrom('', 'PK\x03\x04', 'Name,Team\n"');
    const property = fc.asyncProperty(start, fc.uint8Array({ maxLength: 200 }), async (head, bytes) => {
      await read(Buffer.concat([Buffer.from(head), bytes])).catch((error) => expect(error).toBeInstanceOf(Refusal));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('an exported cast reads back as it was, and holds no formula', async () => {
    const name = fc.stringMatching(/^[=+@-]?[A-Zé"',;Жλ][a-z"',;|<&]{0,9}z$/);
    const cast = fc.uniqueArray(fc.tuple(fc.nat(55), name), { minLength: 1, selector: ([seat]) => seat });
    const property = fc.asyncProperty(cast, fc.constantFrom('csv', 'xlsx'), async (people, format) => {
      const badges = people.map(([id, name]) => ({ ...places[id], name, person: { id }, code: 'A B', link: 'x' }));
      const file = await writeCast(badges, format);
      expect(await players(file)).toEqual(badges.map(({ name, team, role }) => [name, team.name, [role]]));
      if (format === 'csv') expect(Buffer.from(file).toString()).not.toMatch(/^"?[=+@-]/m);
      else expect((await readWorkbook(file))[0].rows[1][0]).toBe(people[0][1]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('seating', () => {
  test('any head count fills the fewest teams, and at least eight, evenly', () => {
    // Nations have four seats and corporations three, and they come into play in turn.
    const seatsIn = (teams) => 4 * Math.ceil(teams / 2) + 3 * Math.floor(teams / 2);
    for (const size of range(57).slice(1)) {
      const list = range(size).map((row) => ({ row, name: '', team: null, roles: [], group: null }));
      const seats = castRoster(list, chairs, false, teamRules).cast.flatMap((member) => member.seats);
      const teams = seats.map((seat) => places[seat].team.id);
      const sizes = [...new Set(teams)].map((id) => count(teams, (team) => team === id));
      const needed = range(17).find((number) => seatsIn(number) >= size);
      expect([seats.length, new Set(seats).size]).toEqual([size, size]);
      expect(sizes.length).toBe(Math.min(size, Math.max(8, needed)));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
  });

  test('a short team goes without its floater', async () => {
    const roles = (await seated(names(20))).cast.map(({ seats }) => places[seats[0]].role);
    expect(roles.filter((role) => /Intelligence|Lobbyist/.test(role))).toEqual([]);
  });

  test('a full house with some of its wishes rubbed out is always seated, as it wishes', () => {
    const wish = fc.record({ team: fc.nat(9), role: fc.boolean(), group: fc.nat(2), order: fc.nat() });
    const property = fc.property(fc.constantFrom(30, 56), fc.infiniteStream(wish), (size, wishes) => {
      const table = makeRuleset(crisisUnknown, { players: size }).places.map((place) => ({ ...place, holder: null }));
      const list = table
        .map((place) => ({
          own: place.team.name,
          roles: place.roles.map(({ title }) => title),
          wish: wishes.next().value,
        }))
        .sort((a, b) => a.wish.order - b.wish.order)
        .map(({ own, roles, wish }, row) => ({
          row,
          name: '',
          team: wish.team === 0 ? own : null,
          roles: wish.role ? roles : [],
          group: wish.group > 0 ? `${own} ${wish.group}` : null,
        }));
      const { cast, flaws } = castRoster(list, table, false, teamRules);
      expect(flaws).toEqual([]);
      expect(new Set(cast.flatMap(({ seats }) => seats)).size).toBe(size);
      const teamOf = (row) => table[cast[row].seats[0]].team.name;
      for (const { row, team, roles, group } of list) {
        const leader = group ? list.findIndex((other) => other.group === group) : row;
        expect([teamOf(row), teamOf(row)]).toEqual([team ?? teamOf(leader), teamOf(leader)]);
        for (const role of roles) expect(cast[row].seats.map((seat) => table[seat].role).join()).toContain(role);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('people who name each other under "Keep with" share a team', async () => {
    const { cast } = await seated('Name,Team,Keep with\nAda,,Bo\nBo,,cy\nCy,Russia,Ada\nDi,,Ed\nEd,,');
    const [ada, bo, cy, di, ed] = cast.map(({ seats }) => places[seats[0]].team.name);
    expect([ada, bo, cy, di]).toEqual(['Russia', 'Russia', 'Russia', ed]);
  });

  test('honours requests, keeps a group together, and can share out spare roles', async () => {
    const file = 'Name,Team,Role,Group\nAda,,,x\nBo,Australia,spy,X\nCy,,lobbyist,';
    const [ada, bo, cy] = (await seated(file)).cast.map(({ seats }) => places[seats[0]]);
    expect([ada.team.name, bo.team.name]).toEqual(['Australia', 'Australia']);
    expect([bo.role, cy.role]).toEqual(['Intelligence Officer', 'Lobbyist']);
    expect((await seated(file, true)).cast.map(({ seats }) => seats.length)).toEqual([2, 2, 3]);
  });

  test('refuses too many people, too large a group and a seat that is taken', async () => {
    const why = async (...inputs) => (await seated(...inputs)).flaws[0].cause;
    expect(await why(names(57))).toBe('The list has 57 players, and the table 56 open seats.');
    expect(await why('Name,Group\nA,x\nB,x\nC,x\nD,x\nE,x')).toContain('the 5 people of the group "x"');
    expect(await why(`Name,Role\n${'Ada,lobbyist\n'.repeat(9)}`)).toBe('No team has room for "Ada" as Lobbyist.');
    const table = chairs.with(0, { ...chairs[0], holder: 'Zed' });
    expect(await why('Name,Team,Role\nAda,USA,rep', false, table)).toContain('"Zed" has already checked in');
  });
});
