import { describe, expect, test } from 'vitest';
import { copy } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { fly } from '../../bots/testing.ts';
import { MEMORIES } from '../../migrations/memories.ts';
import { namesOn } from '../../public/names.ts';
import { change, hall, playable, standing } from '../../testing.ts';
import { allied, attack, brink, pulse, theatre } from '../map/testing.ts';
import { deskOf, dig, expose, reply, withPress, write } from '../press/testing.ts';
import { termsOf } from '../trade/public/terms.ts';
import { DEEDS } from './public/deeds.ts';
import { describeMemory } from './public/describe.ts';
import { MOST_MEMORIES, withSighting } from './public/memories.ts';
import { opinionOf } from './public/opinions.ts';
import { EVEN_TRAITS, TEMPERAMENT_IDS, TEMPERAMENTS } from './public/temperaments.ts';
import { deal, deedsOf, lie, mindOf, promiseContract } from './testing.ts';

const trust = (game, team, other) => mindOf(game, team).trust(other);
const cheated = (options = {}) => lie(hall(options), 'uk', 'cube').until('play');
const denounce = (game, accuser = 'cube', team = 'uk') => game.do(accuser, { type: 'denounce', team });

describe('promises', () => {
  test.each(TEMPERAMENT_IDS)('a stranger is trusted and a liar is not, whatever went before: the %s', (id) => {
    const game = hall();
    for (const team of ['cube', 'star']) game.state.offices[team].temperament.id = id;
    expect(Math.abs(trust(game, 'cube', 'uk') - 0.75)).toBeLessThan(0.1);
    const before = trust(game, 'cube', 'uk');
    for (const round of [2, 3, 4]) promiseContract(game, 'uk', 'cube').until('planning', round);
    expect(trust(game, 'cube', 'uk')).toBeGreaterThan(before);

    denounce(lie(game, 'uk', 'cube').until('play')).until('planning', 5);
    expect(Math.max(trust(game, 'cube', 'uk'), trust(game, 'star', 'uk'))).toBeLessThan(0.1);
    const grudge = mindOf(game, 'cube').grudge('uk');
    expect(describeMemory(grudge, namesOn(game.board, game.content))).toBe(
      'the United Kingdom broke a promise to us in round 4',
    );
  });

  test('three rounds of contracts delivered earn trust back, and waiting does not', () => {
    const [amending, waiting] = [cheated(), cheated().until('planning', 5)];
    for (const round of [2, 3, 4]) promiseContract(amending.until('planning', round), 'uk', 'cube');
    expect(trust(amending.until('planning', 5), 'cube', 'uk')).toBeGreaterThan(0.6);
    expect(trust(waiting, 'cube', 'uk')).toBeLessThan(0.2);
  });

  test('a promise kept beside a broken one counts for nothing, whichever is judged first', () => {
    const trusts = [
      ['military', 'diplomacy'],
      ['diplomacy', 'military'],
    ].map((areas) => {
      const game = deal(
        hall(),
        'uk',
        'cube',
        termsOf(
          {},
          areas.map((area) => ({ type: 'contract', area })),
        ),
      );
      game.plan('uk', { contracts: { military: 'cube', diplomacy: 'star', government: 'star', espionage: 'star' } });
      return trust(game.until('planning', 2), 'cube', 'uk');
    });
    expect(trusts).toEqual(Array(2).fill(trust(cheated().until('planning', 2), 'cube', 'uk')));
  });

  test('a heap of promises kept in a round proves no more than one', () => {
    const kept = (times) =>
      range(times).reduce((all) => withSighting(all, { team: 'uk', deed: 'kept-promise', weight: 0.25 }, 1), []);
    expect(opinionOf(kept(20), 2, EVEN_TRAITS)).toEqual(opinionOf(kept(1), 2, EVEN_TRAITS));
  });

  test('gifts buy goodwill by their size, and neither they nor votes that nobody paid for buy trust', () => {
    const after = (capital) => {
      const game = cheated().affect([change('capital', 'uk', 9)]);
      game.until('play', 2).affect([{ type: 'table', resolution: 'test-ban' }]);
      const motion = game.board.council.motions.at(-1).id;
      if (capital > 0) {
        deal(game, 'uk', 'cube', termsOf({ capital }, [{ type: 'vote', motion }]));
        game.do('uk', { type: 'vote', from: null, to: motion, cards: 1 });
      }
      return mindOf(game.until('planning', 3), 'cube');
    };
    const [none, token, handsome] = [0, 1, 6].map(after);
    expect([token.trust('uk'), handsome.trust('uk')]).toEqual([none.trust('uk'), none.trust('uk')]);
    const gain = (mind) => mind.goodwill('uk') - none.goodwill('uk');
    expect(gain(handsome) / gain(token)).toBeCloseTo(6, 0);
  });

  test.each([
    [true, []],
    [false, ['broke-promise']],
  ])('a vote that was never cast is a lie unless the motion passed anyway: %s', (passes, deeds) => {
    const game = hall({ phase: 'play' }).affect([{ type: 'table', resolution: 'sahel-famine' }]);
    const [{ id: motion, short }] = game.open('eu', 'council').ask.motions;
    deal(game, 'uk', 'cube', termsOf({}, [{ type: 'vote', motion }]), termsOf({ capital: 1 }));
    if (passes)
      game.set(standing('eu', 'votes'), short).do('eu', { type: 'vote', from: null, to: motion, cards: short });
    expect(deedsOf(game.until('planning', 2), 'cube', 'uk')).toEqual(deeds);
  });
});

describe('denouncing', () => {
  test('only the victim knows of a lie until it tells, which it may do once', () => {
    const game = cheated();
    expect(deedsOf(game, 'star', 'uk')).toEqual([]);
    expect(() => denounce(game, 'star')).toThrow('lately broken to you');
    expect(() => denounce(game, 'cube', 'eu')).toThrow('lately broken to you');
    expect(() => denounce(game, 'cube', 'nobody')).toThrow('lately broken to you');
    expect(denounce(game).told('denounced')).toMatchObject([{ accuser: 'cube', team: 'uk', when: 1 }]);
    expect([deedsOf(game, 'star', 'uk'), deedsOf(game, 'uk', 'cube')]).toEqual([['denounced'], ['denounced-us']]);
    expect(() => denounce(game)).toThrow('once');
  });

  test('a lie keeps for the next round and no longer, and a fresh one can be denounced afresh', () => {
    expect(() => denounce(cheated().until('planning', 3))).toThrow('lately');
    const game = denounce(cheated().until('planning', 2));
    denounce(lie(game, 'uk', 'cube').until('play'));
    expect(game.told('denounced').map(({ when }) => when)).toEqual([1, 2]);
  });

  test('of seven autopilots that were sold one contract, one tells the world, and all eight distrust the seller', () => {
    const game = hall();
    const { corporations } = game.board;
    for (const team of corporations) lie(game, 'uk', team);
    fly(game.until('play'), { teams: corporations, types: ['desk'] });
    expect(game.told('denounced')).toHaveLength(1);
    game.until('planning', 2);
    expect(corporations.filter((team) => trust(game, team, 'uk') >= 0.1)).toEqual([]);
  });

  test('an autopilot leaves it to a person on its team', () => {
    const game = cheated();
    fly(game, { teams: ['cube'], types: ['desk'], people: [game.seat('cube')] });
    expect(game.told('denounced')).toEqual([]);
  });
});

describe('deeds', () => {
  test('an attack is resented by its victim, less by an ally, and not by a bystander', () => {
    const game = allied(theatre(), 'russia', 'china');
    for (const nation of ['eu', 'russia']) game.place(nation, 'army', 'ukraine', 1);
    pulse(game, { eu: attack('ukraine', 'russia') });
    const teams = ['russia', 'china', 'uk'];
    expect(teams.map((team) => deedsOf(game, team, 'eu'))).toEqual([['attacked'], ['attacked-ally'], []]);
    for (const team of teams) game.state.offices[team].temperament.id = 'sceptic';
    const [victim, ally, bystander] = teams.map((team) => mindOf(game, team));
    for (const measure of ['trust', 'goodwill', 'regard']) {
      expect(victim[measure]('eu')).toBeLessThan(ally[measure]('eu'));
      expect(ally[measure]('eu')).toBeLessThan(bystander[measure]('eu'));
    }
    expect([ally, bystander].map(({ concerns }) => concerns.includes('eu'))).toEqual([true, false]);
    expect(mindOf(game, 'eu').mayApproach('russia')).toBe(true);
  });

  test('a hawk nurses a grudge that an idealist has let go', () => {
    const memories = withSighting([], { team: 'eu', deed: 'attacked' }, 1);
    const grudges = [TEMPERAMENTS.hawk, TEMPERAMENTS.idealist].map(
      ({ traits }) => opinionOf(memories, 4, traits).grudge,
    );
    expect(grudges).toEqual([memories[0], undefined]);
  });

  test('a warhead is remembered by all, and most by the nation under it', () => {
    const game = pulse(brink(['england']), { russia: { strikes: ['england'] } }).do('russia', {
      type: 'launch',
      confirm: true,
    });
    expect(['uk', 'cube'].map((team) => deedsOf(game, team, 'russia'))).toEqual([
      ['aimed-at-us', 'struck-us'],
      ['aimed', 'struck'],
    ]);
  });

  test('an attack that breaks a pledge of peace is a lie too, and is remembered in the order in which it was told', () => {
    const game = deal(theatre(), 'eu', 'russia', termsOf({}, [{ type: 'peace' }]));
    for (const nation of ['eu', 'russia']) game.place(nation, 'army', 'ukraine', 1);
    pulse(game, { eu: attack('ukraine', 'russia') });
    expect(deedsOf(game, 'russia', 'eu')).toEqual(['attacked', 'broke-promise']);
  });

  test('a pact is remembered, and so is who left it', () => {
    const game = allied(hall(), 'uk', 'eu').do('eu', { type: 'pact', step: 'end', nation: 'uk' });
    expect([deedsOf(game, 'uk', 'eu'), deedsOf(game, 'eu', 'uk')]).toEqual([['allied', 'left-pact'], ['allied']]);
  });

  test.each([
    ['sanction-nation', ['voted-against']],
    ['arms-embargo', ['voted-against']],
    ['reconstruction', ['voted-for']],
    ['mandate', ['voted-for']],
  ])('the nation that %s names remembers who passed it', (resolution, deeds) => {
    const game = hall({ phase: 'play' }).do('china', { type: 'propose', resolution, targets: { nation: 'uk' } });
    const { id, short } = game.open('eu', 'council').ask.motions.at(-1);
    game.set(standing('eu', 'votes'), short).do('eu', { type: 'vote', from: null, to: id, cards: short });
    expect(['uk', 'china', 'russia'].map((team) => deedsOf(game, team, 'eu'))).toEqual([deeds, ['voted-for'], []]);
  });

  test.each([
    [-1, 'harmed'],
    [1, 'favoured'],
  ])('a card that changes a nation’s stability by %i', (amount, deed) => {
    const edit = (scenario) =>
      scenario.events.push(playable('rumour', [change('stability', '$nation', amount)], { targets: ['nation'] }));
    const game = hall({ edit, phase: 'play' }).affect([{ type: 'card', who: 'cube', card: 'rumour' }]);
    game.do('cube', { type: 'play-card', card: 'rumour', targets: { nation: 'uk' } });
    expect([deedsOf(game, 'uk', 'cube'), deedsOf(game, 'eu', 'cube')]).toEqual([[deed], []]);
  });

  test('as Play ends, everyone sees who has carried the crisis and who has shirked it', () => {
    const game = hall().until('play', 4);
    for (const self of game.board.nations.filter((nation) => nation !== 'uk')) {
      game.affect([{ type: 'aid', front: 'planning', amount: self === 'eu' ? 6 : 2 }], { self });
    }
    game.until('planning', 5);
    expect(['uk', 'eu', 'china', 'star'].map((team) => deedsOf(game, 'cube', team))).toEqual([
      ['shirked'],
      ['helped'],
      [],
      [],
    ]);
  });

  test('a spy is remembered once traced, and tracing it again adds nothing', () => {
    const game = hall().plan('eu', { espionage: 2, target: 'uk' }).until('play');
    expect(deedsOf(game, 'uk', 'eu')).toEqual([]);
    for (const _ of range(2)) game.affect([{ type: 'reveal', secret: 'spies', who: 'uk' }], { self: 'uk' });
    expect(game.team('uk').memories).toMatchObject([{ team: 'eu', deed: 'spied', times: 1 }]);
  });
});

describe('the press', () => {
  /** The first paper prints this secret of the United Kingdom's in a round. */
  function printed(game, round, secret) {
    dig(game.until('planning', round), 'uk').until('play');
    game.state.newsrooms.desks[0].leaks[deskOf(game).leaks.length - 1].secret = { team: 'uk', round, ...secret };
    return expose(game);
  }
  const LIE = { kind: 'promise', to: 'cube', pledge: { type: 'contract', area: 'military' } };
  const SPYING = { kind: 'spying', on: 'eu', operation: null, amount: 1 };

  test('an exposed lie is as good as proof, and an article is nothing', () => {
    const game = write(withPress(), 'The United Kingdom breaks every promise');
    expect(game.team('star').memories).toEqual([]);
    expect(trust(printed(game, 1, LIE).until('planning', 2), 'star', 'uk')).toBeLessThan(0.1);
  });

  test('a denial that is proved false costs more trust than owning up', () => {
    const [denied, owned] = ['deny', 'own-up'].map((stance) =>
      printed(reply(printed(withPress(), 1, SPYING), 'uk', stance), 2, { ...SPYING, amount: 2 }),
    );
    expect([deedsOf(denied, 'star', 'uk'), deedsOf(owned, 'eu', 'uk')]).toEqual([
      ['exposed', 'false-denial'],
      ['exposed-spy'],
    ]);
    expect(trust(denied, 'star', 'uk')).toBeLessThan(trust(owned, 'star', 'uk') / 2);
  });

  test('an exposé that a facilitator pulls is forgotten, and another stands', () => {
    const game = printed(reply(printed(withPress({ facilitator: 'human' }), 1, SPYING), 'uk', 'own-up'), 2, LIE);
    expect(deedsOf(game, 'star', 'uk')).toEqual(['exposed', 'exposed-liar']);
    expect(deedsOf(game.rule({ type: 'pull', story: 1 }), 'star', 'uk')).toEqual(['exposed']);
  });
});

describe('keeping memories', () => {
  const memoriesIn = (state) => Object.values(state.offices).map(({ memories }) => memories);

  test('a facilitator’s preview makes none, and a correction changes none', () => {
    const game = lie(hall({ facilitator: 'human' }), 'uk', 'cube').until('sheets');
    expect(game.open('facilitator', 'publish').ask.preview.map(({ type }) => type)).toContain('promise');
    expect(memoriesIn(game.state).flat()).toEqual([]);

    deal(game.until('play'), 'star', 'uk', termsOf({ capital: 4 }));
    const before = copy(memoriesIn(game.state));
    const { account, before: was, after, cause } = game.told('ledger', 'uk').at(-1);
    game.rule({ type: 'correct', entry: { account, before: was, after, cause }, amount: 3 });
    expect(memoriesIn(game.state)).toEqual(before);
  });

  test('they are bounded, and a flood of trifles does not wash out a lie', () => {
    let memories = withSighting([], { team: 'uk', deed: 'broke-promise' }, 1);
    const trifles = Object.keys(DEEDS).filter((deed) => Math.abs(DEEDS[deed].trust) < 1);
    for (const team of range(15))
      for (const deed of trifles) memories = withSighting(memories, { team: `${team}`, deed }, 3);
    expect([memories.length, memories[0].deed]).toEqual([MOST_MEMORIES, 'broke-promise']);
  });

  test('an old match recalls the promises that had been judged in it', () => {
    const game = promiseContract(cheated().until('planning', 2), 'uk', 'cube').until('play');
    const old = copy(game.state);
    for (const office of Object.values(old.offices)) {
      delete office.memories;
      delete office.temperament.id;
    }
    const { offices } = MEMORIES.state(old);
    expect(offices.cube.memories).toMatchObject([
      { team: 'uk', deed: 'broke-promise', round: 1 },
      { team: 'uk', deed: 'kept-promise', round: 2 },
    ]);
    expect([offices.star.memories, TEMPERAMENT_IDS.includes(offices.star.temperament.id)]).toEqual([[], true]);
  });
});
