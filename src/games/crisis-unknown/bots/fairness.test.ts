import { describe, expect, test } from 'vitest';
import { botOf } from '../../../bots/levels.ts';
import { SeatSight } from '../../../bots/sight.ts';
import { visibleForm } from '../../../engine/log.ts';
import { makePlan } from '../../../engine/planning.ts';
import { seededRng } from '../../../engine/rng.ts';
import { plannedRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown } from '../game.ts';
import { as, sentTo, withPress } from '../modules/press/testing.ts';
import { afterSeeing } from '../modules/relations/public/witness.ts';
import { deal, lie, mindOf } from '../modules/relations/testing.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import { teamsOf } from '../public/board.ts';
import { withCitiesFor } from '../public/cities.ts';
import { AREAS, recordOf } from '../public/terms.ts';
import { scenario } from '../scenario/index.ts';

/** Each leaves the open board as it was, and none of it is shown to the United Kingdom or to Cube. */
const SECRETS = {
  'spying that nobody has traced': (game) =>
    game
      .until('play')
      .set({ type: 'operations', team: 'china', area: 'espionage' }, 1)
      .do('china', { type: 'operate', operation: 'read-sheet', targets: { nation: 'uk' } }),
  'a promise broken between others': (game) => lie(game, 'china', 'star'),
  'a gift between others': (game) => deal(game, 'star', 'china', termsOf({ capital: 5 })),
  'an offer between others': (game) =>
    game.do('star', {
      type: 'offer',
      to: 'china',
      give: termsOf(),
      want: termsOf({}, [{ type: 'target', team: 'uk' }]),
    }),
  'talk between others': (game) =>
    game
      .do('star', { type: 'ask', to: 'china', question: { topic: 'opinion' } })
      .do('china', { type: 'speak-up' })
      .do('china', { type: 'say', to: 'star', tone: 'warm', remark: { type: 'invitation' } }),
  'the guidance of others': (game) => game.do('china', { type: 'guide', guidance: { oppose: 'uk' } }),
  'an anonymous tip': (game) =>
    as(game, game.seat('china'), { type: 'tip', paper: 0, about: 'uk', text: 'They lie', signed: false }),
  'the secret objectives of others': (game) => {
    const { offices } = game.state;
    game.state.deal = game.state.deal.filter(({ team }) => team !== 'china');
    expect(game.team('china').objectives.length).toBeLessThan(Object.keys(offices.china.pursuits).length);
  },
  'the temperaments and grudges of others': (game) => {
    const memories = [{ team: 'uk', deed: 'broke-promise', round: 1, times: 1, weight: 1, earlier: 0 }];
    Object.assign(game.state.offices.china, { memories, temperament: { id: 'hawk', crisis: 'refuses', quirk: 0 } });
  },
};

/** Two rounds in which the European Union cheats Cube, and then people make offers and put questions to Cube and the United Kingdom. */
function played(secret = (_game) => {}) {
  const game = withPress();
  game.plan('china', { contracts: recordOf(AREAS, () => 'orbit') });
  lie(game, 'eu', 'cube');
  secret(game);
  game.until('play').do('cube', { type: 'denounce', team: 'eu' }).until('planning', 2);
  for (const [from, to] of [
    ['china', 'cube'],
    ['star', 'uk'],
  ]) {
    const [give, want] = [termsOf({}, [{ type: 'contract', area: 'diplomacy' }]), termsOf({ capital: 2 })];
    game.do(from, { type: 'offer', to, ...(from === 'china' ? { give, want } : { give: want, want: give }) });
  }
  for (const to of ['uk', 'cube']) {
    game.do(to, { type: 'speak-up' });
    game.do('china', { type: 'ask', to, question: { topic: 'opinion' } });
    game.do('star', { type: 'ask', to, question: { topic: 'wants' } });
  }
  return game;
}

/** All that a team is sent, what it makes of the others, and its autopilots' every move and word. */
function outlookOf(game, team) {
  const people = ['china', 'star', 'eu'].flatMap((other) => game.state.offices[other].seats);
  const mind = mindOf(game, team, people);
  const { seats } = game.state.offices[team];
  const judgements = ['trust', 'goodwill', 'grudge', 'regard', 'strength', 'isRunaway', 'isSwornRival', 'mayApproach'];
  return {
    sent: seats.map((seat) => sentTo(game, seat)),
    opinions: teamsOf(game.board).map((other) => judgements.map((judge) => mind[judge](other))),
    moves: game.decisions().flatMap((decision) => {
      const seat = decision.actors.find((actor) => seats.includes(actor));
      if (seat === undefined) return [];
      return crisisUnknown.bots.standard.choose(new SeatSight(game, decision, seat, people), seededRng(1)) ?? [];
    }),
  };
}

describe('two games that differ only in what a team may not know give it the same memories, trust, moves and words', () => {
  const plain = played();
  const outlooks = (game) => ['uk', 'cube'].map((team) => outlookOf(game, team));
  const expected = outlooks(plain);

  test('the teams have something to remember, and something to answer', () => {
    for (const team of ['uk', 'cube']) expect(mindOf(plain, team).trust('eu')).toBeLessThan(0.1);
    for (const { moves } of expected)
      expect(moves.map(({ type }) => type)).toEqual(expect.arrayContaining(['answer', 'respond']));
  });

  test.each(Object.entries(SECRETS))('%s', (_what, secret) => {
    const game = played(secret);
    expect(JSON.stringify([game.state, game.log])).not.toBe(JSON.stringify([plain.state, plain.log]));
    expect(outlooks(game)).toEqual(expected);
  });
});

test.each([1, 2])('a team’s memories are what each of its seats can rebuild from its own events: game %i', (seed) => {
  const plan = makePlan(crisisUnknown, scenario, { people: 14, minutes: 150, rounds: 5, press: 2 });
  const ruleset = plannedRuleset(crisisUnknown, { facilitator: 'auto' }, scenario, plan);
  const bots = ruleset.places.map((_, seat) => botOf(crisisUnknown, seat % 3 === seed ? 'random' : 'standard'));
  const run = new BotGame(ruleset, bots, seed);
  const { playout } = run;
  const { board, offices } = playout.state;
  const seats = teamsOf(board).flatMap((team) => offices[team].seats.map((seat) => ({ team, seat, memories: [] })));
  const reference = withCitiesFor(ruleset.reference, board.nations);
  // Each event is read against the board as it then lay, and the reference that every browser has.
  playout.emit = (event, secret) => {
    playout.log.push({ event, secret });
    for (const one of seats) {
      const form = visibleForm({ event, secret }, [one.seat]);
      if (form) one.memories = afterSeeing(one.memories, one.team, form, { board, reference });
    }
  };
  for (const { event, secret } of playout.log.splice(0)) playout.emit(event, secret);
  run.playOut();

  for (const { seat, memories } of seats) expect(playout.view(seat).team.memories).toEqual(memories);
  expect(new Set(seats.flatMap(({ memories }) => memories.map(({ deed }) => deed))).size).toBeGreaterThan(8);
});
