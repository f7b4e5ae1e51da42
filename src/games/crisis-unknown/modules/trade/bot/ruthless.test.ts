import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../../engine/lists.ts';
import { seededRng } from '../../../../../engine/rng.ts';
import { BACKINGS } from '../../../../partnerships/public/cards.ts';
import { contract, fly, wanting } from '../../../bots/testing.ts';
import { AREAS } from '../../../public/terms.ts';
import { goods } from '../../../testing.ts';
import { checkAcceptance, isEmpty, termsOf } from '../public/terms.ts';
import { holding, promising, put, sound } from './testing.ts';

const ACCEPT = { type: 'answer', accept: true };
const ALL_FOUR = promising(...AREAS.map((area) => ({ type: 'contract', area })));

describe('a nation that sells the same contracts to everyone', () => {
  const buyers = (game) =>
    game.board.corporations.filter((to) => put(game, 'uk', to, ALL_FOUR, termsOf({ capital: 4 })).accept);

  test('is paid once, and next round not by the corporation that it cheated', () => {
    const game = wanting({});
    const [cheated, ...others] = buyers(game);
    expect(others).toEqual([]);
    expect(game.team('uk').offers.at(-1).reason).toEqual({ id: 'taken' });
    const favourite = game.board.corporations.at(-1);
    game.plan('uk', { contracts: Object.fromEntries(AREAS.map((area) => [area, favourite])) }).until('planning', 2);
    expect(sound(game, 'uk', cheated, contract('military'), termsOf({ capital: 1 }))).toMatchObject({
      accept: false,
      reason: { id: 'memory', memory: { deed: 'broke-promise' } },
    });
  });

  test('cannot gather counter-offers for one contract and then take them all', () => {
    const game = wanting({});
    for (const to of game.board.corporations) put(game, 'uk', to, contract('military'), termsOf({ capital: 4 }));
    expect(game.team('uk').offers.filter(({ status }) => status === 'open').length).toBeGreaterThan(1);
    expect(game.do('uk', ACCEPT).open('uk', 'offer')).toBeUndefined();
  });
});

describe('a corporation that hoards contracts', () => {
  const price = (game, area = 'military') =>
    range(24).find((capital) => sound(game, 'cube', 'usa', termsOf({ capital }), contract(area)).accept);
  const rich = (held) => holding(wanting({}), 'cube', held).set(goods('cube', 'capital'), 99);

  test('pays more for each that it holds, never less than one brings in, and at last is refused', () => {
    const [few, many] = [4, 7].map((held) => price(rich(held)));
    expect(few).toBeGreaterThanOrEqual(3);
    expect(many).toBeGreaterThan(few);
    const answer = sound(rich(16), 'cube', 'usa', termsOf({ capital: 99 }), contract('military'));
    expect(answer).toEqual({ type: 'answer', accept: false, reason: { id: 'runaway' } });
  });

  test('pays more for a nation’s last free contract', () => {
    const game = rich(4);
    for (const [index, buyer] of ['star', 'leaf', 'star'].entries()) {
      game.do(buyer, { type: 'offer', to: 'usa', give: termsOf(), want: contract(AREAS[index]) }).do('usa', ACCEPT);
    }
    expect(price(game, AREAS[3])).toBeGreaterThan(price(rich(4), AREAS[3]));
  });

  test('keeps none that it has not paid for', () => {
    const game = holding(wanting({}), 'cube', 27);
    fly(game, { types: ['sheet'] });
    const holders = Object.values(game.until('play').board.standings).flatMap((one) => Object.values(one.contracts));
    expect(holders).not.toContain('cube');
  });

  test('never has half of them, though it bids first and with all that it has', () => {
    const game = wanting({});
    for (const round of [1, 2, 3, 4]) {
      game.until('planning', round);
      for (const area of AREAS.slice(0, 3)) {
        for (const nation of game.board.nations) {
          const { goods: held, offersLeft } = game.open('cube', 'desk').ask;
          const give = termsOf(held.supportCards > 0 ? { supportCards: 1 } : { capital: Math.min(4, held.capital) });
          if (offersLeft > 0) put(game, 'cube', nation, give, contract(area));
          if (game.open('cube', 'offer')) game.do('cube', { type: 'answer', accept: false });
        }
      }
      fly(game, {
        teams: Object.keys(game.board.teams).filter((team) => team !== 'cube'),
        types: ['lobby', 'offer', 'sheet'],
      });
      const holders = Object.values(game.until('play').board.standings).flatMap((one) => Object.values(one.contracts));
      expect(holders.filter((holder) => holder === 'cube').length).toBeLessThan(16);
    }
  });
});

describe('no run of trades gives free gain', () => {
  /** A card of any kind goes for 4 Capital, which is also what Business backing raises. */
  const wealth = ({ capital, supportCards, events, backing }) =>
    capital + 4 * (supportCards + events.length + sum(Object.values(backing)));

  const someOf = (held, rng) => {
    const backing = rng.pick(BACKINGS);
    return rng.pick([
      termsOf(),
      termsOf({ capital: rng.int(Math.min(held.capital, 8) + 1) }),
      termsOf({ supportCards: Math.min(held.supportCards, 1 + rng.int(2)) }),
      termsOf({ events: held.events.slice(0, 1), capital: rng.int(Math.min(held.capital, 2) + 1) }),
      termsOf({ backing: { ...termsOf().goods.backing, [backing]: Math.min(1, held.backing[backing]) } }),
    ]);
  };

  test.each([
    ['cube', 'planning', 1],
    ['cube', 'play', 1],
    ['uk', 'planning', 1],
    ['uk', 'play', 6],
    ['cube', 'planning', 6],
    ['cube', 'play', 6],
  ])('to %s in %s of round %i, whatever favours it throws in', (trader, phase, round) => {
    let deals = 0;
    for (const seed of range(3)) {
      const [game, rng] = [wanting({}, { seed }).until(phase, round), seededRng(seed)];
      const teams = Object.keys(game.board.teams);
      game.affect(teams.flatMap((who) => BACKINGS.map((backing) => ({ type: 'backing', who, backing }))));
      game.set(goods(trader, 'capital'), 12).set(goods(trader, 'supportCards'), 3);
      for (const _ of range(24)) {
        const [to, third] = rng.shuffle(teams.filter((team) => team !== trader));
        const before = wealth(game.team(trader).goods);
        const [give, want] = [trader, to].map((team) => someOf(game.team(team).goods, rng));
        const isNew = !game.team(trader).promises.some((promise) => promise.to === to);
        if (isNew && rng.chance(0.4)) give.pledges = [{ type: 'peace' }, { type: 'target', team: third }];
        if (isEmpty(want)) continue;
        const { accept } = put(game, trader, to, give, want);
        const counter = game.open(trader, 'offer');
        const takes = counter !== undefined && !checkAcceptance(counter.ask);
        if (counter) game.do(trader, { type: 'answer', accept: takes });
        if (accept || takes) deals++;
        expect(wealth(game.team(trader).goods)).toBeLessThanOrEqual(before);
      }
    }
    expect(deals).toBeGreaterThan(0);
  });

  test('a Support card that is about to expire fetches nothing', () => {
    const game = wanting({}, { phase: 'play' });
    expect(sound(game, 'cube', 'star', termsOf({ supportCards: 3 }), termsOf({ capital: 1 })).accept).toBe(false);
  });
});
