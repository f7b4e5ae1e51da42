import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../../../engine/ruleset.ts';
import { crisisUnknown } from '../game.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import { NATION_ROLES } from '../roles.ts';
import { scenario } from '../scenario/index.ts';
import { atLeast, byDegrees, cities, forRounds, gain, seas } from '../scenario/shorthand.ts';
import { goods, HallPlayout, playable } from '../testing.ts';
import { choice, contract, fly, wanting } from './testing.ts';

const setAside = (areas) => ({ operations: { military: 0, diplomacy: 0, government: 0, espionage: 0, ...areas } });
const onlyResolutions =
  (...resolutions) =>
  (content) => {
    content.resolutions = resolutions.map(([id, effects]) =>
      playable(id, effects, { kind: 'security', threshold: 'quarter' }),
    );
    content.numbers.tabledResolutions = resolutions.length;
  };

describe('on a team with a person in it', () => {
  test.each(NATION_ROLES)(
    'the sheet of a person who is the %s resolves as written, and nothing of the team’s is spent',
    (role) => {
      const ruleset = rulesetOf(crisisUnknown, { players: 28, facilitator: 'auto' }, scenario);
      const game = new HallPlayout(ruleset, 1).until('planning');
      const people = [game.seat('usa', role)];
      game
        .affect([gain('usa', 2, 'draw')])
        .plan('usa', { military: 2, government: 1, bids: [{ city: 'kyiv', amount: 1 }] });
      const { sheet } = structuredClone(game.team('usa').nation);
      const cards = [...game.team('usa').goods.events];

      const moves = fly(game, { people });
      game.timeOut('usa', 'sheet');
      moves.push(...fly(game, { people, teams: ['usa'] }));

      expect(game.told('sheet', 'usa')[0].sheet).toEqual(sheet);
      expect(game.team('usa').goods.events).toEqual(cards);
      const shared = [
        'fill',
        'edit',
        'offer',
        'answer',
        'play-card',
        'play-backing',
        'spend-support',
        'declare',
        'operate',
      ];
      expect(moves.filter(({ team, type }) => team === 'usa' && shared.includes(type))).toEqual([]);
      expect(moves.filter(({ team, type }) => team === 'china' && type === 'fill')).not.toEqual([]);
    },
  );

  test('even if asked, it leaves the sheet, the desk and offers alone', () => {
    const game = wanting({}).affect([{ type: 'backing', who: 'uk', backing: 'business' }]);
    game.do('cube', { type: 'offer', to: 'uk', give: termsOf({ supportCards: 3 }), want: termsOf() });
    const people = [game.seat('uk', 'commander')];
    for (const type of ['sheet', 'desk', 'offer']) {
      expect(choice(game, 'uk', type)).toBeDefined();
      expect(choice(game, 'uk', type, people)).toBeUndefined();
    }
  });

  test('the Intelligence Officer spends what was set aside, on the sheet’s target and the sheet’s city', () => {
    const edit = (content) => {
      content.operations = content.operations.filter(({ id }) => ['incite', 'sway-city'].includes(id));
    };
    const game = wanting({}, { edit });
    const people = [game.seat('uk', 'commander')];
    game.plan('uk', {
      target: 'japan',
      bids: [{ city: 'lima', amount: 1 }],
      ...setAside({ espionage: 2, diplomacy: 3 }),
    });
    game.plan('eu', { bids: [{ city: 'lima', amount: 2 }] });

    game.affect([gain('uk', 8, 'stability'), gain('japan', -3, 'stability')]).until('play');
    expect(fly(game, { people, teams: ['uk'], types: ['operations'] })).toEqual([
      { team: 'uk', type: 'operate', operation: 'sway-city', targets: { city: 'lima' } },
      { team: 'uk', type: 'operate', operation: 'incite', targets: { nation: 'japan' } },
    ]);
  });

  test.each([
    [null, 0],
    ['russia', 1],
  ])('with %s as the sheet’s target, the Commander starts %i battles against the team’s rival', (target, battles) => {
    const game = wanting({ uk: [{ ...forRounds(4, atLeast(1, seas(['arctic-ocean']))), rival: 'russia' }] });
    game.place('uk', 'cruiser', 'north-sea', 5);
    game.place('russia', 'cruiser', 'arctic-ocean');
    game.plan('uk', { military: 1, target }).until('play');
    const { orders } = choice(game, 'uk', 'orders', [game.seat('uk', 'representative')]);
    expect(orders.moves).toMatchObject([{ path: ['arctic-ocean'] }]);
    expect(orders.attacks).toHaveLength(battles);
  });

  test('the Representative keeps a vote that the person promised, even on a motion that hurts', () => {
    const game = wanting({}, { edit: onlyResolutions(['levy', [gain('$nations', -3, 'support')]]) });
    game.do('uk', { type: 'offer', to: 'eu', give: termsOf({}, [{ type: 'vote', motion: 'levy' }]), want: termsOf() });
    game.do('eu', { type: 'answer', accept: true }).until('play');
    expect(choice(game, 'uk', 'council', [game.seat('uk', 'commander')])).toEqual({
      type: 'vote',
      from: null,
      to: 'levy',
      cards: 1,
    });
    expect(choice(game, 'japan', 'council')).toBeUndefined();
  });

  test('the Representative confirms a strike that a person ordered, and no other', () => {
    const game = wanting({}).do('uk', { type: 'arm', region: 'siberia' }).until('planning', 2);
    game
      .plan('uk', { military: 5 })
      .until('play')
      .order('uk', { strikes: ['siberia'] });
    expect(choice(game, 'uk', 'launch', [game.seat('uk', 'commander')])).toEqual({ type: 'launch', confirm: true });
    expect(choice(game, 'uk', 'launch')).toEqual({ type: 'launch', confirm: false });
  });

  test('the Lobbyist trades the Support cards, and keeps the team’s Capital and event cards', () => {
    const game = wanting({});
    const before = structuredClone(game.team('cube').goods);
    fly(game, {
      people: [game.seat('cube', 'markets')],
      teams: ['cube', ...game.board.nations],
      types: ['lobby', 'offer'],
    });
    expect(game.team('cube').goods).toEqual({ ...before, supportCards: 0 });
    expect(game.team('cube').promises).toHaveLength(3);
  });
});

describe('toward people on other teams', () => {
  test('a nation keeps its word to a person, whatever it is offered', () => {
    const game = wanting({});
    const people = [game.seat('cube', 'lobbyist'), game.seat('star', 'lobbyist')];
    game.do('cube', { type: 'offer', to: 'uk', give: termsOf({ supportCards: 1 }), want: contract('military') });
    fly(game, { people, teams: ['uk'] });
    game.do('star', { type: 'offer', to: 'uk', give: termsOf({ supportCards: 3 }), want: contract('military') });
    fly(game, { people, teams: ['uk'] });
    expect(game.team('star').offers.at(-1)).toMatchObject({ status: 'declined', reason: { id: 'promised' } });
    expect(game.team('uk').nation.sheet.contracts.military).toBe('cube');
  });

  test('autopilot Lobbyists leave a contract of every nation unpromised, for a person to bid on', () => {
    const game = wanting({});
    fly(game, { people: [game.seat('cube', 'lobbyist')] });
    const promised = game.board.nations.map(
      (nation) => new Set(game.team(nation).promises.map(({ pledge }) => pledge.area)).size,
    );
    expect(Math.max(...promised)).toBe(3);
  });

  test('the first motion waits one card short until a person on the Council has voted or is ready', () => {
    const game = wanting({}, { phase: 'play', edit: onlyResolutions(['gift', [gain('$backers', 2, 'support')]]) });
    const seat = game.seat('uk', 'representative');
    fly(game, { people: [seat], types: ['council'] });
    expect(game.open('uk', 'council').ask.motions).toMatchObject([{ id: 'gift', short: 1 }]);
    const cue = () => game.decisions().find(({ id }) => id.startsWith('council/eu')).cue;
    const before = cue();
    game.act(seat, { type: 'ready' });
    expect(cue()).not.toBe(before);
    fly(game, { people: [seat], types: ['council'] });
    expect(game.board.council.passed).toHaveLength(1);
  });

  test('a Partnerships Officer prefers a person’s invitation', () => {
    const game = wanting({ uk: [byDegrees(1, cities())] });
    for (const team of ['cube', 'star', 'leaf'])
      game.do(team, { type: 'pick', pick: { partner: 'uk', project: null } });
    for (const team of ['cube', 'star', 'leaf']) {
      expect(choice(game, 'uk', 'partner', [game.seat(team, 'government-partnerships')]).pick.partner).toBe(team);
    }
  });

  test('a person who asks for a suggestion gets a sheet that spends everything on the team’s aims', () => {
    const game = wanting({ uk: [byDegrees(1, cities(['oslo']))] }).set(goods('uk', 'supportCards'), 2);
    game.do('uk', { type: 'suggest' });
    expect(game.team('uk').nation.sheet.bids[0].city).toBe('oslo');
    expect(choice(game, 'uk', 'sheet')).toBeUndefined();
  });
});
