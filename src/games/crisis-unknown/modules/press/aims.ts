import { at, count } from '../../../../engine/lists.ts';
import { isNation, teamsOf } from '../../public/board.ts';
import type { Situation, Turn } from '../../turn.ts';
import { deskOf } from './newsdesks.ts';
import { AIMS } from './public/aims.ts';
import { exposesIn, inPrint } from './public/stories.ts';
import type { Aim, AimKind, AimView, Paper } from './public/types.ts';

/** A reporter has one of each pool, so that no two of theirs want the same leaks. */
const WHOM_TO_CHASE: readonly AimKind[] = ['nations', 'corporations', 'vendetta', 'favour'];
const HOW_TO_WORK: readonly AimKind[] = ['confessions', 'denial', 'sources', 'record'];

type Seen = Pick<Situation, 'state' | 'board'>;

/** By paper: the public objective, and two secret ones that no other reporter has. */
export function dealAims(turn: Turn): (paper: Paper) => Aim[] {
  const rng = turn.rng('press aims');
  const pools = [WHOM_TO_CHASE, HOW_TO_WORK].map((pool) => rng.shuffle([...pool]));
  const aimOf = (kind: AimKind): Aim => ({
    kind,
    team: kind === 'vendetta' || kind === 'favour' ? rng.pick(teamsOf(turn.board)) : null,
  });
  return (paper) => [aimOf('exposes'), ...pools.map((pool) => aimOf(at(pool, paper)))];
}

export function aimViews(seen: Seen, paper: Paper): AimView[] {
  return deskOf(seen, paper).aims.map((aim) => ({
    ...aim,
    value: progressOf(seen, paper, aim),
    target: AIMS[aim.kind].target(seen.board.rounds),
  }));
}

/** A story that was pulled counts for nothing. */
function progressOf(seen: Seen, paper: Paper, { kind, team }: Aim): number {
  const { board } = seen;
  const { leaks, sources } = deskOf(seen, paper);
  const exposes = exposesIn(board).filter((story) => story.paper === paper);
  const subjects = exposes.map(({ secret }) => secret.team);
  const different = (items: readonly unknown[]): number => new Set(items).size;
  switch (kind) {
    case 'exposes':
      return exposes.length;
    case 'nations':
    case 'corporations':
      return different(subjects.filter((subject) => isNation(board, subject) === (kind === 'nations')));
    case 'vendetta':
      return count(subjects, (subject) => subject === team);
    case 'favour':
      return count(leaks, ({ secret, printed }) => secret.team === team && !printed);
    case 'confessions':
      return count(exposes, ({ answer }) => answer === 'own-up');
    case 'denial':
      return count(exposes, ({ disproves }) => disproves);
    case 'sources':
      return sources.length;
    case 'record':
      return different(
        inPrint(board).flatMap((one) => (one.kind === 'article' && one.paper === paper ? one.round : [])),
      );
  }
}
