import { copy } from '../../../../engine/json.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { teamsOf } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { objectiveViews } from '../objectives/module.ts';
import { deskOf } from './newsdesks.ts';
import { exposesIn } from './public/stories.ts';
import type { Secret } from './public/types.ts';

/** As Play opens. The kind of secret is drawn first, so that a team's many objectives do not bury its one lie. */
export function dealLeaks(turn: Turn): void {
  const { board } = turn;
  for (const [paper, seat] of board.press?.seats.entries() ?? []) {
    const [desk, rng] = [deskOf(turn, paper), turn.rng('leaks')];
    const known = [...desk.leaks, ...exposesIn(board)].map(({ secret }) => secret);
    const fresh = secretsOf(turn, desk.beat ?? rng.pick(teamsOf(board))).filter(
      (secret) => !known.some((other) => isSameSecret(secret, other)),
    );
    const secret = rng.pick(rng.pick([...groupBy(fresh, ({ kind }) => kind).values()]));
    desk.leaks.push({ round: board.round, secret: copy(secret), printed: false });
    turn.emit({ type: 'leak', paper }, [seat]);
  }
}

/** An objective is the same one although its target has been changed. */
export function isSameSecret(one: Secret, other: Secret): boolean {
  if (one.kind === 'objective' && other.kind === 'objective')
    return one.team === other.team && one.place === other.place;
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Nothing here reads the crisis. A team's sheet or books are new each round, so it always has a secret left. */
function secretsOf(situation: Situation, team: TeamId): Secret[] {
  const { state, board } = situation;
  const sheet = state.ministries[team]?.sheet;
  return [
    sheet
      ? { kind: 'sheet', team, round: board.round, sheet }
      : { kind: 'holdings', team, round: board.round, goods: officeOf(state, team).goods },
    ...state.spying
      .filter(({ by }) => by === team)
      .map(({ round, on, operation, amount }): Secret => ({ kind: 'spying', team, round, on, operation, amount })),
    ...state.judged
      .filter(({ by, kept }) => by === team && kept === false)
      .map(({ round, to, pledge }): Secret => ({ kind: 'promise', team, round, to, pledge })),
    ...objectiveViews(situation, team)
      .filter((objective) => !objective.public)
      .map(({ title, goal }, place): Secret => ({ kind: 'objective', team, place, title, goal })),
  ];
}
