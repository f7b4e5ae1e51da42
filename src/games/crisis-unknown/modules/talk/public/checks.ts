import { count } from '../../../../../engine/lists.ts';
import type { ActionOf, DeskAsk } from '../../../public/actions.ts';
import type { Cast } from '../../../public/board.ts';
import { find } from '../../../public/lookup.ts';
import { checkBegun, unless } from '../../../public/module.ts';
import { checkReason } from '../../../public/reasons.ts';
import type { Reference } from '../../../public/reference.ts';
import { phrase, sayIn } from '../../../public/say.ts';
import type { TeamId } from '../../../public/terms.ts';
import { MOST_QUESTIONS, MOST_REMARKS, motionsIn, reasonIn, wishesIn } from './remarks.ts';
import type { Question, QuestionAsk, Remark, RemarksAsk, Subjects, Wish } from './types.ts';

const NO_MOTION = phrase`That motion is not before the Council.`;

const ANSWERS: Record<Question['topic'], Remark['type'][]> = {
  wants: ['wants'],
  opinion: ['opinion'],
  attack: ['attack', 'denial'],
  vote: ['vote'],
};

export function checkQuestion(
  ask: DeskAsk,
  { to, question }: ActionOf<'ask'>,
  reference: Reference,
): string | undefined {
  const say = sayIn(reference);
  const put = ask.talking.queries.filter((query) => query.to === to);
  const isWaiting = put.some(({ answered }) => !answered);
  return (
    checkBegun(ask) ??
    checkOther(ask, ask.team, to) ??
    unless(question.topic !== 'vote' || ask.talking.tabled.includes(question.motion), say(NO_MOTION)) ??
    unless(question.topic !== 'vote' || ask.nations.includes(to), say`Only nations vote.`) ??
    unless(!isWaiting, 'They have yet to answer your last question.') ??
    unless(put.length < MOST_QUESTIONS, 'You have asked them enough for one phase.')
  );
}

export function checkResponse(ask: QuestionAsk, { remark }: ActionOf<'respond'>, to: Reference): string | undefined {
  const fits = remark.type === 'invitation' || ANSWERS[ask.query.question.topic].includes(remark.type);
  return unless(fits, 'That does not answer their question.') ?? checkRemark(ask, remark, to);
}

export function checkSaying(ask: RemarksAsk, { to, remark }: ActionOf<'say'>, of: Reference): string | undefined {
  return (
    checkOther(ask, ask.team, to) ??
    unless(count(ask.told, (team) => team === to) < MOST_REMARKS, 'You have said enough to them for one phase.') ??
    checkRemark(ask, remark, of)
  );
}

export function checkGuidance(ask: DeskAsk, { guidance }: ActionOf<'guide'>): string | undefined {
  const { first, oppose, spare } = guidance;
  return (
    unless(!first || ask.talking.objectives.includes(first), 'Your team has no such objective.') ??
    unless(!oppose || oppose !== spare, 'The autopilot cannot both oppose a team and spare it.') ??
    (oppose ? checkOther(ask, ask.team, oppose) : undefined) ??
    (spare ? checkOther(ask, ask.team, spare) : undefined)
  );
}

/** A remark need not be true, but all that it names must exist: any other id would be shown as it was typed. */
function checkRemark(subjects: Subjects, remark: Remark, reference: Reference): string | undefined {
  const say = sayIn(reference);
  const reason = reasonIn(remark);
  const isTabled = motionsIn(remark).every((motion) => subjects.tabled.includes(motion));
  const isReal =
    wishesIn(remark).every((wish) => exists(wish, subjects, reference)) &&
    (remark.type !== 'arm' || find(reference.regions, remark.region) !== undefined) &&
    (reason?.id !== 'public-aim' || subjects.objectives.includes(reason.objective));
  return (
    unless(isTabled, say(NO_MOTION)) ??
    unless(isReal, 'That names something that is not in the game.') ??
    (reason ? checkReason(reason, subjects) : undefined)
  );
}

function exists(wish: Wish, cast: Cast, { cities, markets }: Reference): boolean {
  if (wish.type === 'cities') return wish.cities.every((city) => find(cities, city));
  if (wish.type === 'markets') return wish.markets.every((market) => find(markets, market));
  return wish.type !== 'target' || isTeam(cast, wish.team);
}

function checkOther(cast: Cast, own: TeamId, team: TeamId): string | undefined {
  return unless(team !== own && isTeam(cast, team), 'Choose another team.');
}

function isTeam({ nations, corporations }: Cast, team: TeamId): boolean {
  return nations.includes(team) || corporations.includes(team);
}
