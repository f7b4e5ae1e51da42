import { describe, expect, test } from 'vitest';
import { influence } from '../../testing.ts';
import { noOrders } from './public/orders.ts';
import { allied, attack, march, military, pulse, theatre } from './testing.ts';

describe('pulses', () => {
  test('orders are sealed until all are in, and a round has two pulses from one budget', () => {
    const game = theatre();
    const army = game.place('eu', 'army', 'iberia');
    game.order('eu', march(army, 'western-europe'));
    expect([game.unit(army).region, game.board.map.waiting.includes('eu')]).toEqual(['iberia', false]);
    game.timeOut('uk', 'orders');
    expect([game.unit(army).region, game.board.map.pulse]).toEqual(['western-europe', 2]);
    pulse(game, { eu: march(army, 'central-europe') });
    expect([military(game, 'eu'), game.board.map.pulse, game.open('eu', 'orders')]).toEqual([18, 0, undefined]);
  });

  test('when Play ends, the orders already given are carried out', () => {
    const game = theatre();
    const army = game.place('eu', 'army', 'iberia');
    game.order('eu', march(army, 'western-europe')).until('planning', 2);
    expect([game.unit(army).region, game.told('pulse').length]).toEqual(['western-europe', 1]);
  });

  test('a late order reaches neither the next pulse nor the next round', () => {
    const game = theatre();
    const { id, actor } = game.open('eu', 'orders');
    const late = () => game.act(actor, { type: 'orders', orders: noOrders() }, id);
    game.timeOut('eu', 'orders');
    expect(late).toThrow('not open to you');
    game.until('play', 2);
    expect(late).toThrow('not open to you');
    expect([game.team('eu').nation.orders, game.board.map.waiting.length]).toEqual([null, 8]);
  });

  test('the order in which commanders submit never changes the result', () => {
    const after = (nations) => {
      const game = theatre();
      const orders = {};
      for (const [nation, enemy] of [
        ['eu', 'russia'],
        ['russia', 'uk'],
        ['uk', 'garrison'],
        ['usa', 'eu'],
      ]) {
        game.place(nation, 'army', 'ukraine', 2);
        orders[nation] = { ...march(game.place(nation, 'army', 'belarus', 1), 'ukraine'), ...attack('ukraine', enemy) };
      }
      for (const nation of nations(game.board.nations)) game.order(nation, orders[nation] ?? {});
      return { state: game.state, news: game.events() };
    };
    const first = after((nations) => nations);
    expect(first.news.filter(({ type }) => type === 'battle').length).toBeGreaterThan(1);
    expect(after((nations) => nations.toReversed())).toEqual(first);
  });
});

describe('movement', () => {
  test('it costs 1 a region and 3 for a rugged one', () => {
    const game = theatre();
    pulse(game, { eu: march(game.place('eu', 'army', 'egypt'), 'sahara', 'nigeria') });
    expect(military(game, 'eu')).toBe(16);
  });

  test.each([
    ['army', 'iberia', ['western-europe', 'central-europe', 'nordics'], 'can move 2 regions'],
    ['cruiser', 'baltic-sea', ['north-sea', 'north-atlantic', 'mediterranean', 'red-sea'], 'can move 3 regions'],
    ['army', 'iberia', ['mediterranean'], 'cannot go'],
    ['cruiser', 'north-sea', ['england'], 'cannot go'],
    ['army', 'england', ['norway'], 'cannot go'],
    ['army', 'england', ['narnia'], 'no such region'],
  ])('a %s in %s cannot go by %j', (kind, region, path, reason) => {
    const game = theatre();
    expect(() => game.order('eu', march(game.place('eu', kind, region), ...path))).toThrow(reason);
  });

  test('nobody orders another’s unit, or spends more than they have', () => {
    const game = theatre();
    const army = game.place('eu', 'army', 'iberia');
    expect(() => game.order('uk', march(army, 'western-europe'))).toThrow('not yours');
    game.set({ type: 'budget', team: 'eu', field: 'military' }, 0);
    expect(() => game.order('eu', march(army, 'western-europe'))).toThrow('cost 1 Military, and you have 0');
  });

  test('a ship bridges its sea for its own and allied armies, and no others', () => {
    const game = allied(theatre(), 'uk', 'eu');
    game.place('uk', 'cruiser', 'north-sea');
    const [own, ally, stranger] = ['uk', 'eu', 'usa'].map((nation) => game.place(nation, 'army', 'england'));
    expect(() => game.order('usa', march(stranger, 'norway'))).toThrow('cannot go');
    pulse(game, { uk: march(own, 'norway'), eu: march(ally, 'norway', 'nordics') });
    expect([game.unit(own).region, game.unit(ally).region]).toEqual(['norway', 'nordics']);
    expect(game.told('moved').map(({ by }) => by)).toEqual(['bridge', 'bridge']);
  });

  test('bridges never chain', () => {
    const game = theatre();
    for (const sea of ['north-sea', 'baltic-sea']) game.place('uk', 'cruiser', sea);
    const army = game.place('uk', 'army', 'england');
    expect(() => game.order('uk', march(army, 'western-russia'))).toThrow('cannot go');
    expect(() => game.order('uk', march(army, 'central-europe', 'western-russia'))).toThrow('never chain');
  });

  test('a ship ferries two armies at most, and moves 1 less for each', () => {
    const game = theatre();
    const unit = game.place('uk', 'carrier', 'north-sea');
    const armies = [0, 1, 2].map(() => game.place('uk', 'army', 'england'));
    const ferry = (embark, path, landing = null) => ({ moves: [{ unit, path, embark, landing }] });
    expect(() => game.order('uk', ferry(armies, []))).toThrow('2 armies at most');
    expect(() => game.order('uk', ferry(armies.slice(1), ['north-atlantic', 'mediterranean']))).toThrow('1 region');
    pulse(game, { uk: ferry(armies.slice(1), ['north-atlantic']) });
    expect(game.unit(armies[1])).toMatchObject({ region: 'north-atlantic', aboard: unit });
    pulse(game, { uk: ferry([], ['mediterranean'], 'egypt') });
    expect(armies.map((army) => game.unit(army).region)).toEqual(['england', 'egypt', 'egypt']);
    expect([game.unit(armies[1]).aboard, military(game, 'uk')]).toEqual([null, 20 - 1 - 1 - 2]);
  });
});

describe('power and rebuilding', () => {
  test('power costs 1 a point up to 5, stays, and is known only to its owner', () => {
    const game = theatre();
    const unit = game.place('eu', 'army', 'iberia', 1);
    expect(() => game.order('eu', { power: [{ unit, amount: 5 }] })).toThrow('5 power at most');
    expect(military(pulse(game, { eu: { power: [{ unit, amount: 4 }] } }), 'eu')).toBe(16);
    expect(game.until('planning', 2).team('eu').nation.power).toEqual({ [unit]: 5 });
    expect(game.view().public.map.units).toMatchObject([{ id: unit, seen: null }]);
    expect(game.told('ledger', 'uk').filter(({ account }) => account.type === 'power')).toEqual([]);
  });

  test('a lost unit is rebuilt at home for 4, and a carrier for 6', () => {
    const game = theatre({ facilitator: 'human' });
    const [army, carrier] = [game.place('uk', 'army', 'egypt', 3), game.place('uk', 'carrier', 'red-sea')];
    const rebuild = (region) => ({
      rebuilds: [
        { unit: army, region },
        { unit: carrier, region: 'north-sea' },
      ],
    });
    expect(() => game.order('uk', rebuild('england'))).toThrow('Only a lost unit');
    for (const unit of [army, carrier]) game.rule({ type: 'move-unit', unit, region: null });
    expect(() => game.order('uk', rebuild('egypt'))).toThrow('at home');
    pulse(game, { uk: rebuild('england') });
    expect([game.unit(army), military(game, 'uk')]).toMatchObject([{ region: 'england', power: 0 }, 10]);
  });
});

describe('bases and seas', () => {
  test('a base costs 3, in a city that the nation controls, with a unit in or beside it', () => {
    const game = theatre();
    const base = { bases: ['cairo'] };
    expect(() => game.order('uk', base)).toThrow('that you control');
    game.set(influence('uk', 'cairo'), 1);
    expect(() => game.order('uk', base)).toThrow('in or beside');
    game.place('uk', 'cruiser', 'red-sea');
    pulse(game, { uk: base });
    expect([game.board.map.bases, military(game, 'uk')]).toEqual([[{ nation: 'uk', region: 'egypt' }], 17]);
  });

  test('a base whose city is lost before the pulse resolves is not built, or paid for', () => {
    const game = theatre().set(influence('uk', 'cairo'), 1);
    game.place('uk', 'army', 'egypt');
    game
      .order('uk', { bases: ['cairo'] })
      .set(influence('eu', 'cairo'), 2)
      .timeOut('eu', 'orders');
    expect([game.board.map.bases, military(game, 'uk')]).toEqual([[], 20]);
  });

  test('a sea is controlled by the nation with the most strength there, and by nobody in a tie', () => {
    const game = theatre();
    const after = (nation, power) =>
      game.place(nation, 'cruiser', 'red-sea', power) && game.board.map.control['red-sea'];
    expect([after('uk', 1), after('eu', 0), after('eu', 0), after('eu', 0)]).toEqual(['uk', 'uk', undefined, 'eu']);
  });

  test('air power goes only to a theater with a base or a carrier, and each card once a round', () => {
    const game = theatre();
    const air = (theater, cards = 1) => ({ air: [{ theater, cards }] });
    game.place('uk', 'cruiser', 'north-sea');
    game.place('uk', 'carrier', 'red-sea');
    game.board.map.bases.push({ nation: 'uk', region: 'falklands' });
    expect(game.open('uk', 'orders').ask.air.theaters).toEqual(['south-america', 'africa']);
    expect(() => game.order('uk', air('europe'))).toThrow('no base or carrier');
    pulse(game, { uk: air('africa', 2) });
    expect(() => game.order('uk', air('africa'))).toThrow('0 air power cards');
    expect(game.until('play', 2).open('uk', 'orders').ask.air).toMatchObject({ cards: 2, placed: { africa: 0 } });
  });
});

describe('pacts', () => {
  const pact = (step, nation) => ({ type: 'pact', step, nation });
  const areAllies = (game) => !game.open('uk', 'orders').ask.enemies.includes('eu');

  test('both commanders agree to one, in public, and either can end it from the next round', () => {
    const game = theatre().do('uk', pact('offer', 'eu'));
    expect(() => game.do('uk', pact('accept', 'eu'))).toThrow('has not offered');
    expect(areAllies(game)).toBe(false);
    expect(game.do('eu', pact('accept', 'uk')).view().public.map.pacts).toMatchObject([{ status: 'allied' }]);
    expect(areAllies(game.do('eu', pact('end', 'uk')))).toBe(true);
    expect(areAllies(game.until('play', 2))).toBe(false);
  });

  test('an offer lapses with the round', () => {
    expect(theatre().do('uk', pact('offer', 'eu')).until('planning', 2).board.map.pacts).toEqual([]);
  });
});
