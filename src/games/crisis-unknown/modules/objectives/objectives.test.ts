import { describe, expect, test } from 'vitest';
import { expectFreshCache } from '../../../../../test/support/memo.ts';
import { measure } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import { atLeast, change, hall, influence, standing } from '../../testing.ts';

const STABILITY = { type: 'stability', of: ['$self'] };
const STEADY = atLeast(4, STABILITY);
const aim = (title, goal) => ({ title, goal, met: `${title}: yes.`, missed: `${title}: no.` });
const option = (id, condition, effects = []) => ({ id, title: id, condition, effects });

/** Every team's public objective is to be steady, and one team also has the secret goal given. */
function pursuing(team, goal, { rest = {}, banked = 0, ...options } = {}) {
  const edit = (s) => {
    const steady = aim('Steady', { type: 'all-or-nothing', condition: STEADY });
    s.objectives = [...s.nations, ...s.corporations].map(({ id }) => ({
      id: `${id}-steady`,
      team: id,
      public: true,
      ...steady,
    }));
    Object.assign(s, { pool: [], banked });
    s.objectives.push({ id: 'secret', team, public: false, ...aim('Secret', goal), ...rest });
  };
  return hall({ edit, ...options });
}

const secret = (game, team = 'uk') => game.team(team).objectives[1];
const steadied = (game, stability, nation = 'uk') => game.set(standing(nation, 'stability'), stability);

describe('objectives', () => {
  test('one is public, and the rest are the team’s secret', () => {
    const game = pursuing('uk', { type: 'degrees', measure: STABILITY, target: 4 });
    expect(game.view().public.objectives.map(({ title }) => title)).toEqual(Array(16).fill('Steady'));
    expect(JSON.stringify([game.view(game.seat('eu')), game.ruleset.reference])).not.toContain('"Secret"');
  });

  test('all or nothing, and by degrees', () => {
    const game = pursuing('uk', { type: 'degrees', measure: STABILITY, target: 4 });
    const progress = (stability) =>
      steadied(game, stability)
        .team('uk')
        .objectives.map(({ completion }) => completion);
    expect([-2, 3, 8].map(progress)).toEqual([
      [0, 0],
      [0, 0.75],
      [1, 1],
    ]);
  });

  test('by the rounds at whose end it held', () => {
    const game = steadied(pursuing('uk', { type: 'rounds', condition: STEADY, target: 4 }), 4).until('play', 3);
    expect(secret(steadied(game, 0).until('over'))).toMatchObject({ roundsHeld: 2, completion: 0.5 });
  });

  test('a choice is declared once, in public, and must then be made good', () => {
    const options = [option('calm', STEADY, [change('stability', '$self', 1)]), option('wild', atLeast(-9, STABILITY))];
    const game = pursuing('uk', { type: 'choice', options });
    const declare = (id) => game.do('uk', { type: 'declare', objective: 'secret', option: id });
    expect(secret(game).completion).toBe(0);
    expect([declare('calm').stability('uk'), secret(game).completion, game.told('declared').length]).toEqual([1, 0, 1]);
    expect(() => declare('wild')).toThrow('not open');
    expect(secret(steadied(game, 4)).completion).toBe(1);
  });

  test('bets are secret, placed by the end of round 2, and won by a public objective met in full', () => {
    const game = pursuing('cube', { type: 'bets', on: ['nation', 'nation', 'corporation'] });
    const bet = (on) => () => game.do('cube', { type: 'bet', on });
    bet('uk')();
    for (const on of ['uk', 'cube']) expect(bet(on)).toThrow('no bet');
    game.until('play', 2).do('cube', { type: 'bet', on: 'eu' });
    expect(bet('usa')).toThrow('no bet');
    game.until('planning', 3);
    expect(bet('star')).toThrow('no bet');
    expect([secret(steadied(steadied(game, 4), 3, 'eu'), 'cube').completion, game.told('bet', 'uk')]).toEqual([
      1 / 3,
      [],
    ]);
  });

  test('a bet is seen to be won as soon as the team that it backs declares a choice already made good', () => {
    const edit = (s) => {
      const goal = { type: 'choice', options: [option('calm', STEADY), option('calmer', atLeast(8, STABILITY))] };
      s.objectives = [...s.nations, ...s.corporations].map(({ id }) => ({
        id,
        team: id,
        public: true,
        ...aim('Choose', goal),
      }));
      s.pool = [];
      s.objectives.push({ id: 'bet', team: 'cube', public: false, ...aim('Bet', { type: 'bets', on: ['nation'] }) });
    };
    const game = steadied(hall({ edit }), 4).do('cube', { type: 'bet', on: 'uk' });
    expectFreshCache(game, () => game.do('uk', { type: 'declare', objective: 'uk', option: 'calm' }));
    expect(secret(game, 'cube').completion).toBe(1);
  });

  test('one that depends on a missing team gives way to its alternate', () => {
    const goal = { type: 'degrees', measure: STABILITY, target: 4 };
    const rest = { rival: 'korea', alternate: { ...aim('Instead', goal), without: ['korea'] } };
    const cast = (players) => secret(pursuing('usa', goal, { rest, players }), 'usa');
    expect([cast(56), cast(28)]).toMatchObject([
      { title: 'Secret', rival: 'korea' },
      { title: 'Instead', rival: null },
    ]);
  });
});

describe('setbacks', () => {
  const banking = (goal) => pursuing('uk', goal, { banked: 60 });

  test('a raid in the last round dents an objective, down to the 60% that is banked', () => {
    const game = steadied(banking({ type: 'all-or-nothing', condition: STEADY }), 4).until('play', 6);
    expect(secret(game)).toMatchObject({ completion: 1, banked: 0.6 });
    expect(secret(steadied(game, 0).until('over')).completion).toBe(0.6);
  });

  test('an early round banks little, and a bank never falls', () => {
    const game = steadied(banking({ type: 'degrees', measure: STABILITY, target: 8 }), 4).until('planning', 3);
    // Half of the objective, at two fifths of 60%.
    expect(secret(game)).toMatchObject({ completion: 0.5, banked: 0.12 });
    expect(secret(steadied(game, 0).until('over')).completion).toBe(0.12);
  });

  test('nothing is banked in a scenario that does not ask for it', () => {
    const game = steadied(pursuing('uk', { type: 'all-or-nothing', condition: STEADY }), 4).until('play', 6);
    expect(secret(steadied(game, 0).until('over')).completion).toBe(0);
  });

  test('the rounds in which its city lies in ruins are taken out of the game that an objective counts', () => {
    const condition = atLeast(1, { type: 'cities', of: ['$self'], cities: ['oslo'] });
    const game = pursuing('uk', { type: 'rounds', condition, target: 6 }).affect([{ type: 'ruin', city: 'oslo' }]);
    expect(secret(game.until('planning', 2))).toMatchObject({ excused: 1, goal: { target: 5 } });
  });
});

describe('measures', () => {
  const game = hall().set(influence('uk', 'oslo'), 1).set(influence('uk', 'cairo'), 1);
  const shares = (who, market, amount) => ({ type: 'shares', who, market, amount });
  game.affect([shares('cube', 'africa', 3), shares('star', 'africa', 3), shares('cube', 'gulf', 1)]);
  game.affect([
    { type: 'base', who: 'uk', city: 'oslo' },
    { type: 'pact', who: 'uk', with: 'eu' },
  ]);
  for (const region of ['red-sea', 'red-sea', 'north-sea']) game.place('uk', 'cruiser', region);
  game
    .plan('uk', { contracts: { military: 'cube', diplomacy: 'cube', government: 'star', espionage: null } })
    .until('play');

  test.each([
    ['warheads', { of: ['uk', 'eu'] }, 4],
    ['allies', { of: ['eu'] }, 1],
    ['cities', { of: ['uk'], cities: ['oslo', 'kyiv'] }, 1],
    ['bases', { of: ['uk'] }, 1],
    ['seas', { of: ['uk'], regions: ['red-sea', 'black-sea'] }, 1],
    ['presence', { of: ['uk'] }, 2],
    ['shares', { of: ['cube'] }, 4],
    ['leads', { of: ['cube'] }, 1],
    ['stakes', { of: ['cube'], shares: 2 }, 1],
    ['contracts', { of: ['cube'] }, 2],
    ['contracts', { of: ['$corporations'], areas: ['government', 'espionage'] }, 16],
    ['clients', { of: ['cube'] }, 1],
  ])('%s %j', (type, rest, value) => {
    expect(measure({ board: game.board, reference: game.content }, { type, ...rest }, {})).toBe(value);
  });
});

describe('the tally', () => {
  const finished = () => steadied(pursuing('uk', { type: 'degrees', measure: STABILITY, target: 8 }), 4).until('over');

  test('there is no winner: each seat has its team’s share', () => {
    const game = finished();
    const { shares, rounds } = game.outcome();
    expect([game.state.offices.uk.seats.map((seat) => shares[seat]), shares[0], rounds]).toEqual([
      Array(4).fill(0.75),
      0,
      6,
    ]);
  });

  test('the epilogue tells of the crisis, the storylines, each team and who shapes the future', () => {
    const game = finished();
    const { epilogue } = game.view().public;
    expect(epilogue.map(({ kind }) => kind)).toEqual([
      'crisis',
      ...Array(5).fill('storyline'),
      ...Array(16).fill('team'),
      'future',
    ]);
    expect(epilogue.at(-2)).toMatchObject({ subject: 'uk', objectives: [{}, { title: 'Secret', completion: 0.5 }] });
    expect(epilogue.at(-2).paragraphs).toEqual([
      get(game.content.epilogue.verdicts, epilogue.at(-2).ending).nation,
      'Steady: yes. It made real headway in “Secret”, and got 50% of the way.',
    ]);
    expect(epilogue.at(-1).paragraphs).toContain(
      get(game.content.briefs, 'uk').legacy.replaceAll('{team}', 'United Kingdom'),
    );
  });

  test.each([
    [0, 'Secret: no.'],
    [2, 'Secret: no. Still, it had made a start, with 25% done.'],
    [6, 'It came close in “Secret”, with 75% of it done.'],
    [8, 'Secret: yes.'],
  ])('%i of 8 is told as so much done', (stability, sentence) => {
    const game = steadied(pursuing('uk', { type: 'degrees', measure: STABILITY, target: 8 }), stability).until('over');
    const { paragraphs } = game.view().public.epilogue.find(({ subject }) => subject === 'uk');
    expect(paragraphs[1].replace(/^Steady: \w+\. /, '')).toBe(sentence);
  });

  test('a storyline has the first ending whose condition holds', () => {
    const ending = (amount) => {
      const game = hall()
        .affect([{ type: 'track', storyline: 'korea', amount }])
        .until('over');
      return game.view().public.epilogue.find(({ kind, subject }) => kind === 'storyline' && subject === 'korea')
        .ending;
    };
    expect([0, 4].map(ending)).toEqual(['frozen', 'united']);
  });

  test('the debrief charts each round', () => {
    const game = hall()
      .until('planning', 2)
      .plan('uk', { government: 2, bids: [{ city: 'oslo', amount: 3 }] });
    game.affect([{ type: 'shares', who: 'cube', market: 'gulf', amount: 4 }]).until('over');
    const figures = game
      .view()
      .public.debrief.rounds.map((one) => [one.stability.uk, one.cities.uk, one.influence.uk, one.shares.cube]);
    expect(figures).toEqual([[0, 0, 0, 0], ...Array(5).fill([2, 1, 3, 4])]);
  });
});
