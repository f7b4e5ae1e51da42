import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { count, range } from '../../engine/lists.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { previewRoster } from './preview.ts';

const { places } = makeRuleset(crisisUnknown);
const teamRules = crisisUnknown.hall.teamRules(crisisUnknown.content);
const ROLES = [...new Set(places.map(({ role }) => role))];
const guests = (length, from = 0) => range(length).map((n) => `Guest ${from + n}`);
const expected = (id, name, seats, more = {}) => ({ id, name, listedAs: name, attends: 'expected', seats, ...more });

async function preview(rows, people = [], merge = false, table = places) {
  const seats = table.map((place, seat) => {
    const person = people.find((one) => one.seats.includes(seat));
    return { ...place, name: person?.name ?? '', person: person ?? null, bot: null };
  });
  const result = await previewRoster(Buffer.from(rows.join('\n')), { seats, people, teamRules }, { merge });
  expect(result.flaws).toEqual([]);
  return result;
}

/** The people at a table that has accepted a first list. */
const after = async (rows, merge = false) =>
  (await preview(rows, [], merge)).cast.map(({ name, seats }, id) => expected(id, name, seats));
const changed = ({ changes }) => changes.map(({ kind, name }) => `${kind} ${name}`);
const rolesOf = ({ seats }) => seats.map((seat) => places[seat].role);
const teamOf = ({ seats }) => places[seats[0]].team.name;

describe('wishes', () => {
  test('a later choice serves when the first is taken, and a note tells of someone who has none', async () => {
    const { cast, notes } = await preview([
      'Name,Team,1st choice,2nd choice',
      ...guests(3).map((name) => `${name},UK,spy,general`),
    ]);
    expect(cast.map(rolesOf)).toEqual([['Intelligence Officer'], ['Military Commander'], ['UNSC Representative']]);
    expect(cast.map(({ placed }) => placed)).toEqual([false, true, true]);
    expect(notes).toEqual(['"Guest 2" in row 4 could not have Intelligence Officer or Military Commander.']);
  });

  test('a team that is full leaves the rest their second choice', async () => {
    const { cast } = await preview([
      'Name,1st choice team,2nd choice team',
      ...guests(6).map((name) => `${name},UK,Japan`),
    ]);
    expect(cast.map(teamOf)).toEqual([...Array(4).fill('United Kingdom'), 'Japan', 'Japan']);
  });

  test('as many have their first choice as there are seats for, and nobody what they ruled out', async () => {
    const wishes = fc.array(fc.shuffledSubarray(ROLES, { minLength: 3, maxLength: 3 }), {
      minLength: 1,
      maxLength: 45,
      size: 'max',
    });
    const property = fc.asyncProperty(wishes, fc.boolean(), async (list, merge) => {
      const rows = list.map((roles, n) => `Guest ${n},${roles},Japan`);
      const { cast } = await preview(['Name,1st choice,2nd choice,Role to avoid,Team to avoid', ...rows], [], merge);
      for (const role of ROLES) {
        const asking = [...list.keys()].filter((n) => list[n][0] === role);
        const seats = count(places, (place) => place.role === role && place.team.name !== 'Japan');
        expect(count(asking, (n) => rolesOf(cast[n]).includes(role))).toBe(Math.min(seats, asking.length));
      }
      for (const [n, member] of cast.entries()) expect(rolesOf(member)).not.toContain(list[n][2]);
      expect(cast.map(teamOf)).not.toContain('Japan');
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('those who are to be kept apart are', async () => {
    const { cast } = await preview([
      'Name,Preferred team,Anyone you would rather not be with?',
      'Ida,UK,Tom',
      'Tom,UK,',
    ]);
    expect(cast.map(teamOf).map((team) => team === 'United Kingdom')).toEqual([true, false]);
  });
});

describe('a second list', () => {
  test('with spare roles open, dropouts and newcomers move nobody, in any order', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 5, max: 50 }),
      fc.nat(4),
      fc.nat(6),
      async (size, gone, come) => {
        const row = (name) => `${name},${ROLES[name.slice(-1) % 3]}`;
        const people = await after(['Name,Preferred role', ...guests(size).map(row)]);
        const rows = [...guests(size).slice(gone), ...guests(come, 100)].reverse().map(row);
        const second = await preview(['Name,Preferred role', ...rows], people);
        const news = guests(come, 100).map((name) => `new ${name}`);
        expect(changed(second).sort()).toEqual([...guests(gone).map((name) => `dropped ${name}`), ...news]);
        expect(second.reprint).toHaveLength(come);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test.each([8, 20, 40])(
    'with spare roles merged among %i, a dropout or a newcomer changes one teammate at most',
    async (size) => {
      const people = await after(guests(size), true);
      const moved = async (rows) => count((await preview(rows, people, true)).changes, ({ kind }) => kind === 'moved');
      expect(await moved(guests(size))).toBe(0);
      expect(await moved(guests(size).slice(1))).toBe(size === 8 ? 0 : 1);
      expect(await moved(guests(size + 1))).toBe(1);
      expect(await moved(guests(size + 1).slice(1))).toBe(0);
    },
  );

  test('someone who is given another’s seat moves only that one, and both need badges', async () => {
    const people = await after(guests(40));
    const { team, role } = places[people[7].seats[0]];
    const second = await preview(['Name,Team,Role', ...guests(40), `Ida,${team.name},${role}`], people);
    expect(changed(second)).toEqual(['moved Guest 7', 'new Ida']);
    expect(second.changes[0].from).toEqual(second.changes[1].to);
    expect(second.reprint.toSorted()).toEqual(second.changes.map(({ to }) => to[0]).sort());
  });

  test('a pair who come to a nearly full table move one person', async () => {
    const people = await after(guests(56));
    const staying = people.filter(({ seats }) => seats[0] !== 5 && seats[0] !== 50).map(({ name }) => name);
    const second = await preview(['Name,Group', ...staying, 'Ida,x', 'Tom,x'], people);
    expect(count(second.changes, ({ kind }) => kind === 'moved')).toBe(1);
  });

  test('a changed wish is heard', async () => {
    const people = await after(['Name,Preferred role', 'Ida,spy', 'Tom,lobbyist']);
    const second = await preview(['Name,Preferred role', 'Ida,general', 'Tom,lobbyist'], people);
    expect([changed(second), rolesOf(second.cast[0])]).toEqual([['moved Ida'], ['Military Commander']]);
  });

  test('people are known by their listed names, namesakes by their teams, and exact spelling comes first', async () => {
    const people = [
      expected(1, 'Ada', [0]),
      expected(2, 'Ada 2', [4], { listedAs: 'Ada' }),
      expected(3, 'Captain', [8], { listedAs: 'Zoë' }),
      expected(4, 'Ian', [12]),
      expected(5, 'lan', [13]),
    ];
    const ids = async (...rows) => (await preview(['Name,Team', ...rows], people)).cast.map(({ person }) => person);
    expect(await ids(`Ada,${places[4].team.name}`, 'ZOE\u0308', 'lan', 'Ian')).toEqual([2, 3, 5, 4]);
    expect(await ids('Ada 2', 'Ada', 'Captain')).toEqual([2, 1, 3]);
    expect(await ids('Ada', 'Ada', 'Ada')).toEqual([1, 2, undefined]);
  });

  test('a name that is spelt anew needs a badge, unless the table calls them something else', async () => {
    const people = [expected(1, 'ida rowe', [0]), expected(2, 'Captain', [4], { listedAs: 'tom' })];
    const second = await preview(['Ida Rowe', 'Tom'], people);
    expect([changed(second), second.reprint]).toEqual([['renamed Ida Rowe'], [0]]);
  });

  test('those who have checked in or have no seat stay as they are, and a friend joins the one who is here', async () => {
    const table = places.filter(({ team }) => team.name !== 'Australia');
    const people = [expected(1, 'Ida', [9], { attends: 'device' }), expected(2, 'Tom', []), expected(3, 'Una', [])];
    const second = await preview(['Name,Team,Friends', 'Ida,USA,', 'Tom,Australia,', 'Vic,,Ida'], people, false, table);
    expect(second.cast[1]).toEqual({ name: 'Tom', seats: [], placed: false, person: 2 });
    expect([changed(second), teamOf(second.cast[0])]).toEqual([['new Vic', 'dropped Una'], places[9].team.name]);
  });
});
