import { describe, expect, test } from 'vitest';
import { attack, pulse } from '../modules/map/testing.ts';
import { mindOf } from '../modules/relations/testing.ts';
import { atLeast, byDegrees, cities, forRounds, lose, seas } from '../scenario/shorthand.ts';
import { budget, playable } from '../testing.ts';
import { ofTwenty, pledge, tempered, wronged } from './conduct.testing.ts';
import { angerAt } from './grudges.ts';
import { whyAttack, whyVote } from './reasons.ts';
import { choice, fly, playRound, sheetOf, wanting } from './testing.ts';

const hawk = (goals = {}, options = {}, team = 'uk') => tempered(wanting(goals, options), team, 'hawk');
const anger = (game, team, at) => angerAt(mindOf(game, team), at);

function fleets(game) {
  game.place('uk', 'cruiser', 'north-sea', 5);
  game.place('eu', 'cruiser', 'north-sea');
  return game;
}

function ousted(game, team) {
  game.affect([{ type: 'shares', who: 'cube', market: 'gulf', amount: 2 }]).until('play');
  while (!game.open(team, 'buy')) {
    const { waiting, stage } = game.board.auction;
    game.timeOut(waiting[0], { bidding: 'bid', placing: 'place', buying: 'buy' }[stage]);
  }
  fly(game, { teams: [team], types: ['buy'] });
  return game.told('bought').flatMap((bought) => bought.ousted);
}

describe('a grudge', () => {
  test('is repaid with Espionage in proportion to the wrong, and not once it has faded', () => {
    const sheet = (round, ...deeds) => sheetOf(wronged(hawk(), 'uk', 'eu', ...deeds).until('planning', round), 'uk');
    expect(sheet(1).espionage).toBe(0);
    expect(sheet(1, 'spied')).toMatchObject({ target: 'eu' });
    expect(sheet(1, 'spied', 'attacked').espionage).toBeGreaterThan(sheet(1, 'spied').espionage);
    expect(sheet(5, 'spied').espionage).toBe(0);
  });

  test('is repaid with one battle, for which it gives the reason', () => {
    const game = playRound(fleets(wronged(hawk(), 'uk', 'eu', 'attacked')), 'uk');
    expect(game.told('battle')).toMatchObject([{ attacker: { owners: ['uk'] }, defender: { owners: ['eu'] } }]);
    expect(whyAttack(mindOf(game, 'uk'), 'eu')).toMatchObject({ id: 'memory', memory: { deed: 'attacked' } });
    expect(playRound(fleets(hawk()), 'uk').told('battle')).toEqual([]);
  });

  test('leaves two hawks even once a blow has been returned', () => {
    const game = tempered(hawk({}, { phase: 'play' }), 'eu', 'hawk');
    for (const nation of ['uk', 'eu', 'uk', 'eu', 'uk', 'eu']) game.place(nation, 'cruiser', 'north-sea');
    pulse(game.roll(1, 1), { eu: attack('north-sea', 'uk') });
    const provoked = anger(game, 'uk', 'eu');
    game.place('eu', 'cruiser', 'north-sea');
    pulse(game.roll(1, 6), { uk: attack('north-sea', 'eu') });
    expect(game.told('battle')).toHaveLength(2);
    expect(Math.max(anger(game, 'uk', 'eu'), anger(game, 'eu', 'uk'))).toBeLessThan(provoked / 2);
  });

  test('is left to a person on the team', () => {
    const game = wronged(hawk(), 'uk', 'eu', 'attacked');
    expect(angerAt(mindOf(game, 'uk', [game.seat('uk')]), 'eu')).toBe(0);
  });

  test('brings a sanction on a team that shirked the crisis, which another that saw it backs', () => {
    const game = hawk({}, { phase: 'play' });
    for (const team of ['uk', 'japan']) wronged(game, team, 'cube', 'shirked');
    fly(game, { teams: ['uk'], types: ['council'] });
    const [motion] = game.board.council.motions;
    expect(motion).toMatchObject({ id: 'sanction-corporation:cube', votes: { uk: 1 } });
    expect(whyVote(mindOf(game, 'uk'), motion)).toMatchObject({ id: 'memory', memory: { deed: 'shirked' } });
    expect(
      ofTwenty(game, 'japan', 'merchant', () => choice(game, 'japan', 'council')?.to === motion.id),
    ).toBeGreaterThan(10);
  });

  test('aims a card and an operation', () => {
    const edit = (content) =>
      content.events.push(playable('smear', [lose('$nation', 1, 'stability')], { targets: ['nation'] }));
    const game = wronged(hawk({}, { phase: 'play', edit }), 'uk', 'korea', 'attacked');
    game
      .affect([{ type: 'card', who: 'uk', card: 'smear' }])
      .set({ type: 'operations', team: 'uk', area: 'espionage' }, 2);
    expect(fly(game, { teams: ['uk'], types: ['desk', 'operations'] })).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ card: 'smear', targets: { nation: 'korea' } }),
        expect.objectContaining({ operation: 'incite', targets: { nation: 'korea' } }),
      ]),
    );
  });

  test('takes over one share', () => {
    expect(ousted(hawk({}, {}, 'leaf'), 'leaf')).toEqual([]);
    expect(ousted(wronged(hawk({}, {}, 'leaf'), 'leaf', 'cube', 'broke-promise'), 'leaf')).toEqual(['cube']);
  });

  test('turns down a suitor, and an accord that it would have signed', () => {
    const suited = () => hawk().do('cube', { type: 'pick', pick: { partner: 'uk', project: null } });
    expect(choice(suited(), 'uk', 'partner').pick.partner).toBe('cube');
    expect(choice(wronged(suited(), 'uk', 'cube', 'broke-promise'), 'uk', 'partner').pick.partner).not.toBe('cube');

    const gift = { type: 'support', who: '$nation', amount: 1 };
    const edit = (content) => {
      content.initiatives = [
        playable('loan', [gift], {
          targets: ['nation'],
          kind: 'accord',
          role: 'head-of-government',
          phase: 'planning',
        }),
      ];
    };
    const answer = (...deeds) => {
      const game = wronged(hawk({}, { people: 58, press: 0, minutes: 300, edit }, 'china'), 'china', 'usa', ...deeds);
      const action = { type: 'take-initiative', initiative: 'loan', targets: { nation: 'china' } };
      game.act(game.seat('usa', 'head-of-government'), action, game.open('usa', 'initiative').id);
      return choice(game, 'china', 'accord').accept;
    };
    expect([answer(), answer('exposed-liar')]).toEqual([true, false]);
  });
});

describe('a pledge', () => {
  test('of peace holds back Espionage, a battle and a takeover', () => {
    const game = pledge(fleets(wronged(hawk(), 'uk', 'eu', 'attacked')), 'uk', 'eu', { type: 'peace' });
    expect(sheetOf(game, 'uk').espionage).toBe(0);
    expect(playRound(game, 'uk').told('battle')).toEqual([]);
    const firm = wronged(hawk({}, {}, 'leaf'), 'leaf', 'cube', 'harmed', 'ousted');
    expect(ousted(pledge(firm, 'leaf', 'cube', { type: 'peace' }), 'leaf')).toEqual([]);
  });

  test('of peace is broken for an objective by an opportunist, and not by an idealist', () => {
    const battles = (temperament) => {
      const goal = { ...forRounds(2, atLeast(1, seas(['north-sea']))), rival: 'eu' };
      const game = tempered(wanting({ uk: [goal] }), 'uk', temperament);
      for (const _ of [1, 2]) game.place('uk', 'cruiser', 'north-atlantic', 5);
      game.place('eu', 'cruiser', 'north-sea');
      return playRound(pledge(game, 'uk', 'eu', { type: 'peace' }), 'uk').told('battle').length;
    };
    expect([battles('opportunist'), battles('idealist')]).toEqual([1, 0]);
  });

  test('of a common target is kept at the Council', () => {
    const game = pledge(hawk(), 'uk', 'japan', { type: 'target', team: 'korea' }).until('play');
    fly(game, { teams: ['uk'], types: ['council'] });
    expect(game.told('tabled')).toMatchObject([{ proposer: 'uk', targets: { nation: 'korea' } }]);
    expect(whyVote(mindOf(game, 'uk'), game.board.council.motions[0])).toEqual({ id: 'promised' });
  });
});

describe('a nation under threat', () => {
  test('from unknown spies spends on Government, traces them and hits back', () => {
    const game = hawk().plan('uk', { government: 2 }).plan('eu', { espionage: 6, target: 'uk' }).until('planning', 2);
    game.affect([{ type: 'rule', rule: 'operationOdds', amount: 15 }]);
    const calm = hawk().plan('uk', { government: 2 }).until('planning', 2);
    expect(sheetOf(game, 'uk').government).toBeGreaterThan(sheetOf(calm, 'uk').government);
    playRound(game, 'uk');
    expect(sheetOf(game.until('planning', 3), 'uk')).toMatchObject({ target: 'eu' });
  });

  test('from secret operations locks its doors', () => {
    const game = hawk().plan('eu', { operations: { military: 0, government: 0, espionage: 2, diplomacy: 0 } });
    game.affect([{ type: 'rule', rule: 'operationOdds', amount: 45 }]).until('play');
    game.do('eu', { type: 'operate', operation: 'incite', targets: { nation: 'uk' } }).until('planning', 2);
    expect(playRound(game, 'uk').team('uk').nation.attempted).toContain('guard');
  });

  test('matches a hostile fleet next door, and not a stranger’s', () => {
    const military = (...deeds) => {
      const game = wronged(tempered(wanting({}), 'uk', 'sceptic'), 'uk', 'eu', ...deeds);
      game.place('uk', 'cruiser', 'north-sea');
      game.place('eu', 'cruiser', 'north-atlantic');
      return sheetOf(game, 'uk').military;
    };
    // The enemy is reckoned at 1 power in round 1.
    expect([military(), military('left-pact')]).toEqual([0, 1]);
  });
});

test('a fight for a secret objective is put down to its own reasons, and one for a public objective mostly to that', () => {
  const aim = { ...forRounds(2, atLeast(1, seas(['north-sea']))), rival: 'eu' };
  const fought = (goals) => {
    const game = fleets(wanting({ uk: goals }, { phase: 'play' }));
    return pulse(game.set(budget('uk', 'military'), 0), { uk: attack('north-sea', 'eu') });
  };
  const says = (game, id) => ofTwenty(game, 'uk', 'hawk', () => whyAttack(mindOf(game, 'uk'), 'eu').id === id);
  expect(says(fought([byDegrees(1, cities()), aim]), 'own-reasons')).toBe(20);
  const open = fought([aim]);
  expect(says(open, 'public-aim')).toBeGreaterThan(10);
  expect(says(open, 'own-reasons')).toBeGreaterThan(0);
});
