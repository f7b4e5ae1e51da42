import { describe, expect, test } from 'vitest';
import { get } from '../../public/lookup.ts';
import { budget, change, goods, hall, influence, standing } from '../../testing.ts';
import { termsOf } from '../trade/public/terms.ts';
import { expiring } from './public/sheet.ts';

const edit = (field, rest) => ({ type: 'edit', edit: { field, ...rest } });
const bid = (city, amount) => ({ bids: [{ city, amount }] });
const contracts = (military) => ({
  contracts: { military, diplomacy: military, government: 'cube', espionage: 'cube' },
});
const withEdge = (nation, ...effects) => hall({ edit: (s) => (get(s.nations, nation).edge.effects = effects) });

describe('stability', () => {
  const rulebookExample = () =>
    hall()
      .set(standing('china', 'stability'), 3)
      .plan('eu', { espionage: 4, target: 'china' })
      .plan('japan', { espionage: 4, target: 'china' })
      .plan('china', { government: 3 })
      .until('play');

  test('the rulebook’s example: 8 Espionage against 3 Government takes China from 3 to −2', () => {
    expect(rulebookExample().stability('china')).toBe(-2);
  });

  test('a nation learns its new stability, and not who spied', () => {
    const game = rulebookExample();
    expect(
      game
        .told('ledger')
        .filter(({ account }) => account.field === 'stability')
        .at(-1),
    ).toEqual({
      type: 'ledger',
      account: standing('china', 'stability'),
      before: 3,
      after: -2,
      cause: { id: 'government' },
      round: 1,
    });
    expect(game.told('sheet', 'china').map(({ nation }) => nation)).toEqual(['china']);
    expect(game.view(game.seat('china')).public.debrief).toBeNull();
  });

  test('it stays between −12 and +8', () => {
    const game = hall().plan('usa', { government: 12 });
    game.plan('eu', { espionage: 12, target: 'uk' }).plan('russia', { espionage: 12, target: 'uk' }).until('play');
    expect([game.stability('usa'), game.stability('uk')]).toEqual([8, -12]);
  });

  test('Espionage with no target is wasted, and the sheet says so', () => {
    const game = hall().plan('eu', { espionage: 4, military: 5 });
    expect(expiring(game.open('eu', 'sheet').ask)).toBe(7);
    game.until('play');
    expect(game.board.nations.map((nation) => game.stability(nation))).toEqual(Array(8).fill(0));
  });

  test('a bonus to Espionage counts only when some is paid for', () => {
    const bonus = { type: 'rule', rule: 'espionageBonus', amount: 1, who: '$self' };
    const after = (espionage) => withEdge('russia', bonus).plan('russia', { espionage, target: 'uk' }).until('play');
    expect([after(2).stability('uk'), after(0).stability('uk')]).toEqual([-3, 0]);
  });
});

describe('the shared draft', () => {
  test('teammates’ edits each set one field', () => {
    const game = hall();
    const { id } = game.open('uk', 'sheet');
    game.act(game.seat('uk', 'commander'), edit('military', { amount: 5 }), id);
    game.act(game.seat('uk', 'representative'), edit('bid', { city: 'cairo', amount: 4 }), id);
    expect(game.team('uk').nation.sheet).toMatchObject({ military: 5, ...bid('cairo', 4) });
  });

  test.each([
    [{ military: 10, secondVote: true }, 'That would spend 13 Support, and you have 12.'],
    [{ bids: ['oslo', 'kyiv', 'cairo', 'lima'].map((city) => ({ city, amount: 1 })) }, '3 cities at most'],
    [bid('atlantis', 1), 'no such city'],
    [{ espionage: 1, target: 'uk' }, 'your own nation'],
    [contracts('usa'), 'not in the game'],
    [{ relief: 1 }, 'no crisis'],
  ])('%j is refused, and the last valid draft stands', (parts, reason) => {
    const game = hall().plan('uk', { government: 2 });
    expect(() => game.plan('uk', { government: 0, ...parts })).toThrow(reason);
    expect(game.timeOut('uk', 'sheet').stability('uk')).toBe(2);
  });

  test('with no draft all Support goes to Government, and contracts stay as they were', () => {
    const game = hall().set(standing('uk', 'stability'), -5).timeOut('uk', 'sheet');
    expect(game.stability('uk')).toBe(7);
    game.until('planning', 2).plan('uk', contracts('star')).until('planning', 3).timeOut('uk', 'sheet');
    expect(game.board.standings.uk.contracts).toEqual(contracts('star').contracts);
  });

  test('a draft that events have pushed over its budget is cut, Government last', () => {
    const game = hall().plan('uk', { government: 4, military: 3, secondVote: true, ...bid('oslo', 2) });
    game.set(budget('uk', 'support'), 6).timeOut('uk', 'sheet');
    expect(game.team('uk').nation.sheet).toMatchObject({ government: 4, military: 2, secondVote: false, bids: [] });
  });

  test('a suggestion is a legal draft that spends the round’s Support', () => {
    const game = hall().do('uk', { type: 'suggest' });
    const { ask } = game.open('uk', 'sheet');
    expect(expiring(ask)).toBe(0);
    expect(() => game.plan('uk', ask.sheet)).not.toThrow();
  });

  test('the sheet funds orders and special operations', () => {
    const operations = { military: 1, diplomacy: 0, government: 0, espionage: 2 };
    const game = hall().plan('uk', { military: 5, operations }).until('play');
    expect(game.team('uk').nation).toMatchObject({ military: 5, operations });
  });
});

describe('Support cards', () => {
  test('each is worth 1 in any area, and those on the sheet cannot be traded', () => {
    const game = hall().set(goods('uk', 'supportCards'), 3).plan('uk', { military: 14 });
    const offer = { type: 'offer', to: 'eu', give: termsOf({ supportCards: 2 }), want: termsOf() };
    expect(() => game.do('uk', offer)).toThrow('do not have');
    expect(game.until('play').team('uk').goods.supportCards).toBe(1);
  });

  test('in Play they become Military or go to operations', () => {
    const game = hall({ phase: 'play' }).set(goods('uk', 'supportCards'), 3);
    game.do('uk', { type: 'spend-support', on: 'orders', amount: 2 });
    game.do('uk', { type: 'spend-support', on: 'diplomacy', amount: 1 });
    expect(game.team('uk').nation).toMatchObject({ military: 2, operations: { diplomacy: 1 } });
    expect(() => game.do('uk', { type: 'spend-support', on: 'orders', amount: 1 })).toThrow('that many');
    expect(() => game.do('cube', { type: 'spend-support', on: 'orders', amount: 1 })).toThrow('Only a nation');
  });
});

describe('cities', () => {
  const holder = (game) => game.board.cities.kyiv.holder;

  test('bids add up from round to round, and the holder keeps a city until surpassed', () => {
    const game = hall().plan('eu', bid('kyiv', 3)).plan('russia', bid('kyiv', 2)).until('planning', 2);
    expect(holder(game)).toBe('eu');
    expect(holder(game.plan('russia', bid('kyiv', 1)).until('planning', 3))).toBe('eu');
    expect(holder(game.plan('russia', bid('kyiv', 1)).until('play'))).toBe('russia');
  });

  test('a tie leaves a free city free, as does a tie between two who surpass its holder', () => {
    const tie = (game) => game.plan('eu', bid('kyiv', 3)).plan('russia', bid('kyiv', 3)).until('play');
    expect(holder(tie(hall()))).toBeNull();
    expect(holder(tie(hall().set(influence('uk', 'kyiv'), 2)))).toBeNull();
  });

  test('a holder that matches a rival in the same round is never surpassed', () => {
    const game = hall().set(influence('uk', 'kyiv'), 1).plan('usa', bid('kyiv', 3)).plan('uk', bid('kyiv', 2));
    expect(holder(game.until('play'))).toBe('uk');
  });

  test('each nation sees only its own totals', () => {
    const game = hall().plan('eu', bid('kyiv', 3)).plan('russia', bid('kyiv', 2)).until('play');
    const seen = (who) => game.told('ledger', who).filter(({ account }) => account.type === 'influence');
    expect(game.team('russia').nation.influence).toEqual({ kyiv: 2 });
    expect([seen('russia').map(({ after }) => after), seen()]).toEqual([[2], []]);
  });

  test('bonuses go to the largest bid, or to one city', () => {
    const game = hall().affect([
      { type: 'rule', rule: 'largestBidBonus', amount: 1, who: 'korea' },
      { type: 'rule', rule: 'bidBonus', amount: 1, who: 'korea', place: 'pyongyang' },
    ]);
    const bids = Object.entries({ hanoi: 1, pyongyang: 2, manila: 4 }).map(([city, amount]) => ({ city, amount }));
    game.plan('korea', { bids }).until('play');
    expect(game.team('korea').nation.influence).toEqual({ hanoi: 1, pyongyang: 3, manila: 5 });
  });
});

describe('contracts', () => {
  test('they are public once the sheets resolve, and pay at the next income', () => {
    const game = hall()
      .plan('uk', contracts('star'))
      .affect([change('capital', 'star', -12)]);
    expect(game.view().public.standings.uk.contracts.military).toBeNull();
    expect(game.until('play').view().public.standings.uk.contracts).toEqual(contracts('star').contracts);
    expect(game.team('star').goods.capital).toBe(0);
    expect(game.until('planning', 2).team('star').goods.capital).toBe(6);
  });
});
