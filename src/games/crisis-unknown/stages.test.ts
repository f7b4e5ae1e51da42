import { describe, expect, it } from 'vitest';
import { phaseClock } from '../../megagame/public/phases.ts';
import { fly } from './bots/testing.ts';
import { crisisUnknown } from './game.ts';
import { budget, hall } from './testing.ts';

const staged = (options = {}) => hall({ people: 4, minutes: 60, phase: 'play', ...options });
const finishTables = (game) => fly(game, { types: ['project', 'table'] });
const kindsOpen = (game) => new Set(game.decisions().map(({ id }) => id.split('/')[0]));
const clockKinds = (game) => new Set(game.decisions().flatMap(({ clock }) => clock?.split(':')[0] ?? []));

describe('Play in stages', () => {
  it('runs no clock of the map or the markets until the last table has finished', () => {
    const game = staged();
    expect(clockKinds(game)).toEqual(new Set(['play', 'project']));
    expect([...kindsOpen(game)]).toEqual(expect.arrayContaining(['council', 'operations', 'project']));
    finishTables(game);
    expect(clockKinds(game)).toEqual(new Set(['play', 'pulse', 'bid']));
    expect([...kindsOpen(game)]).toEqual(expect.arrayContaining(['council', 'operations', 'orders', 'bid']));
    expect(game.told('second-stage')).toEqual([{ type: 'second-stage', extraTime: false, round: 1 }]);
  });

  it.each([{ players: 28 }, { people: 25, minutes: 90 }])('is not for a cast that keeps every post: %o', (cast) => {
    const game = hall({ ...cast, phase: 'play' });
    expect(clockKinds(game)).toEqual(new Set(['play', 'project', 'pulse', 'bid']));
    expect(game.board).not.toHaveProperty('stage');
  });

  it('shows a Commander at a table the very ask that the first pulse will put', () => {
    const game = staged();
    const [nation] = game.board.nations;
    game.set(budget(nation, 'military'), 5);
    const { comingOrders } = game.view(game.seat(nation)).seat;
    expect(comingOrders.military).toBe(5);
    finishTables(game);
    expect(game.open(nation, 'orders').ask).toEqual(comingOrders);
    expect(game.view(game.seat(nation)).seat.comingOrders).toBeUndefined();
  });

  it('goes on to the map and the markets although everyone was ready at the tables', () => {
    const game = staged();
    for (const team of Object.keys(game.board.teams)) game.do(team, { type: 'ready' });
    finishTables(game);
    expect(game.board).toMatchObject({ round: 1, phase: 'play', stage: 'map-and-markets' });
    fly(game, { types: ['orders', 'bid', 'place', 'buy'] });
    expect(game.board).toMatchObject({ round: 2, phase: 'planning' });
    expect(game.board).not.toHaveProperty('stage');
  });

  it('gives the map and the markets half of Play again when its clock runs out at the tables', () => {
    const game = staged();
    const [nation] = game.board.nations;
    game.set(budget(nation, 'military'), 5);
    const clock = phaseClock(game.board);
    game.apply({ type: 'expire', clock });
    expect(game.board.pairs.map(({ stage }) => stage)).toEqual(game.board.pairs.map(() => 'lost'));
    expect(game.open(nation, 'orders').ask.military).toBe(5);
    expect(game.open(game.board.corporations[0], 'bid')).toBeDefined();
    expect(game.decisions().some((decision) => decision.clock === clock)).toBe(false);
    const extra = game.open(nation, 'ready').clock;
    expect(crisisUnknown.clockSeconds(game.state, extra, game.content)).toBe(game.content.clocks.play / 2);
    game.apply({ type: 'expire', clock: extra });
    expect(game.open(nation, 'ready').clock).toBe('planning:2');
  });

  it('lets a facilitator end the tables, and leaves a game with real cards to finish', () => {
    const game = staged({ facilitator: 'human' });
    const { nation, corporation } = game.board.pairs[0];
    const team = nation ?? corporation;
    game.do(team, { type: 'project', project: game.open(team, 'project').ask.projects[0] });
    game.rule({ type: 'use-real-cards', pair: 0 }).rule({ type: 'end-phase' });
    expect(game.board).toMatchObject({ phase: 'play', stage: 'map-and-markets' });
    expect(game.board.pairs.slice(0, 2).map(({ stage }) => stage)).toEqual(['paper', 'lost']);
    expect(game.open(team, 'ready').clock).toBe('play:1');
    expect(game.rule({ type: 'end-phase' }).board.phase).toBe('results');
  });

  it('ends only the tables when two facilitators both end them', () => {
    const game = staged({ facilitator: 'human' });
    const { id } = game.open('facilitator', 'console');
    const end = () => game.act('facilitator', { type: 'end-phase', reason: 'Time' }, id);
    end();
    expect(end).toThrow();
    expect(game.board).toMatchObject({ phase: 'play', stage: 'map-and-markets' });
  });

  it.each([
    [4, 'auto', undefined],
    [14, 'auto', 'representative'],
    [4, 'human', 'facilitator'],
  ])('has a strike confirmed only by someone else: %i people, %s facilitator', (people, facilitator, keyholder) => {
    const game = staged({ people, facilitator, phase: 'planning' });
    const [nation] = game.board.nations;
    game.do(nation, { type: 'arm', region: 'iberia' }).until('play', 2).set(budget(nation, 'military'), 20);
    finishTables(game);
    game.order(nation, { strikes: ['iberia'] });
    const asked = game.decisions().find(({ id }) => id.startsWith('launch/'))?.actors[0];
    expect(asked).toBe(keyholder === 'representative' ? game.seat(nation, keyholder) : keyholder);
    fly(game, { types: ['orders'] });
    expect(game.told('strike')).toHaveLength(keyholder ? 0 : 1);
  });

  it('sends a player with two posts to each in turn, and lets them walk between the two', () => {
    const game = staged({ people: 14 });
    const seat = game.state.seating.findIndex(({ roles }) => roles.join() === 'commander,corporate-partnerships');
    const { team } = game.state.seating[seat];
    const table = `pair:${game.board.pairs.findIndex(({ nation }) => nation === team)}`;
    const station = () => crisisUnknown.hall.station(game.state, seat, game.content);
    expect(station()).toEqual({ room: table, others: ['map'], free: false });
    finishTables(game);
    expect(station()).toEqual({ room: 'map', others: [table], free: false });
  });
});
