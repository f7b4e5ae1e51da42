import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { choice, wanting } from '../../bots/testing.ts';
import { crisisUnknown } from '../../game.ts';
import { inForce } from '../../public/numbers.ts';
import { INITIATIVES } from '../../scenario/initiatives.ts';
import { atLeast, change, goods, hall, influence, playable } from '../../testing.ts';
import { MOST_PROPOSALS } from './public/types.ts';

const one = (id, role, kind, effects, rest = {}) => playable(id, effects, { role, kind, phase: 'planning', ...rest });
const pay = (amount, who = '$self') => change('capital', who, -amount);
const MENUS = [
  one('drill', 'commander', 'public', [pay(1), change('stability', '$self', 1)]),
  one('parade', 'commander', 'public', [pay(3), change('stability', '$self', 5)]),
  one('borrow', 'commander', 'public', [change('support', '$self', -1)]),
  one('smear', 'intelligence', 'secret', [pay(1), change('stability', '$nation', -1)], { targets: ['nation'] }),
  one('peek', 'intelligence', 'secret', [pay(1), { type: 'reveal', secret: 'sheet', who: '$nation' }], {
    targets: ['nation'],
  }),
  one('treaty', 'head-of-government', 'accord', [pay(1), pay(2, '$nation'), change('stability', '$nation', 2)], {
    targets: ['nation'],
  }),
  one('cede', 'head-of-government', 'accord', [{ type: 'influence', who: '$self', city: '$city', amount: -2 }], {
    targets: ['nation', 'city'],
  }),
  one('growth', 'head-of-government', 'forecast', [change('stability', '$self', 1)], {
    measure: { type: 'cities', of: ['$self'] },
    rise: 1,
    otherwise: [change('stability', '$self', -2)],
  }),
];
const withMenus = (s) => Object.assign(s, { initiatives: MENUS });
/** Only the first two nations, the United States and China, have a Head of Government. */
const large = () => hall({ people: 58, press: 0, minutes: 300, edit: withMenus });
const decisionOf = (game, team, role) =>
  game.decisions().find(({ id }) => id.startsWith(`initiative/${team}:${role}/`));
const act = (game, team, role, action) => {
  game.act(game.seat(team, role), action, decisionOf(game, team, role).id);
  return game;
};
const take = (game, team, initiative, targets = {}) =>
  act(game, team, game.content.initiatives.find(({ id }) => id === initiative).role, {
    type: 'take-initiative',
    initiative,
    targets,
  });
const [SIGN, DECLINE] = [true, false].map((accept) => ({ type: 'answer-accord', accept }));

describe('an initiative', () => {
  test('is its role’s alone, once a phase, and in public', () => {
    const game = hall({ edit: withMenus });
    expect(decisionOf(game, 'uk', 'commander')).toMatchObject({
      actors: [game.seat('uk', 'commander')],
      optional: true,
    });
    take(game, 'uk', 'drill');
    expect([game.stability('uk'), game.team('uk').goods.capital, game.told('initiative').length]).toEqual([1, 1, 1]);
    expect(() => take(game, 'uk', 'borrow')).toThrow('not open to you');
    take(game, 'uk', 'peek', { nation: 'eu' });
    expect(decisionOf(game.until('play'), 'uk', 'commander')).toBeUndefined();
    expect(take(game.until('planning', 2), 'uk', 'drill').stability('uk')).toBe(2);
  });

  test('must be paid for, and aimed at another team', () => {
    const game = hall({ edit: withMenus });
    expect(() => take(game, 'uk', 'parade')).toThrow('costs 3 Capital, and your team has 2');
    expect(() => take(game, 'uk', 'smear')).toThrow('Choose a nation');
    expect(() => take(game, 'uk', 'smear', { nation: 'uk' })).toThrow('another team');
    expect(() => take(game.until('planning', 6), 'uk', 'borrow')).toThrow('not open to you');
  });

  test('that is secret shows a victim nothing but the harm', () => {
    const seen = (game) => JSON.stringify([game.view(game.seat('eu')), game.events(game.seat('eu'))]);
    const after = (team, initiative) => take(hall({ edit: withMenus }), team, initiative, { nation: 'eu' });
    expect(seen(after('uk', 'peek'))).toBe(seen(hall({ edit: withMenus })));
    expect(seen(after('uk', 'smear'))).toBe(seen(after('china', 'smear')));
    expect([after('uk', 'smear').stability('eu'), after('uk', 'peek').told('report', 'uk').length]).toEqual([-1, 1]);
  });
});

describe('an accord', () => {
  const proposed = (nation = 'china') => take(large(), 'usa', 'treaty', { nation });

  test('is answered by the peer, or by any member of a team that has none', () => {
    const actors = (game) => game.decisions().find(({ id }) => id.startsWith('accord/')).actors;
    const [toPeer, toTeam] = [proposed(), proposed('uk')];
    expect(actors(toPeer)).toEqual([toPeer.seat('china', 'head-of-government')]);
    expect(actors(toTeam)).toEqual(toTeam.state.offices.uk.seats);
  });

  test('is private and does nothing until it is signed', () => {
    const game = proposed();
    const capital = () => ['usa', 'china'].map((team) => game.team(team).goods.capital);
    expect([capital(), game.told('initiative', 'uk'), game.team('uk').undertakings]).toEqual([[2, 2], [], []]);
    game.do('china', SIGN);
    expect([capital(), game.stability('china')]).toEqual([[1, 0], 2]);
    expect(game.told('initiative')).toMatchObject([{ status: 'signed' }]);
    expect(() => take(game, 'usa', 'treaty', { nation: 'uk' })).toThrow('not open to you');
  });

  test('needs both sides to be able to pay as it is signed', () => {
    expect(() => proposed().set(goods('china', 'capital'), 1).do('china', SIGN)).toThrow('costs 2 Capital');
    const game = proposed().set(goods('usa', 'capital'), 0).do('china', SIGN);
    expect([game.stability('china'), game.team('china').undertakings[0].status]).toEqual([0, 'withdrawn']);
    const aim = { nation: 'uk', city: 'oslo' };
    expect(() => take(large().set(influence('usa', 'oslo'), 1), 'usa', 'cede', aim)).toThrow('needs 2 influence');
  });

  test('that is withdrawn and made again is a new decision, so a late answer signs nothing', () => {
    const game = proposed();
    const { id } = game.open('china', 'accord');
    take(act(game, 'usa', 'head-of-government', { type: 'withdraw-accord' }), 'usa', 'treaty', { nation: 'china' });
    expect(game.open('china', 'accord').id).not.toBe(id);
    expect(game.until('play').open('china', 'accord')).toBeUndefined();
  });

  test('can be tried again after a refusal, but not for ever', () => {
    const game = large();
    const attempt = () => take(game, 'usa', 'treaty', { nation: 'uk' }).do('uk', DECLINE);
    range(MOST_PROPOSALS).forEach(attempt);
    expect(attempt).toThrow('not open to you');
  });
});

test.each([
  ['met', [{ city: 'oslo', amount: 3 }], 1],
  ['missed', [], -2],
])('a forecast that is %s is settled as the round ends', (status, bids, stability) => {
  const game = take(large(), 'usa', 'growth').plan('usa', { bids }).until('play');
  expect(game.stability('usa')).toBe(0);
  expect(game.until('planning', 2).stability('usa')).toBe(stability);
  expect(game.told('initiative').map((event) => event.status)).toEqual(['forecast', status]);
});

describe('the autopilot', () => {
  const calm = { uk: [{ type: 'all-or-nothing', condition: atLeast(1, { type: 'stability', of: ['$self'] }) }] };
  const only = (...ids) =>
    wanting(calm, { edit: (s) => Object.assign(s, { initiatives: MENUS.filter(({ id }) => ids.includes(id)) }) });

  test('takes the best that it can pay for, and leaves a loss alone', () => {
    expect(choice(only('drill', 'parade', 'borrow'), 'uk', 'initiative')).toMatchObject({ initiative: 'drill' });
    expect(choice(only('borrow'), 'uk', 'initiative')).toBeUndefined();
  });

  test('spends nothing of a team that has a person', () => {
    const game = only('drill');
    expect(choice(game, 'uk', 'initiative', [game.seat('uk', 'representative')])).toBeUndefined();
  });

  test('signs what it gains by, and nothing else', () => {
    const answer = (effects) => {
      const initiatives = [one('deal', 'commander', 'accord', effects, { targets: ['nation'] })];
      return choice(
        take(wanting(calm, { edit: (s) => Object.assign(s, { initiatives }) }), 'eu', 'deal', { nation: 'uk' }),
        'uk',
        'accord',
      );
    };
    expect([answer([change('stability', '$nation', 2)]), answer([pay(2, '$nation')])]).toEqual([SIGN, DECLINE]);
  });
});

describe('the scenario', () => {
  const problems = (initiatives) =>
    crisisUnknown.schemas.content.safeParse({ ...crisisUnknown.content, initiatives }).error?.message;

  test('from before there were initiatives gets the usual ones', () => {
    const { initiatives: _, ...old } = crisisUnknown.content;
    expect(crisisUnknown.schemas.content.parse(old).initiatives).toEqual(INITIATIVES);
  });

  test.each([
    [one('a', 'commander', 'accord', [pay(1)]), 'aimed at one team'],
    [one('a', 'commander', 'forecast', [pay(1)]), 'needs a measure'],
    [one('a', 'commander', 'public', [pay(1)], { rise: 1 }), 'Only a forecast'],
    [one('a', 'commander', 'public', [pay(1, '$nation')]), 'stands for nothing'],
  ])('refuses a bad one: %#', (initiative, reason) => {
    expect(problems([initiative])).toContain(reason);
  });

  test('makes bonds cost more at the next income than they raise now', () => {
    const game = take(hall(), 'cube', 'bonds');
    expect(game.team('cube').goods.capital).toBe(12 + 3);
    expect(inForce(game.until('planning', 2).board, 'capitalIncome', 'cube')).toBe(-4);
    expect(inForce(game.until('planning', 3).board, 'capitalIncome', 'cube')).toBe(0);
  });
});
