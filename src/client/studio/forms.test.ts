import { describe, expect, test } from 'vitest';
import { LONG_DUSK } from '../../../test/support/worlds.ts';
import { range } from '../../engine/lists.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { TERMS } from '../../games/crisis-unknown/public/glossary.ts';
import { RENAMEABLE } from '../../games/crisis-unknown/public/say.ts';
import { plainStudio } from '../../games/crisis-unknown/ui/studio/hints.ts';
import { worldOf } from '../../games/crisis-unknown/world.testing.ts';
import { games } from '../../games/index.ts';
import { studioForm } from '../../organiser/studio.ts';
import { mended, withCopy, withEdit, withNewItem } from './blanks.ts';
import { cutAt, passagesIn, withReplaced } from './find.ts';
import { Guide } from './guide.ts';
import { removalOf, withIdFromName } from './references.ts';
import { partsOf, patternOf, valueAt, withValue } from './shape.ts';

const guideTo = (id) => new Guide(id, studioForm(id), id === crisisUnknown.id ? plainStudio : undefined);
const guide = guideTo(crisisUnknown.id);
const { content: house } = crisisUnknown;
const template = crisisUnknown.template();

const problemsIn = (content, game = crisisUnknown) =>
  game.schemas.content.safeParse(content).error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) ??
  [];
const pathTo = (content, list, id) => [list, content[list].findIndex((item) => item.id === id)];
const mentionsOf = (content, id) => JSON.stringify(content).split(`"${id}"`).length - 1;

/** Every field that a form would show. */
function* spotsIn(own, content, path = []) {
  const spot = own.spot(content, path);
  yield spot;
  const steps = Array.isArray(spot.value)
    ? [...spot.value.keys()]
    : partsOf(spot.shape, spot.value).map(({ key }) => key);
  for (const step of spot.value === undefined ? [] : steps) yield* spotsIn(own, content, [...path, step]);
}

describe.each(games)('$id', ({ id, content }) => {
  const own = guideTo(id);

  test('every field has a control, and words that show no code', () => {
    const spots = new Map([...spotsIn(own, content)].map((spot) => [patternOf(spot.path), spot]));
    expect([...spots].filter(([, { shape }]) => shape.kind === 'other').map(([pattern]) => pattern)).toEqual([]);
    const words = [...spots.values()]
      .filter((spot) => spot.path.length > 0 && !own.isHidden(content, spot))
      .flatMap(({ path }) => [
        own.label(content, path),
        own.help(content, path),
        ...(own.choices(content, path) ?? []).map(([, name]) => name),
      ]);
    expect(words.filter((word) => /\$[a-z]|\w\(|\b[a-z]+[A-Z]|\bids?\b|undefined|\[object/.test(word))).toEqual([]);
  });

  test('sound content is left as it is by mending', () => {
    const lost = [];
    expect(mended(own.shape, content, (path) => lost.push(path))).toEqual(JSON.parse(JSON.stringify(content)));
    expect(lost).toEqual([]);
  });
});

test('the forms of a world with its own words have none of the rulebook’s', () => {
  const world = { ...house, words: worldOf(2, 2).words };
  const spots = new Map([...spotsIn(guide, world)].map((spot) => [patternOf(spot.path), spot]));
  const stale = [...spots]
    .filter(([, spot]) => spot.path.length > 0 && spot.path[0] !== 'words' && !guide.isHidden(world, spot))
    .map(([pattern, { path }]) => [pattern, `${guide.label(world, path)}: ${guide.help(world, path)}`])
    .filter(([, words]) => new RegExp(RENAMEABLE).test(words));
  expect(stale.map((found) => found.join(' '))).toEqual([]);
});

test('a clock that is a bare number says what its numbers mean', () => {
  const { id, content } = games.find((game) => game.id === 'global-crisis');
  const own = guideTo(id);
  const { key } = own.form.settings.find(({ label }) => label === 'Turn clock');
  expect(own.help(content, key.split('.'))).toMatch(/ 0 is “Off”, and 30 is “30 s”\.$/);
});

test('the second world says “city”, as its screens do', () => {
  const passages = passagesIn(guide, LONG_DUSK).map(({ text }) => text);
  expect(passages).toContain('The Long Dusk');
  expect(passages.filter((text) => /\btowns?\b/i.test(text))).toEqual([]);
});

describe('what follows an edit', () => {
  const typed = (content, path, text) =>
    range(text.length + 1).reduce((sofar, length) => withEdit(guide, sofar, path, text.slice(0, length)), content);

  test.each([
    ['nation', 'colony', 'colonies'],
    ['corporation', 'Guild', 'Guilds'],
    ['lobbyist', 'Boss', 'Bosses'],
    ['head-of-government', 'Keeper of the Dome', 'Keepers of the Dome'],
    ['support', 'Oxygen', 'Oxygen'],
  ])('the plural of a %s that is called %s is %s', (term, one, many) => {
    expect(typed(house, ['words', term, 'one'], one).words[term]).toEqual({ one, many });
  });

  test('every plural of the rulebook’s follows, and one that was typed stays', () => {
    for (const term of TERMS) expect(typed(house, ['words', term, 'one'], 'Zed').words[term].many).toMatch(/^Zeds?$/);
    const own = typed(house, ['words', 'nation', 'many'], 'folk');
    expect(typed(own, ['words', 'nation', 'one'], 'people').words.nation.many).toBe('folk');
  });

  test.each([
    ['Tharsis Union', 'TU'],
    ['The Élysium', 'EL'],
    ['Upper Kasei', 'UP'],
  ])('a nation that becomes %s has the letters %s, which no other has', (name, code) => {
    expect(typed(house, ['nations', 0, 'name'], name).nations[0].code).toBe(code);
  });

  test('letters stay if they were typed, or if it is not the name that changes', () => {
    const own = typed(house, ['nations', 0, 'code'], 'XQ');
    expect(typed(own, ['nations', 0, 'name'], 'Tharsis').nations[0].code).toBe('XQ');
    expect(typed(house, ['nations', 1, 'background'], 'Red.').nations[1].code).toBe('CN');
  });
});

describe('find and replace', () => {
  test.each([
    ['Japan, and Japan’s Japanese', 'Japan', ['', 'Japan', ', and ', 'Japan', '’s Japanese']],
    ['Places in {places}', 'places', ['', 'Places', ' in {places}']],
    ['Let us pay the US $5 (or so)', '$5 (or', ['Let us pay the US ', '$5 (or', ' so)']],
    ['Let us go', 'US', ['Let us go']],
    ['去火星吧', '火星', ['去', '火星', '吧']],
  ])('“%s” is cut at “%s”', (text, words, pieces) => {
    expect(cutAt(text, words)).toEqual(pieces);
  });

  test('a name is replaced in every story, takes its id along, and breaks nothing', () => {
    const after = withReplaced(guide, house, 'Japan', 'Hellas $&');
    expect(JSON.stringify({ ...after, regions: [] })).not.toMatch(/\bJapan\b/);
    expect(after.nations[3]).toMatchObject({ id: expect.stringMatching(/^hellas/), name: 'Hellas $&' });
    expect(problemsIn(after)).toEqual([]);
  });
});

test('mending empties what is wrong, fills in defaults, and tells what it leaves out', () => {
  const { initiatives, ...old } = template;
  const broken = { ...old, rounds: 'many', title: 7, marks: 'none', colour: 'red', events: [null] };
  const lost = [];
  const whole = mended(guide.shape, broken, (path) => lost.push(path.join('.')));
  expect(whole).toMatchObject({
    rounds: null,
    title: '7',
    marks: [],
    initiatives,
    events: [{ title: '', effects: [] }],
  });
  expect(lost.sort()).toEqual(['colour', 'marks', 'rounds']);
});

describe('renaming', () => {
  const renamed = (content, item, name) => {
    const key = 'name' in valueAt(content, item) ? 'name' : 'title';
    return withIdFromName(guide, withValue(content, [...item, key], name), item);
  };

  test('a team takes its new id everywhere', () => {
    const after = renamed(house, pathTo(house, 'nations', 'usa'), 'Tharsis Cóllective');
    expect([mentionsOf(after, 'usa'), mentionsOf(after, 'tharsis-collective')]).toEqual([0, mentionsOf(house, 'usa')]);
    expect(problemsIn(after)).toEqual([]);
  });

  test.each([
    ['the house scenario', house],
    ['the second world', crisisUnknown.schemas.content.parse(LONG_DUSK)],
  ])('%s stays sound when some of everything is renamed', (_, content) => {
    const lists = Object.keys(content).filter((key) => content[key]?.[0]?.name ?? content[key]?.[0]?.title);
    const items = lists.flatMap((list) => [0, content[list].length - 1].map((index) => [list, index]));
    const after = items.reduce((sofar, item) => renamed(sofar, item, 'Same name'), content);
    expect(items.filter((item) => !valueAt(after, item).id.startsWith('same-name'))).toEqual([]);
    expect(problemsIn(after)).toEqual([]);
  });

  test('a market and a theater that share an id are told apart', () => {
    const after = renamed(house, pathTo(house, 'markets', 'europe'), 'Old Exchange');
    expect(after.regions).toEqual(house.regions);
    expect(problemsIn(after)).toEqual([]);
  });

  test.each([
    ['Rebels', 'rebels-2'],
    ['Constructor', 'constructor-2'],
    ['Eastmark', 'eastmark-2'],
    ['火星', 'westmark'],
  ])('the name %s gives the id %s', (name, id) => {
    expect(renamed(template, ['nations', 0], name).nations[0].id).toBe(id);
  });
});

describe('removing', () => {
  const trails = (content, paths) => [...new Set(paths.map((path) => guide.trail(content, path)))];

  test('a region takes its city, leaves its neighbours, and says so', () => {
    const { content, going, trimmed, emptied } = removalOf(guide, template, pathTo(template, 'regions', 'lowlands'));
    expect(trails(template, going)).toEqual(['Cities › Millford']);
    expect(trails(template, trimmed)).toEqual(
      ['West Shore', 'Marshes', 'Inner Sea'].map((name) => `Regions › ${name} › Neighbours`),
    );
    expect([emptied, mentionsOf(content, 'lowlands'), problemsIn(content)]).toEqual([[], 0, []]);
  });

  test('a nation outlasts its only homeland, and is marked as needing another', () => {
    const { content, emptied } = removalOf(guide, template, pathTo(template, 'regions', 'west-shore'));
    expect(content.nations[0]).toMatchObject({ name: 'Westmark', homeland: [] });
    expect(emptied.map(patternOf).sort()).toEqual(['nations.*.homeland', 'nations.*.start.units']);
  });

  test.each(['usa', 'china', house.corporations[0].id])('the house scenario is left with no trace of %s', (id) => {
    const item = pathTo(house, house.nations.some((nation) => nation.id === id) ? 'nations' : 'corporations', id);
    const { content, going } = removalOf(guide, house, item);
    expect(mentionsOf(content, id)).toBe(0);
    expect(going).toContainEqual(pathTo(house, 'briefs', id));
    expect(problemsIn(content).filter((problem) => /There is no|brief/.test(problem))).toEqual([]);
  });

  test('an effect that loses its limit goes, and is not left to apply to everyone', () => {
    const rule = { type: 'rule', rule: 'moveCost', amount: 1, who: 'eastmark' };
    const before = withValue(template, ['events', 0, 'effects', 1], rule);
    expect(removalOf(guide, before, ['nations', 1]).content.events).toEqual(template.events);
  });

  test('the chosen crisis gives way to the lot', () => {
    expect(removalOf(guide, { ...house, crisis: house.crises[0].id }, ['crises', 0]).content.crisis).toBe('random');
  });
});

describe('adding', () => {
  const add = (content, ...list) => withNewItem(guide, content, list);

  test('the template grows to twelve teams of each kind, with no more to do', () => {
    let content = template;
    for (let teams = 2; teams < 12; teams++) content = add(add(content, 'nations'), 'corporations');
    expect([content.nations.length, content.corporations.length, problemsIn(content)]).toEqual([12, 12, []]);
    expect(content.pool.filter(({ teams }) => teams.includes(content.nations[11].id))).toHaveLength(3);
  });

  test.each(['crises', 'events', 'storylines', 'pool', 'objectives', 'marks', 'omens'])(
    'a new one of the %s wants nothing but its story',
    (list) => {
      const content = add(template, list);
      const item = [list, template[list].length];
      const hasText = 'text' in valueAt(content, item);
      expect(problemsIn(hasText ? withValue(content, [...item, 'text'], 'It is so.') : content)).toEqual([]);
    },
  );

  test('there is room for a brief only while a team has none, and it is that team’s', () => {
    expect([guide.vacancies(template, ['briefs']), guide.vacancies(template, ['events'])]).toEqual([[], undefined]);
    const lacking = withValue(template, ['briefs', 0], undefined);
    expect(
      add(lacking, 'briefs')
        .briefs.map(({ id }) => id)
        .sort(),
    ).toEqual(template.briefs.map(({ id }) => id).sort());
  });

  test('a copy of a crisis has ids of its own, for its operations too', () => {
    const content = withCopy(guide, template, ['crises', 0]);
    expect(content.crises.map(({ title }) => title)).toEqual(['The great storm', 'The great storm 2']);
    expect(problemsIn(content)).toEqual([]);
  });

  test('a game that describes nothing to the studio still gets ids that its schema takes', () => {
    const empyrion = games.find(({ id }) => id === 'empyrion');
    const own = guideTo('empyrion');
    const content = withNewItem(own, withNewItem(own, empyrion.content, ['citizens']), ['citizens']);
    expect(content.citizens.slice(-2).map(({ id }) => id)).toEqual(['new-citizen', 'new-citizen-b']);
    expect(problemsIn(content, empyrion)).toEqual([]);
  });
});
