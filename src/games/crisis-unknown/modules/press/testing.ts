import { crisisUnknown } from '../../game.ts';
import { PHASES } from '../../phases.ts';
import { NO_ANSWER } from '../../public/rules.ts';
import { hall } from '../../testing.ts';

/** All sixteen teams and some reporters, for six rounds. */
export const withPress = ({ press = 2, ...options } = {}) =>
  hall({ people: 56 + press, minutes: 240, rounds: 6, press, ...options });

export const reporter = (game, paper = 0) => game.board.press.seats[paper];

export const deskOf = (game, paper = 0) => game.view(reporter(game, paper)).seat.newsdesk;

/** The decision of one seat that takes this action. */
export function decisionFor(game, seat, action) {
  const found = game
    .decisions()
    .filter(({ actors }) => actors.includes(seat))
    .find(({ id }) => crisisUnknown.check(game.ask(id, seat), action, game.ruleset.reference) !== NO_ANSWER);
  if (!found) throw new Error(`Seat ${seat} cannot "${action.type}" in ${PHASES[game.board.phase].name}`);
  return found.id;
}

export function as(game, seat, action) {
  game.act(seat, crisisUnknown.schemas.action.parse(action), decisionFor(game, seat, action));
  return game;
}

export const write = (game, text, paper = 0) => as(game, reporter(game, paper), { type: 'run-story', text });

export const dig = (game, team, paper = 0) => as(game, reporter(game, paper), { type: 'dig', team });

/** Prints the paper's latest leak. */
export const expose = (game, paper = 0) =>
  as(game, reporter(game, paper), { type: 'expose', leak: deskOf(game, paper).leaks.length - 1 });

/** From Planning: digs into a team, and exposes it in Play. */
export const exposed = (game, team, paper = 0) => expose(dig(game, team, paper).until('play'), paper);

export const reply = (game, team, stance, words = '') => game.do(team, { type: 'reply', stance, words });

/** All that a viewer is sent: views, events and asks. */
export const sentTo = (game, viewer) =>
  JSON.stringify([
    game.view(viewer),
    game.events(viewer),
    game.decisions().flatMap(({ id, actors }) => (actors.includes(viewer) ? [id, game.ask(id, viewer)] : [])),
  ]);
