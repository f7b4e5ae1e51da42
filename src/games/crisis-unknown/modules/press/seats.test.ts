import { describe, expect, test } from 'vitest';
import { botOf } from '../../../../bots/levels.ts';
import { range } from '../../../../engine/lists.ts';
import { makeRuleset } from '../../../../engine/ruleset.ts';
import { BotGame } from '../../../../sim/play.ts';
import { crisisUnknown } from '../../game.ts';
import { variantsOf } from '../../public/variants.ts';
import { scenario } from '../../scenario/index.ts';
import { deskOf, dig, expose, exposed, reply, reporter, withPress, write } from './testing.ts';

const planned = (plan, choices = {}) => makeRuleset(crisisUnknown, { plan: { minutes: 60, ...plan }, ...choices });

describe('reporters’ seats', () => {
  test.each([
    [{ people: 56 }, 0],
    [{ people: 57 }, 1],
    [{ people: 60 }, 4],
    [{ people: 9, press: 2 }, 2],
  ])('%j has %i, each with a place of its own, and is then a variant', (plan, reporters) => {
    const { places, reference, config } = planned(plan);
    expect(places.filter(({ team }) => team.name === 'The press').map(({ id }) => id)).toEqual(
      ['press/reporter', 'press/reporter/2', 'press/reporter/3', 'press/reporter/4'].slice(0, reporters),
    );
    expect(variantsOf(reference, config.cast).includes('There is a press.')).toBe(reporters > 0);
  });

  test('a reporter is in no team, has no desk to trade at, and may enter any room', () => {
    const game = withPress({ phase: 'play' });
    const seat = reporter(game);
    const open = game.decisions().filter(({ actors }) => actors.includes(seat));
    const { room, free } = crisisUnknown.hall.station(game.state, seat);
    expect([game.view(seat).team, game.board.teams.press]).toEqual([undefined, undefined]);
    expect(open.map(({ id }) => id.split('/')[0])).toEqual(['newsroom', 'reader', 'ready']);
    expect(free).toBe(true);
    expect(crisisUnknown.hall.rooms(game.state, game.content)).toContainEqual({ id: room, name: 'The press room' });
  });

  test('a scenario may have a team whose id is press', () => {
    const own = JSON.parse(JSON.stringify(scenario).replaceAll('"cube"', '"press"'));
    own.corporations[0].logo = 'cube';
    const ruleset = planned({ people: 57 }, { scenario: own });
    const { playout } = new BotGame(ruleset, [], 1);
    expect(ruleset.places[56].team.name).toBe('The press');
    expect(playout.view(56).team).toBeUndefined();
    expect(playout.state.offices.press.seats).toHaveLength(3);
  });

  test('an announcement to reporters reaches them alone', () => {
    const game = withPress({ facilitator: 'human' });
    game.rule({ type: 'announce', to: { type: 'role', role: 'reporter' }, text: 'Deadline' });
    const hears = (seat) => game.events(seat).some(({ type }) => type === 'announcement');
    expect(range(58).filter(hears)).toEqual([56, 57]);
  });
});

describe('reporters’ objectives', () => {
  test('are sealed with the teams’', () => {
    const game = withPress({ facilitator: 'human', phase: 'briefing' });
    expect(deskOf(game).aims).toEqual([]);
    expect(deskOf(game.rule({ type: 'unseal' })).aims).toHaveLength(3);
  });

  test('the secret ones differ between reporters, and between games', () => {
    const deals = range(8).map((seed) => {
      const game = withPress({ press: 4, seed, phase: 'briefing' });
      return range(4).map((paper) =>
        deskOf(game, paper)
          .aims.slice(1)
          .map(({ kind }) => kind),
      );
    });
    for (const deal of deals) expect(new Set(deal.flat()).size).toBe(8);
    expect(new Set(deals.map(([first]) => first.join())).size).toBeGreaterThan(3);
  });

  test('each counts what it says', () => {
    const game = withPress();
    const kinds = ['exposes', 'nations', 'corporations', 'vendetta', 'favour', 'confessions', 'denial', 'record'];
    game.state.newsrooms.desks[0].aims = kinds.map((kind) => ({ kind, team: kind === 'favour' ? 'cube' : 'china' }));
    reply(exposed(write(write(game, 'One'), 'Two'), 'china'), 'china', 'deny').until('planning', 2);
    reply(exposed(game, 'china'), 'china', 'own-up').until('planning', 3);
    exposed(game, 'star').until('planning', 4);
    dig(game, 'cube').until('play');
    expect(deskOf(game).aims.map(({ value }) => value)).toEqual([3, 1, 1, 2, 1, 1, 1, 1]);
    expect(deskOf(expose(game)).aims.map(({ value }) => value)).toEqual([4, 1, 2, 2, 0, 1, 1, 1]);
  });

  test('they make a reporter’s outcome, a chapter of the epilogue and a part of the debrief', () => {
    const game = withPress({ press: 1, rounds: 5 });
    game.state.newsrooms.desks[0].aims = [{ kind: 'exposes', team: null }];
    exposed(game, 'china').until('over');
    const { epilogue, debrief } = game.view().public;
    expect(game.outcome().shares[56]).toBeCloseTo(1 / 3);
    expect(epilogue.at(-2).paragraphs[1]).toBe(
      'The Courier ran 1 story and sat on 4 leaks. It met 33% of its objectives.',
    );
    expect(debrief.press[0].leaks).toHaveLength(5);
  });
});

test('autopilots dig, print, tip and reply, and the game ends', () => {
  const ruleset = planned({ people: 12, press: 4, rounds: 4, minutes: 90 });
  const bots = ruleset.places.map(() => botOf(crisisUnknown, 'standard'));
  const { playout } = new BotGame(ruleset, bots, 1).playOut();
  const { stories } = playout.state.board.press;
  const exposes = stories.filter(({ kind }) => kind === 'expose');
  expect(playout.outcome().shares).toHaveLength(ruleset.places.length);
  expect(new Set(exposes.map(({ paper }) => paper)).size).toBe(4);
  expect(exposes.filter(({ answer }) => answer === 'silence' || answer === 'awaited')).toEqual([]);
  expect(stories.length - exposes.length).toBe(4 * 4);
  expect(playout.state.newsrooms.desks.flatMap(({ tips }) => tips)).not.toEqual([]);
});
