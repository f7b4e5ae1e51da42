import { describe, expect, test } from 'vitest';
import { Agenda, botSeatFor } from '../../bots/agenda.ts';
import { randomBot } from '../../bots/random.ts';
import { seededRng } from '../../engine/rng.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { crisisUnknown } from './game.ts';
import { postOf } from './public/whereabouts.ts';
import { CORPORATION_ROLES, NATION_ROLES } from './roles.ts';
import { change, HallPlayout, hall, standing } from './testing.ts';

const hosted = (phase) => hall({ phase, facilitator: 'human' });
const seconds = (game, who, type) => crisisUnknown.clockSeconds(game.state, game.open(who, type).clock, game.content);

function allReady(game) {
  for (const { id, actors } of game.decisions())
    if (id.startsWith('ready/')) game.act(actors[0], { type: 'ready' }, id);
  return game;
}

describe('a round', () => {
  test('the briefing and Planning end once everyone is ready', () => {
    const game = hall({ phase: 'briefing' });
    expect([allReady(game).board.phase, allReady(game).board.phase]).toEqual(['planning', 'play']);
  });

  test('Play also waits for the map, the markets and the tables, under its own clock', () => {
    const game = allReady(hall({ phase: 'play' }));
    expect([game.board.phase, game.open('uk', 'desk').clock]).toEqual(['play', 'play:1']);
  });

  test('phases last 12 and 13 minutes, longer in the first round and shorter in the last', () => {
    const clocks = { planning: 720, play: 780, firstRoundExtra: 180, lastRoundCut: 240 };
    const game = hall({ edit: (s) => Object.assign(s.clocks, clocks) });
    const lengths = [1, 2, 6].map((round) =>
      ['planning', 'play'].map((phase) => seconds(game.until(phase, round), 'uk', 'ready')),
    );
    expect(lengths).toEqual([
      [900, 960],
      [720, 780],
      [480, 780],
    ]);
  });

  test('steps taken in turn have their own short clocks', () => {
    const game = hall({
      phase: 'play',
      edit: (s) => Object.assign(s.clocks, { pulse: 300, bid: 60, place: 15, partnershipTurn: 25 }),
    });
    expect([seconds(game, 'uk', 'orders'), seconds(game, 'cube', 'bid')]).toEqual([300, 60]);
    game.timeOut('cube', 'bid').timeOut('cube', 'project');
    expect([seconds(game, game.board.auction.waiting[0], 'place'), seconds(game, 'cube', 'table')]).toEqual([15, 25]);
  });

  test('an edit that comes late never reaches the next round’s sheet', () => {
    const game = hall();
    const { id, actor } = game.open('uk', 'sheet');
    game.until('planning', 2);
    expect(() => game.act(actor, { type: 'edit', edit: { field: 'military', amount: 3 } }, id)).toThrow('not open');
    expect(game.team('uk').nation.sheet).toBeNull();
  });

  test('a corporation names itself in the briefing, and events carry the name', () => {
    const game = hall({ phase: 'briefing' });
    const rename = (team, name) => () => game.do(team, { type: 'rename', name });
    rename('cube', ' $& Sons ')();
    expect(rename('star', '$& SONS')).toThrow('has that name');
    expect(rename('uk', 'Albion')).toThrow('A corporation');
    const narration = { reference: game.ruleset.reference };
    expect(crisisUnknown.narrate(game.until('planning').told('hand', 'cube')[0], narration)).toMatch(
      /^\$& Sons gains the card/,
    );
    expect(rename('cube', 'Again')).toThrow('during the briefing');
    expect(
      game
        .until('over')
        .view()
        .public.epilogue.find(({ subject }) => subject === 'cube').paragraphs[0],
    ).toContain('$& Sons');
  });

  test('of the rulebook’s roles only Intelligence Officers and Lobbyists move freely, and a pair at cards is silent', () => {
    const free = (phase) =>
      [...NATION_ROLES, ...CORPORATION_ROLES].filter((role) => postOf(role, { phase }) === 'anywhere');
    expect([free('planning'), free('play')]).toEqual(Array(2).fill(['intelligence', 'lobbyist']));
    expect(
      ['foreign-minister', 'reporter', 'head-of-government', 'chief-executive'].map((role) =>
        postOf(role, { phase: 'play' }),
      ),
    ).toEqual(['anywhere', 'anywhere', 'summit', 'summit']);
    expect(['planning', 'play'].map((phase) => postOf('commander', { phase }))).toEqual(['team-table', 'map']);
    const game = hall({ phase: 'play' }).timeOut('cube', 'project');
    const silent = [...game.state.seating.keys()].filter(
      (seat) => crisisUnknown.hall.station(game.state, seat).silence,
    );
    expect(silent).toEqual([expect.any(Number), game.seat('cube', 'government-partnerships')]);
  });
});

describe('with a human facilitator', () => {
  test('the briefing has no clock, and waits for them', () => {
    const game = allReady(hosted('briefing'));
    expect([game.board.phase, game.decisions().flatMap(({ clock }) => clock ?? [])]).toEqual(['briefing', []]);
    expect(game.do('facilitator', { type: 'proceed' }).board).toMatchObject({ phase: 'planning', sealed: false });
  });

  test('a held result changes nothing, and closes the players’ decisions, until it is published', () => {
    const game = hosted('planning').plan('uk', { government: 3 }).rule({ type: 'end-phase' });
    expect(game.open('facilitator', 'publish').ask.preview).toContainEqual(
      expect.objectContaining({ account: standing('uk', 'stability'), after: 3 }),
    );
    expect([game.stability('uk'), game.decisions().filter(({ actors }) => actors[0] !== 'facilitator')]).toEqual([
      0,
      [],
    ]);
    expect(() => game.rule({ type: 'end-phase' })).toThrow('Publish the held result');
    expect(game.do('facilitator', { type: 'publish' }).stability('uk')).toBe(3);
  });

  test('a ruling makes an earlier preview stale, and shows in the next', () => {
    const game = hosted('planning').plan('uk', { government: 3 }).until('sheets');
    const { id } = game.open('facilitator', 'publish');
    game.rule({ type: 'rule', effects: [change('stability', 'uk', 2)] });
    expect(() => game.act('facilitator', { type: 'publish' }, id)).toThrow('not open');
    expect(game.open('facilitator', 'publish').ask.preview).toContainEqual(
      expect.objectContaining({ before: 2, after: 5 }),
    );
  });

  test.each(['asteroid', 'pandemic', 'machine'])(
    'what is published is what was previewed, all through a game of %s',
    (crisis) => {
      const game = new HallPlayout(
        makeRuleset(crisisUnknown, { players: 32, facilitator: 'human', settings: { crisis, rounds: 5 } }),
        3,
      );
      const [agenda, rng, bot] = [new Agenda(), seededRng(3), randomBot(crisisUnknown)];
      let published = 0;
      while (game.board.phase !== 'epilogue') {
        const players = game.decisions().filter((open) => botSeatFor(open, []) !== undefined);
        const decision = agenda.next(players);
        if (decision) {
          const input = agenda.consult(game, decision, { seat: botSeatFor(decision, []), bot, rng, people: [] });
          if (input) game.apply(input);
          continue;
        }
        const { id } = game.decisions().find(({ optional }) => !optional);
        const ask = game.ask(id, 'facilitator');
        const told = game.log.length;
        game.apply({
          type: 'act',
          decision: id,
          actor: 'facilitator',
          action: rng.pick(crisisUnknown.candidates(ask, rng, game.content)),
          by: 'Ada',
        });
        if (ask.type !== 'publish') continue;
        const events = game.log.slice(told).map(({ event }) => event);
        expect(
          events.slice(
            0,
            events.findIndex(({ type }) => type === 'phase'),
          ),
        ).toEqual(ask.preview);
        published++;
      }
      expect(published).toBe(10);
    },
  );

  test('they tell the epilogue a chapter at a time, and only then does the debrief open', () => {
    const game = hosted('epilogue');
    const { epilogue } = game.view('facilitator').facilitator;
    expect(() => game.rule({ type: 'rule', effects: [] })).toThrow('have been tallied');
    for (const told of epilogue.keys()) {
      expect(game.view().public.epilogue).toEqual(epilogue.slice(0, told));
      game.do('facilitator', { type: 'proceed' });
    }
    expect([game.view().public.debrief, game.outcome()]).toEqual([null, undefined]);
    game.do('facilitator', { type: 'proceed' });
    expect([game.view().public.debrief.rounds.length, game.outcome().rounds, game.decisions()]).toEqual([6, 6, []]);
  });
});
