import { fixed } from '../../../../engine/json.ts';
import { count, must, withId } from '../../../../engine/lists.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import { cached } from '../../cache.ts';
import type { Procedure } from '../../module.ts';
import { carriesOver, phaseOf } from '../../phases.ts';
import type { ActionOf } from '../../public/actions.ts';
import { type Board, castOf } from '../../public/board.ts';
import { idsOf } from '../../public/lookup.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import { membersOfTeams, type Situation, type Turn } from '../../turn.ts';
import { isGrave, MOST_HEARD, motionsIn, reasonIn } from './public/remarks.ts';
import type { Query, Said, Subjects, Talking } from './public/types.ts';
import { talkOf } from './state.ts';

export function talking(situation: Situation, team: TeamId): Talking {
  const { talk } = situation.state;
  return {
    ...subjectsOf(situation, team),
    queries: cached(situation, `queries of ${team}`, () => talk?.queries.filter(({ from }) => from === team) ?? []),
    speaks: talk?.speakers.includes(team) ?? false,
  };
}

export function putQuestion(turn: Turn, from: TeamId, { to, question }: ActionOf<'ask'>): void {
  const { state, board } = turn;
  const { queries } = talkOf(state);
  // Numbered between the two teams alone, so that the id tells neither of anyone else's talk.
  const id = [from, to, count(queries, (query) => query.from === from && query.to === to) + 1].join(':');
  queries.push({ id, from, to, question: fixed(question), answered: false });
  const motions = mentioned(board, question.topic === 'vote' ? [question.motion] : []);
  turn.emit({ type: 'asked', from, to, question, motions }, membersOfTeams(state, from, to));
}

export const responding: Procedure<'question'> = {
  open: (situation) =>
    (situation.state.talk?.queries ?? [])
      .filter(({ answered }) => !answered)
      .map(({ id, to }) => allPhase(situation, 'question', id, officeOf(situation.state, to).seats)),
  ask(situation, id) {
    const query = queryOf(situation, id);
    return { type: 'question', query, ...subjectsOf(situation, query.to) };
  },
  act(turn, id, { tone, remark, atOnce }) {
    const query = queryOf(turn, id);
    query.answered = true;
    const [from, to] = [query.to, query.from];
    tell(turn, { from, to, tone, remark, answer: atOnce ? 'at-once' : 'later' }, [from, to]);
  },
};

export const remarking: Procedure<'remarks'> = {
  open: (situation) =>
    (situation.state.talk?.speakers ?? []).map((team) =>
      allPhase(situation, 'remarks', team, officeOf(situation.state, team).seats, occasionsOf(situation, team)),
    ),
  ask: (situation, team) => ({
    type: 'remarks',
    team,
    ...subjectsOf(situation, team),
    told: cached(situation, `told by ${team}`, () =>
      must(situation.state.talk)
        .remarks.filter(({ from }) => from === team)
        .map(({ to }) => to),
    ),
  }),
  act(turn, from, { to, tone, remark }) {
    const { remarks } = talkOf(turn.state);
    const heard = count(remarks, (one) => one.to === to && one.heard) < MOST_HEARD[isGrave(remark) ? 'grave' : 'any'];
    remarks.push({ from, to, heard });
    tell(turn, { from, to, tone, remark }, heard ? [from, to] : [from]);
  },
};

/** Over days a question waits for one phase more, unless it is about a motion that is falling. */
export function lapseTalk({ state: { talk }, board }: Turn): void {
  if (!talk) return;
  const waits = ({ answered, carried, question }: Query): boolean =>
    carriesOver(board) && !answered && !carried && !(question.topic === 'vote' && phaseOf(board).inPlay);
  // Two teams have one question waiting at most, so it is the first of the new phase.
  talk.queries = talk.queries
    .filter(waits)
    .map((query) => ({ ...query, id: [query.from, query.to, 1].join(':'), carried: true }));
  talk.remarks = [];
}

function subjectsOf(situation: Situation, team: TeamId): Subjects {
  const { state, board } = situation;
  const objectives = board.sealed ? [] : Object.keys(officeOf(state, team).pursuits);
  return { ...castOf(board), tabled: cached(situation, 'tabled', () => idsOf(board.council.motions)), objectives };
}

function queryOf({ state }: Situation, id: string): Query {
  return withId(must(state.talk).queries, id);
}

/** Changes whenever the team has done or seen something that it may want to speak of. */
function occasionsOf({ state, board }: Situation, team: TeamId): string {
  const { council, map } = board;
  const deeds = officeOf(state, team).memories.reduce((total, { times }) => total + times, 0);
  const votes = count(council.motions, (motion) => (motion.votes[team] ?? 0) > 0);
  const pacts = map.pacts.reduce((all, { nations, status }) => (nations.includes(team) ? all + status : all), '');
  return `${deeds} ${votes} ${count(map.armed, ({ nation }) => nation === team)} ${pacts}`;
}

function tell(turn: Turn, said: Omit<Said, 'type' | 'motions' | 'aim'>, readers: TeamId[]): void {
  const { state, board } = turn;
  const reason = reasonIn(said.remark);
  const aim = reason?.id === 'public-aim' && state.publicObjectives.find(({ id }) => id === reason.objective)?.title;
  const motions = mentioned(board, motionsIn(said.remark));
  turn.emit({ type: 'said', ...said, motions, ...(aim && { aim }) }, membersOfTeams(state, ...readers));
}

function mentioned({ council }: Board, ids: string[]): Said['motions'] {
  return council.motions.filter(({ id }) => ids.includes(id)).map(({ id, title, targets }) => ({ id, title, targets }));
}
