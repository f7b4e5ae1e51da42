import { describe, expect, it } from 'vitest';
import { fly } from './bots/testing.ts';
import { spent } from './modules/planning/public/sheet.ts';
import { budget, change, hall, playable } from './testing.ts';
import { inboxOf } from './ui/inbox.ts';

/** A person in the first seat, who is the whole of their nation. */
function alone(phase, ...duties) {
  const game = hall({ people: 1, minutes: 60, phase });
  const { team } = game.state.seating[0];
  for (const duty of duties) game.do(team, { type: 'delegate', duty });
  const autopilot = (types) => fly(game, { people: [0], teams: [team], types }).filter(({ type }) => type !== 'intend');
  return { game, team, autopilot };
}

function readyAll(game) {
  for (const [seat, isReady] of [...game.board.ready.entries()]) {
    if (!isReady) game.act(seat, { type: 'ready' }, `ready/${seat}/${game.board.round}/${game.board.phase}`);
  }
}

describe('a player with several roles', () => {
  it('has nothing done for them until they ask', () => {
    expect(alone('planning').autopilot()).toEqual([]);
  });

  it('leaves the sheet, which is then spent in full in every round, and is told of it', () => {
    const { game, team, autopilot } = alone('briefing', 'sheet');
    for (const round of [1, 2]) {
      game.until('planning', round);
      expect(autopilot().map(({ type }) => type)).toEqual(['fill']);
      const { sheet, support, secondVoteCost } = game.open(team, 'sheet').ask;
      expect(spent(sheet, secondVoteCost)).toBe(support);
      expect(inboxOf(team, game.events(0), game.ruleset.reference).at(-1)).toMatch(
        /^Your autopilot writes the sheet: /,
      );
    }
  });

  it('takes a duty back, and keeps the others', () => {
    const { game, team, autopilot } = alone('planning', 'sheet', 'corporate-partnerships');
    game.do(team, { type: 'take-back', duty: 'sheet' });
    expect(autopilot().map(({ type }) => type)).toEqual(['pick']);
  });

  it('has initiatives taken for them only if they leave those too', () => {
    const edit = (scenario) => {
      const windfall = playable('windfall', [change('capital', '$self', 20)]);
      scenario.initiatives = [{ ...windfall, role: 'commander', phase: 'planning', kind: 'public' }];
    };
    const game = hall({ people: 1, minutes: 60, edit });
    const { team } = game.state.seating[0];
    const moves = (duty) =>
      fly(game.do(team, { type: 'delegate', duty }), { people: [0], teams: [team], types: ['initiative'] });
    expect(moves('commander')).toEqual([]);
    expect(moves('initiative')).toMatchObject([{ initiative: 'windfall' }]);
    expect(game.told('autopilot', team)[0].deeds).toMatchObject([{ type: 'initiative', status: 'done' }]);
  });

  it('cannot leave a role that is not theirs', () => {
    const { game, team } = alone('planning');
    expect(() => game.do(team, { type: 'delegate', duty: 'markets' })).toThrow('That is not one of your duties.');
  });

  it('has the Military of their sheet spent, and hears how their table ended', () => {
    const { game, team } = alone('play', 'commander', 'corporate-partnerships');
    game.set(budget(team, 'military'), 3);
    game.place(team, 'army', game.content.nations.find(({ id }) => id === team).homeland[0]);
    fly(game, { people: [0], types: ['project', 'table', 'orders'] });
    expect(game.team(team).nation.military).toBe(0);
    const told = inboxOf(team, game.events(0), game.ruleset.reference).join('\n');
    expect(told).toMatch(/On autopilot: .* (strike a deal|fail to agree)/);
    expect(told).toMatch(/Your autopilot (adds|moves)/);
  });

  it.each(['before', 'after'])('holds the phase for an autopilot that was asked %s Ready', (when) => {
    const { game, team, autopilot } = alone('planning', ...(when === 'before' ? ['sheet'] : []));
    game.do(team, { type: 'ready' });
    if (when === 'after') game.do(team, { type: 'delegate', duty: 'sheet' });
    readyAll(game);
    expect(game.board.phase).toBe('planning');
    expect(autopilot().map(({ type }) => type)).toEqual(['fill', 'finish']);
    expect(game.board.phase).toBe('play');
    expect(game.told('sheet', team)[0].drafted).toBe(true);
  });

  it('shows no other seat what they have left', () => {
    const [left, kept] = [alone('planning', 'sheet', 'commander'), alone('planning')];
    for (const { game, team } of [left, kept]) game.do(team, { type: 'ready' });
    left.autopilot();
    for (const viewer of [undefined, 1]) {
      expect([left.game.view(viewer), left.game.events(viewer)]).toEqual([
        kept.game.view(viewer),
        kept.game.events(viewer),
      ]);
    }
  });

  it('does not take a shared sheet from a teammate who has kept it', () => {
    const game = hall({ people: 14, minutes: 60 });
    const { team } = game.state.seating[0];
    const people = game.state.offices[team].seats;
    const fills = () => fly(game, { people, teams: [team], types: ['sheet'] }).length;
    for (const seat of people) {
      expect(fills()).toBe(0);
      game.act(seat, { type: 'delegate', duty: 'sheet' }, `delegate/${seat}/1/planning`);
    }
    expect(fills()).toBe(1);
  });
});
