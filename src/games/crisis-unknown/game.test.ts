import { describe, expect, test } from 'vitest';
import { count, range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { seededRng } from '../../engine/rng.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { BotGame } from '../../sim/play.ts';
import { crisisUnknown } from './game.ts';
import { HallPlayout, hall } from './testing.ts';

const placesOf = (players, settings = {}) => makeRuleset(crisisUnknown, { players, settings }).places;
const teamsIn = (places) => [...new Set(places.map(({ team }) => team.id))];

describe('the cast', () => {
  test('every number from 28 to 56 has a cast of whole teams, with two doubled seats at most', () => {
    for (const players of range(57).slice(28)) {
      const places = placesOf(players);
      expect(places).toHaveLength(players);
      expect(count(places, ({ role }) => role === 'Markets Officer and Lobbyist')).toBeLessThanOrEqual(2);
    }
    expect([teamsIn(placesOf(28)).length, teamsIn(placesOf(56)).length]).toEqual([8, 16]);
    expect(() => placesOf(27)).toThrow('28 to 56 players');
  });

  test('an organiser can leave any team out', () => {
    const settings = { 'nations.usa.playing': false, 'corporations.cube.playing': false };
    expect(teamsIn(placesOf(56)).filter((team) => !teamsIn(placesOf(49, settings)).includes(team))).toEqual([
      'usa',
      'cube',
    ]);
    expect(() => placesOf(56, settings)).toThrow('28 to 49 players');
  });

  test('shares and thresholds scale with it, and a storyline leaves with its nations', () => {
    const { board } = hall({ players: 28, phase: 'play' });
    expect([board.markets.africa.length, board.council.cards, board.tracks]).toEqual([4, 4, { strait: 0, accord: 0 }]);
  });

  test('a doubled seat answers for both its roles', () => {
    const game = hall({ players: 55, phase: 'play' });
    const team = game.board.corporations.at(-1);
    expect(game.open(team, 'bid').actor).toBe(game.open(team, 'lobby').actor);
    expect(game.view(game.seat(team)).seat.roles).toEqual(['markets', 'lobbyist']);
  });

  test('the share of autopilots that is made to help is drawn by lot, and the rest refuse', () => {
    const game = hall({ edit: (s) => Object.assign(s.autopilot, { helpers: 0.25 }) });
    const leanings = Object.keys(game.board.teams).map((team) => game.team(team).temperament.crisis);
    expect(leanings.sort()).toEqual([...Array(4).fill('helps'), ...Array(12).fill('refuses')]);
  });
});

describe('a whole game', () => {
  test.each([28, 33, 56])(
    'a script that answers only required decisions reaches the epilogue with %i players',
    (players) => {
      const game = new Playout(makeRuleset(crisisUnknown, { players }), players);
      const rng = seededRng(players);
      while (!game.outcome()) {
        const { id, actors } = rng.pick(game.decisions().filter(({ optional }) => !optional));
        const actor = rng.pick(actors);
        game.act(actor, rng.pick(crisisUnknown.candidates(game.ask(id, actor), rng, game.ruleset.reference)), id);
      }
      expect(game.view().public.epilogue.at(-1).kind).toBe('future');
    },
  );

  test('so does a hall in which nobody does anything', () => {
    const game = new Playout(makeRuleset(crisisUnknown, { players: 31 }), 1);
    const rng = seededRng(1);
    while (!game.outcome()) {
      const clocks = game.decisions().map(({ clock }) => clock);
      const steps = clocks.filter((clock) => !clock.startsWith('play:'));
      game.apply({ type: 'expire', clock: rng.pick(steps.length > 0 ? steps : clocks) });
    }
    expect(game.outcome().rounds).toBe(6);
  });

  test('every entry in the ledger starts where the last one for its number ended', () => {
    const ruleset = makeRuleset(crisisUnknown, { players: 42 });
    const { playout } = new BotGame(ruleset, Array(42).fill(crisisUnknown.bots.standard), 5).playOut();
    const game = new HallPlayout(ruleset, 0, playout.state);
    const balances = new Map();
    for (const { type, account, before, after } of playout.events('facilitator')) {
      // A rule's figure for one team also moves with the figure for all, and the rest start again as something new.
      if (type !== 'ledger' || ['rule', 'venture', 'threat'].includes(account.type)) continue;
      const key = JSON.stringify(account, Object.keys(account).sort());
      expect([key, before]).toEqual([key, balances.get(key) ?? before]);
      balances.set(key, after);
    }
    expect(balances.size).toBeGreaterThan(100);
    expect([...balances].filter(([key, after]) => game.balance(JSON.parse(key)) !== after)).toEqual([]);
  });
});
