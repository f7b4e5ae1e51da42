import { describe, expect, test } from 'vitest';
import { inForce } from '../public/numbers.ts';
import { atLeast, budget, change, goods, hall, influence, playable, standing } from '../testing.ts';

const hand = (game, team) => game.team(team).goods.events;
const shares = (who, amount) => ({ type: 'shares', who, market: 'africa', amount });
const [UP, DOWN] = [1, -1].map((amount) => [change('stability', 'uk', amount)]);

describe('effects that change a number', () => {
  test.each([
    [change('stability', 'uk', -2), standing('uk', 'stability'), 0, -2],
    [change('support', 'uk', 3), budget('uk', 'nextSupport'), 0, 3],
    [change('base-support', 'uk', -1), standing('uk', 'baseSupport'), 12, 11],
    [change('capital', 'cube', -20), goods('cube', 'capital'), 12, 0],
    [change('votes', 'uk', 2), standing('uk', 'votes'), 0, 2],
    [change('air', 'uk', 1), standing('uk', 'air'), 2, 3],
    [change('warheads', 'uk', -5), standing('uk', 'warheads'), 2, 0],
    [{ type: 'influence', who: 'uk', city: 'oslo', amount: 2 }, influence('uk', 'oslo'), 0, 2],
    [{ type: 'garrison', city: 'oslo', amount: -1 }, { type: 'garrison', city: 'oslo' }, 3, 2],
    [shares('cube', 20), { type: 'shares', team: 'cube', market: 'africa' }, 0, 8],
    [{ type: 'market-size', market: 'africa', amount: 2 }, { type: 'market-size', market: 'africa' }, 8, 10],
    [{ type: 'backing', who: 'uk', backing: 'media' }, { type: 'backing', team: 'uk', backing: 'media' }, 0, 1],
    [{ type: 'track', storyline: 'korea', amount: 9 }, { type: 'track', storyline: 'korea' }, 0, 4],
    [{ type: 'rule', rule: 'moveCost', amount: 1 }, { type: 'rule', rule: 'moveCost', team: null, place: null }, 1, 2],
    [{ type: 'aid', front: 'map', amount: 2 }, { type: 'front', front: 'map' }, 0, 2],
    [{ type: 'threat', amount: -4 }, { type: 'threat' }, 0, -4],
  ])('$type goes through the ledger, within its limits', (effect, account, before, after) => {
    const game = hall().affect([effect]);
    expect(game.balance(account)).toBe(after);
    expect(game.told('ledger', 'facilitator').at(-1)).toMatchObject({
      account,
      before,
      after,
      cause: { text: 'Test' },
    });
  });

  test('votes gained in Planning add to the deal, and votes lost come out of it', () => {
    const { standings } = hall()
      .affect([change('votes', 'uk', 2), change('votes', 'eu', -1)])
      .until('play').board;
    expect([standings.uk.votes, standings.eu.votes]).toEqual([3, 0]);
  });

  test('power goes to each unit, and sabotage strips the strongest', () => {
    const game = hall();
    const units = [1, 4].map((power) => game.place('uk', 'army', 'england', power));
    const powers = () => units.map((unit) => game.unit(unit).power);
    expect(game.affect([change('power', 'uk', 2)]) && powers()).toEqual([3, 5]);
    expect(game.affect([{ type: 'sabotage', who: 'uk' }]) && powers()).toEqual([3, 0]);
  });

  test('a market shrinks by its empty shares, and then by its largest holder’s', () => {
    const game = hall().affect([shares('cube', 2), shares('star', 5), shares('star', -1)]);
    game.affect([{ type: 'market-size', market: 'africa', amount: -3 }]);
    expect(game.board.markets.africa).toEqual(['cube', 'cube', 'star', 'star', 'star']);
    expect(game.told('ledger').at(-2)).toMatchObject({ account: { team: 'star' }, before: 4, after: 3 });
  });

  test('a rule can change for one team, in one place, for a time', () => {
    const game = hall().affect(
      [{ type: 'rule', rule: 'shareCost', amount: 2, who: 'cube', place: '$market', rounds: 1 }],
      { market: 'gulf' },
    );
    const cost = (team, market) => inForce(game.board, 'shareCost', team, market);
    expect([cost('cube', 'gulf'), cost('star', 'gulf'), cost('cube', 'africa')]).toEqual([2, 0, 0]);
    expect([2, 3].map((round) => game.until('planning', round) && cost('cube', 'gulf'))).toEqual([2, 0]);
  });
});

describe('other effects', () => {
  test('draw, card, steal and discard move event cards', () => {
    const game = hall().affect([change('draw', 'eu', 2), { type: 'card', who: 'uk', card: 'boom' }]);
    expect([hand(game, 'eu').length, hand(game, 'uk')]).toEqual([2, ['boom']]);
    game.affect(
      [
        { type: 'steal', who: 'uk' },
        { type: 'steal', who: 'uk' },
        { type: 'discard', who: 'eu' },
      ],
      { self: 'usa' },
    );
    expect([hand(game, 'usa'), hand(game, 'uk'), hand(game, 'eu').length]).toEqual([['boom'], [], 1]);
  });

  test.each([
    ['unalign', { holder: null, occupier: 'russia', ruined: false }, 'ukraine'],
    ['liberate', { holder: 'eu', occupier: null, ruined: false }, 'western-russia'],
    ['ruin', { holder: null, occupier: null, ruined: true }, 'ukraine'],
  ])('%s, on an occupied city', (type, city, region) => {
    const game = hall().set(influence('eu', 'kyiv'), 3);
    const army = game.place('russia', 'army', 'ukraine');
    game.board.cities.kyiv.occupier = 'russia';
    game.affect([{ type, city: '$city' }], { city: 'kyiv' });
    expect([game.board.cities.kyiv, game.unit(army).region]).toMatchObject([city, region]);
  });

  test('a unit appears at home unless it is given a region, and the power of rebels is public', () => {
    const unit = (owner, kind) => ({ type: 'unit', owner, kind, power: 2 });
    const game = hall().affect([unit('$self', 'army'), unit('$self', 'cruiser'), unit('rebels', 'army')], {
      self: 'uk',
    });
    expect(game.board.map.units).toMatchObject([
      { id: 'uk:army:1', region: 'england', seen: null },
      { id: 'uk:cruiser:1', region: 'north-atlantic' },
      { id: 'rebels:army:1', region: 'england', seen: 2 },
    ]);
  });

  test('a base needs the city, and a pact makes allies at once', () => {
    const game = hall().set(influence('uk', 'oslo'), 1);
    game.affect([
      { type: 'base', who: '$nations', city: 'oslo' },
      { type: 'pact', who: 'uk', with: 'eu' },
    ]);
    expect(game.board.map).toMatchObject({
      bases: [{ nation: 'uk', region: 'norway' }],
      pacts: [{ nations: ['uk', 'eu'], status: 'allied' }],
    });
  });

  test('table brings a resolution up once, and a template only with its target', () => {
    const resolutions = [playable('ban', [], { kind: 'sanctions', threshold: 'third', targets: ['nation'] })];
    const table = [{ type: 'table', resolution: 'ban' }];
    const game = hall({ edit: (s) => Object.assign(s, { resolutions }) }).affect(table);
    game.affect([...table, ...table], { nation: 'uk' });
    expect(game.board.council.motions).toMatchObject([{ id: 'ban:uk', threshold: 'third' }]);
  });

  test('a mark is recorded once, for the world or for a city, until it is unmarked', () => {
    const mark = (type, city) => ({ type, mark: 'pato', ...(city && { city }) });
    const game = hall().affect([mark('mark'), mark('mark', 'hanoi'), mark('mark', 'hanoi'), mark('mark', 'manila')]);
    expect(game.affect([mark('unmark', 'manila')]).board.marks.map(({ city }) => city)).toEqual([null, 'hanoi']);
  });

  test('a headline is told to everyone', () => {
    expect(
      hall()
        .affect([{ type: 'headline', text: 'Extra!' }])
        .told('headline'),
    ).toMatchObject([{ text: 'Extra!' }]);
  });

  test.each([
    [29, 1],
    [30, -1],
  ])('a 30%% chance on a roll of %i', (roll, stability) => {
    const game = hall();
    game.rng('chance').int = () => roll;
    expect(game.affect([{ type: 'chance', percent: 30, effects: UP, otherwise: DOWN }]).stability('uk')).toBe(
      stability,
    );
  });

  test.each([
    [1, 1],
    [2, -1],
  ])('if it is at least round %i', (round, stability) => {
    const effect = { type: 'if', condition: atLeast(round, { type: 'round' }), effects: UP, otherwise: DOWN };
    expect(hall().affect([effect]).stability('uk')).toBe(stability);
  });

  test('a team that is not in the game, or is of the wrong kind, is passed over', () => {
    const game = hall({ players: 28 });
    const before = structuredClone(game.state);
    const track = { type: 'track', storyline: 'korea', amount: 1 };
    game.affect([change('capital', 'korea', 1), change('stability', 'cube', 1), shares('usa', 1), track]);
    expect(game.state).toEqual(before);
  });
});
