import { describe, expect, test } from 'vitest';
import { wanting } from '../../bots/testing.ts';
import { FRONTS } from '../../public/terms.ts';
import { hall } from '../../testing.ts';

const profiteer = { type: 'profiteer' };

test.each([
  [999, 1],
  [0, 0.75],
])('with %i on every front, a team that met all its objectives has a result of %d', (amount, result) => {
  const game = wanting({}, { edit: (s) => Object.assign(s.numbers, { crisisForfeit: 25 }) }).until('planning', 4);
  game.affect(FRONTS.map((front) => ({ type: 'aid', front, amount })));
  expect(new Set(game.until('over').outcome().shares)).toEqual(new Set([result]));
});

describe('profiteering', () => {
  test.each([
    [56, 2],
    [28, 4],
  ])('among %i seats it pays for each of the crisis’s three rounds, and adds %i to the threat', (players, threat) => {
    const game = hall({ players }).until('planning', 4);
    const [[nation], [corporation]] = [game.board.nations, game.board.corporations];
    const { capital } = game.team(corporation).goods;
    game.do(nation, profiteer).do(corporation, profiteer);
    expect([game.open(nation, 'sheet').ask.support, game.team(corporation).goods.capital]).toEqual([
      12 + 6,
      capital + 12,
    ]);
    expect(game.board.crisis.threat).toBe(50 + 2 * threat);
  });

  test.each([
    ['before the crisis', () => hall()],
    ['in Play', () => hall().until('play', 4)],
    ['twice', () => hall().until('planning', 4).do('uk', profiteer).until('planning', 5)],
  ])('it cannot be done %s', (_when, position) => {
    expect(() => position().do('uk', profiteer)).toThrow('once, in Planning');
  });

  test('others cannot tell who did it until the epilogue', () => {
    const games = ['uk', 'cube'].map((team) => hall().until('planning', 4).do(team, profiteer));
    const [one, other] = games.map((game) => JSON.stringify([game.view(0), game.events(0)]));
    expect(one).toBe(other);
    expect(games.map((game) => game.until('over').view().public.epilogue[0].effort.profiteers)).toEqual([
      ['uk'],
      ['cube'],
    ]);
  });
});
