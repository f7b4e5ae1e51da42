import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown } from '../game.ts';
import { spent } from '../modules/planning/public/sheet.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import { scenario } from '../scenario/index.ts';
import {
  atLeast,
  atMost,
  atTheEnd,
  bases,
  byDegrees,
  cities,
  choice as either,
  feats,
  forRounds,
  gain,
  leads,
  option,
  passed,
  presence,
  projects,
  seas,
  shares,
  stability,
  track,
} from '../scenario/shorthand.ts';
import { goods, influence, playable } from '../testing.ts';
import { choice, fly, wanting } from './testing.ts';

const contract = (area) => termsOf({}, [{ type: 'contract', area }]);
const sheetOf = (game, nation) => choice(game, nation, 'sheet').sheet;

/** One nation plans and plays a round, while the rest do nothing. */
function playRound(game, nation) {
  fly(game, { teams: [nation], types: ['sheet'] });
  game.until('play');
  while (game.board.map.pulse > 0) {
    fly(game, { teams: [nation], types: ['orders', 'operations'] });
    if (game.board.map.pulse > 0)
      for (const other of game.board.map.waiting.filter((one) => one !== nation)) game.order(other, {});
  }
  return game;
}

describe('the sheet', () => {
  test('spends all the Support, bids on the cities wanted and awards every contract', () => {
    const sheet = sheetOf(wanting({ eu: [byDegrees(2, cities(['kyiv', 'lima']))] }), 'eu');
    expect(spent(sheet, 3)).toBe(12);
    expect(sheet.bids.map(({ city }) => city)).toEqual(expect.arrayContaining(['kyiv', 'lima']));
    expect(Object.values(sheet.contracts)).not.toContain(null);
  });

  test('spies on a nation that it wants unstable', () => {
    const game = wanting({ russia: [{ ...forRounds(2, atMost(-3, stability('usa'))), rival: 'usa' }] });
    expect(sheetOf(game, 'russia').target).toBe('usa');
    expect(sheetOf(game, 'russia').espionage).toBeGreaterThanOrEqual(2);
  });

  test('climbs out of unrest', () => {
    const game = wanting({}).affect([gain('uk', -7, 'stability')]);
    expect(sheetOf(game, 'uk').government).toBeGreaterThanOrEqual(2);
  });

  test('is the same whatever other teams have secretly written', () => {
    const [one, other] = [0, 1].map(() => wanting({ eu: [byDegrees(1, cities(['kyiv']))] }));
    other.plan('russia', { bids: [{ city: 'kyiv', amount: 9 }], espionage: 3, target: 'eu' });
    expect(sheetOf(other, 'eu')).toEqual(sheetOf(one, 'eu'));
  });

  test('pays for a storyline’s next step, which the Intelligence Officer then takes', () => {
    const game = playRound(wanting({ korea: [byDegrees(4, track('korea'))] }), 'korea');
    expect(game.told('operation').map(({ operation }) => operation)).toEqual(['korea-talks']);
    expect(game.board.cities.pyongyang.holder).toBe('korea');
  });
});

describe('the Commander', () => {
  test('sails to a sea that the team wants, and outweighs the fleet that is there', () => {
    const game = wanting({ uk: [forRounds(2, atLeast(1, seas(['mediterranean'])))] });
    game.place('uk', 'cruiser', 'north-sea');
    game.place('eu', 'cruiser', 'mediterranean', 1);
    expect(playRound(game, 'uk').board.map.control.mediterranean).toBe('uk');
    expect(game.told('battle')).toEqual([]);
  });

  test('brings a ship alongside a city that it holds, and builds a base', () => {
    const game = wanting({ uk: [byDegrees(1, bases(['egypt']))] }).set(influence('uk', 'cairo'), 5);
    game.place('uk', 'cruiser', 'north-sea');
    expect(playRound(game, 'uk').board.map.bases).toEqual([{ nation: 'uk', region: 'egypt' }]);
  });

  test.each([
    ['bridge', 'norway'],
    ['ferry', 'egypt'],
  ])('takes an army overseas by %s', (by, region) => {
    const game = wanting({ uk: [byDegrees(1, presence([region]))] });
    const army = game.place('uk', 'army', 'england');
    game.place('uk', 'cruiser', 'north-sea');
    if (by === 'ferry') game.affect([{ type: 'rule', rule: 'armyRange', amount: -1 }]);
    expect(playRound(game, 'uk').unit(army).region).toBe(region);
    expect(game.told('moved').find(({ unit }) => unit === army).by).toBe(by);
  });

  test('out to win a battle, arms an army and storms a city with the odds on its side', () => {
    const game = wanting({ russia: [byDegrees(1, feats('battles')), byDegrees(1, cities(['kyiv']))] }).set(
      influence('eu', 'kyiv'),
      30,
    );
    game.place('russia', 'army', 'western-russia');
    expect(playRound(game.roll(1, 3), 'russia').board.cities.kyiv.occupier).toBe('russia');
  });

  test('accepts a pact from anyone but a rival', () => {
    const game = wanting({ uk: [{ ...byDegrees(1, cities()), rival: 'russia' }] });
    for (const nation of ['russia', 'eu']) game.do(nation, { type: 'pact', step: 'offer', nation: 'uk' });
    expect(fly(game, { teams: ['uk'], types: ['pacts'] })).toEqual([
      { team: 'uk', type: 'pact', step: 'accept', nation: 'eu' },
    ]);
  });
});

describe('the Representative', () => {
  test('backs the kind of resolution that the team needs, and not one that hurts it', () => {
    const edit = (content) => {
      const motion = (id, kind, effects) => playable(id, effects, { kind, threshold: 'majority' });
      content.resolutions = [
        motion('fine', 'security', [gain('uk', -9, 'base-support')]),
        motion('aid', 'humanitarian', []),
        motion('patrol', 'security', []),
      ];
      content.numbers.tabledResolutions = 3;
    };
    const game = wanting({ uk: [byDegrees(2, passed('security'))] }, { phase: 'play', edit });
    expect(fly(game, { teams: ['uk'], types: ['council'] })).toMatchObject([{ to: 'patrol', cards: 1 }]);
  });
});

describe('the Markets Officer', () => {
  function purchase(game, team) {
    game.until('play');
    while (!game.open(team, 'buy'))
      game.timeOut(
        game.board.auction.waiting[0],
        { bidding: 'bid', placing: 'place', buying: 'buy' }[game.board.auction.stage],
      );
    fly(game, { teams: [team], types: ['buy'] });
    return game;
  }

  test('buys the shares that the team wants', () => {
    const { board } = purchase(wanting({ leaf: [byDegrees(5, shares(['gulf']))] }), 'leaf');
    expect(board.markets.gulf.filter((holder) => holder === 'leaf').length).toBeGreaterThanOrEqual(5);
  });

  test('takes over the leader’s shares when that is the cheapest way to a lead', () => {
    // Against 4 shares, four empty ones at 3 only tie. Two takeovers at 4 and one empty share lead by 3 to 2.
    const game = wanting({ leaf: [forRounds(2, atLeast(1, leads(['gulf'])))] });
    game.affect([{ type: 'shares', who: 'cube', market: 'gulf', amount: 4 }]);
    purchase(game, 'leaf');
    expect(game.told('bought')).toMatchObject([{ market: 'gulf', shares: 3, ousted: ['cube', 'cube'], cost: 11 }]);
  });
});

describe('trading', () => {
  test('a Lobbyist buys the contracts that its objective counts, and the nations award them', () => {
    const game = wanting({ star: [byDegrees(3, { type: 'contracts', of: ['$self'], areas: ['military'] })] });
    const moves = fly(game, { teams: ['star', ...game.board.nations], types: ['lobby', 'offer', 'sheet'] });
    const offers = moves.filter(({ type }) => type === 'offer').slice(0, 3);
    expect(offers.map(({ want }) => want)).toEqual(Array(3).fill(contract('military')));
    game.until('play');
    expect(offers.map(({ to }) => game.board.standings[to].contracts.military)).toEqual(Array(3).fill('star'));
  });

  test.each([
    ['a Support card for a contract', true, termsOf({ supportCards: 1 }), contract('military')],
    ['nothing for a contract', false, termsOf(), contract('military')],
    ['a Support card for its Capital', true, termsOf({ supportCards: 1 }), termsOf({ capital: 2 })],
    ['a Support card for Capital that it lacks', false, termsOf({ supportCards: 3 }), termsOf({ capital: 3 })],
    [
      'fine words for its Capital',
      false,
      termsOf({}, [{ type: 'words', text: 'Friendship' }]),
      termsOf({ capital: 2 }),
    ],
    [
      'anything for words that it cannot read',
      false,
      termsOf({ supportCards: 3 }),
      termsOf({}, [{ type: 'words', text: 'Disarm' }]),
    ],
  ])('a nation offered %s answers %s', (_, accept, give, want) => {
    const game = wanting({}).do('cube', { type: 'offer', to: 'uk', give, want });
    expect(choice(game, 'uk', 'offer')).toEqual({ type: 'answer', accept });
  });

  test('a nation sells its Capital for Support', () => {
    const game = wanting({}).set(goods('uk', 'capital'), 4);
    fly(game, { types: ['desk', 'offer'] });
    expect(game.team('uk').goods).toMatchObject({ capital: 0, supportCards: 1 });
  });
});

describe('the desk', () => {
  test('plays a card that it has never seen on the target that serves it, and keeps one that would hurt', () => {
    const edit = (content) => {
      content.numbers.eventCards = 0;
      content.events = [
        playable('envoy', [{ type: 'influence', who: '$nation', city: '$city', amount: 3 }], {
          targets: ['nation', 'city'],
          copies: 1,
        }),
        playable('blunder', [gain('$self', -2, 'stability')], { copies: 1 }),
      ];
    };
    const game = wanting({ uk: [byDegrees(1, cities(['lima']))] }, { edit }).affect([gain('uk', 2, 'draw')]);
    expect(fly(game, { teams: ['uk'], types: ['desk'] })).toEqual([
      { team: 'uk', type: 'play-card', card: 'envoy', targets: { nation: 'uk', city: 'lima' } },
    ]);
  });

  test('declares the option that it has made good, and bets before the book closes', () => {
    const options = [option('far', 'Far', atLeast(9, cities())), option('near', 'Near', atLeast(1, cities(['oslo'])))];
    const game = wanting({
      uk: [either(...options)],
      cube: [atTheEnd(atLeast(1, projects())), { type: 'bets', on: ['nation'] }],
    });
    fly(game.set(influence('uk', 'oslo'), 1).until('play', 2), { teams: ['cube'], types: ['desk'] });
    fly(game.until('play', 6), { teams: ['uk'], types: ['desk'] });
    expect(game.team('cube').objectives[1].bets).toHaveLength(1);
    expect(game.team('uk').objectives[0]).toMatchObject({ declared: 'near', completion: 1 });
  });
});

describe('the Partnerships Officers', () => {
  test('who want the same field find each other, start a project in it and play their games out', () => {
    const goal = [byDegrees(1, projects('health'))];
    const game = wanting({ uk: goal, helix: goal });
    fly(game, { teams: ['uk', 'helix'], types: ['partner'] });
    fly(game.until('play'), { teams: ['uk', 'helix'], types: ['project', 'table'] });
    const pair = game.board.pairs.find(({ nation }) => nation === 'uk');
    expect(pair.corporation).toBe('helix');
    expect(game.content.projects.find(({ id }) => id === pair.project).field).toBe('health');
    expect(['won', 'lost']).toContain(pair.stage);
  });
});

describe('the crisis', () => {
  const broken = (helpers, goals = {}, stakes = []) => {
    const edit = (content) => {
      content.autopilot.helpers = helpers;
      content.crises[0].stakes = stakes;
    };
    return wanting(goals, { edit }).until('planning', 4);
  };

  test('teams that are made to help work on every front, and teams that refuse on none', () => {
    const progress = (helpers) => {
      const game = broken(helpers);
      game.place('eu', 'army', 'egypt');
      fly(game);
      fly(game.until('play'));
      return Object.values(game.until('planning', 5).board.crisis.fronts).map((front) => front.progress);
    };
    expect(Math.min(...progress(1))).toBeGreaterThan(0);
    expect(Math.max(...progress(0))).toBe(0);
  });

  test('out of self-interest, a team helps in full when the crisis would cost it an objective', () => {
    const game = broken('self-interest', { uk: [byDegrees(1, cities(['lima']))] }, [{ type: 'ruin', city: 'lima' }]);
    expect(sheetOf(game.set(influence('uk', 'lima'), 9), 'uk').relief).toBe(12 / 4);
  });

  test('nobody gives to a front that has all it needs', () => {
    expect(sheetOf(broken(1).affect([{ type: 'aid', front: 'planning', amount: 24 }]), 'uk').relief).toBe(0);
  });
});

describe('a whole game of the house scenario', () => {
  const ruleset = rulesetOf(crisisUnknown, { players: 28, facilitator: 'auto' }, scenario);

  test('an autopilot team does far better than the same team left idle, and never launches a warhead', () => {
    const played = (bot) =>
      new BotGame(
        ruleset,
        ruleset.places.map(({ team }) => (['eu', 'star'].includes(team.id) ? bot : crisisUnknown.bots.standard)),
        1,
      ).playOut().playout;
    const [flown, idle] = [played(crisisUnknown.bots.standard), played(crisisUnknown.bots.idle)];
    for (const team of ['eu', 'star']) {
      const seat = ruleset.places.findIndex((place) => place.team.id === team);
      expect(flown.outcome().shares[seat] - idle.outcome().shares[seat]).toBeGreaterThan(0.25);
    }
    expect(flown.events().filter(({ type }) => type === 'strike' || type === 'launch')).toEqual([]);
  }, 60_000);
});
