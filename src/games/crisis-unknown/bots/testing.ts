import { Agenda, botSeatFor } from '../../../bots/agenda.ts';
import { SeatSight } from '../../../bots/sight.ts';
import { seededRng } from '../../../engine/rng.ts';
import { crisisUnknown } from '../game.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import { hall } from '../testing.ts';

/** A plain game in which each team wants only what `goals` says. The first of a team's goals is public. */
export function wanting(goals, { edit = (_) => {}, ...options } = {}) {
  const content = (scenario) => {
    const modest = { type: 'degrees', measure: { type: 'round' }, target: 1 };
    scenario.objectives = [...scenario.nations, ...scenario.corporations].flatMap(({ id: team }) =>
      (goals[team] ?? [modest]).map(({ rival, ...goal }, index) => {
        return {
          id: `${team}-${index}`,
          team,
          public: index === 0,
          rival,
          goal,
          title: 'Aim',
          met: 'Met.',
          missed: 'Missed.',
        };
      }),
    );
    scenario.pool = [];
    edit(scenario);
  };
  return hall({ ...options, edit: content });
}

/** What the autopilot would do with a team's open decision of one type. */
export function choice(game, team, type, people = []) {
  const { id, actor } = game.open(team, type);
  const decision = game.decisions().find((open) => open.id === id);
  return crisisUnknown.bots.standard.choose(new SeatSight(game, decision, actor, people), seededRng(1));
}

/** Lets the autopilots make every move that is theirs in this phase, as a server would. Returns the moves. */
export function fly(game, { people = [], teams = Object.keys(game.board.teams), types = undefined } = {}) {
  const { phase } = game.board;
  const [agenda, rng, moves] = [new Agenda(), seededRng(1), []];
  const isTheirs = (decision) =>
    teams.includes(game.state.seating[botSeatFor(decision, people)]?.team) &&
    (types ? types.includes(decision.id.split('/')[0]) : !decision.id.startsWith('ready'));
  while (game.board.phase === phase) {
    const decision = agenda.next(game.decisions().filter(isTheirs));
    if (!decision) break;
    const input = agenda.consult(game, decision, {
      seat: botSeatFor(decision, people),
      bot: crisisUnknown.bots.standard,
      rng,
      people,
    });
    if (!input) continue;
    game.apply(input);
    moves.push({ team: game.state.seating[input.actor].team, ...input.action });
  }
  return moves;
}

export const contract = (area) => termsOf({}, [{ type: 'contract', area }]);

export const sheetOf = (game, nation) => choice(game, nation, 'sheet').sheet;

/** One nation plans and plays a round, while the rest do nothing. */
export function playRound(game, nation) {
  fly(game, { teams: [nation], types: ['sheet'] });
  game.until('play');
  while (game.board.map.pulse > 0) {
    fly(game, { teams: [nation], types: ['orders', 'operations'] });
    if (game.board.map.pulse > 0)
      for (const other of game.board.map.waiting.filter((one) => one !== nation)) game.order(other, {});
  }
  return game;
}
