import { copy } from '../../engine/json.ts';
import { at, best, must, sum } from '../../engine/lists.ts';
import type { Outcome } from '../../engine/types.ts';
import { capitalised } from '../../engine/words.ts';
import { drawnCrisis } from './modules/crisis/module.ts';
import { response } from './modules/crisis/public/response.ts';
import { resultOf } from './modules/crisis/public/stake.ts';
import type { CrisisStatus } from './modules/crisis/public/types.ts';
import { aimOf, objectivesOf, objectiveViews, tellObjective } from './modules/objectives/module.ts';
import { shareOf } from './modules/objectives/public/progress.ts';
import { pressChapters, pressDebrief, reporterShare } from './modules/press/module.ts';
import { recollections } from './modules/relations/module.ts';
import { withoutPrice } from './modules/trade/module.ts';
import { phaseOf } from './phases.ts';
import { standingOf, teamOf, teamsOf } from './public/board.ts';
import { holds, measure } from './public/conditions.ts';
import { get } from './public/lookup.ts';
import { namesOn } from './public/names.ts';
import type { Ending } from './public/reference.ts';
import { recordOf, type TeamId } from './public/terms.ts';
import type { Chapter, Debrief } from './public/views.ts';
import { ministryOf, type State } from './state.ts';
import type { Situation } from './turn.ts';

/** The crisis, the storylines, each team from the least successful up, and who shapes the future. */
export function writeEpilogue(situation: Situation): Chapter[] {
  const { board, scenario } = situation;
  const teams = teamsOf(board)
    .map((team) => teamChapter(situation, team))
    .sort((one, other) => shareOf(one.objectives) - shareOf(other.objectives));
  const storylines = scenario.storylines
    .filter(({ id }) => id in board.tracks)
    .map(({ id, endings }) => chapterOf(situation, 'storyline', id, endings));
  const crises = board.crisis ? [crisisChapter(situation, board.crisis)] : [];
  return copy([...crises, ...storylines, ...teams, ...pressChapters(situation.state), futureChapter(situation, teams)]);
}

/** There is no winner: each seat has its team's share of its objectives. */
export function outcomeOf(state: State): Outcome | undefined {
  const {
    board,
    seating,
    epilogue: { chapters },
  } = state;
  if (phaseOf(board).pace !== 'final') return undefined;
  const { subject, ending } = at(chapters, 0);
  const chapterOn = (team: TeamId): Chapter =>
    must(chapters.find((one) => one.kind === 'team' && one.subject === team));
  const shares = seating.map(
    ({ team }, seat) => reporterShare(state, seat) ?? resultOf(board, shareOf(chapterOn(team).objectives)),
  );
  return { shares, rounds: board.round, ending: `${subject}-${ending}` };
}

/** The figures that the debrief charts. */
export function snapshot(situation: Situation): Debrief['rounds'][number] {
  const { state, board } = situation;
  return {
    stability: recordOf(board.nations, (nation) => standingOf(board, nation).stability),
    cities: recordOf(board.nations, (nation) => measure(situation, { type: 'cities', of: [nation] }, {})),
    influence: recordOf(board.nations, (nation) => sum(Object.values(ministryOf(state, nation).influence))),
    shares: recordOf(board.corporations, (team) => measure(situation, { type: 'shares', of: [team] }, {})),
  };
}

export function debriefOf(state: State): Debrief {
  const { spying, judged, promises, history } = state;
  return {
    spying,
    promises: [...judged, ...promises.map(withoutPrice)],
    relations: recollections(state),
    rounds: history,
    ...pressDebrief(state),
  };
}

function chapterOf(situation: Situation, kind: Chapter['kind'], subject: string | null, endings: Ending[]): Chapter {
  const { id, title, text } = must(endings.find(({ condition }) => !condition || holds(situation, condition, {})));
  return { kind, subject, ending: id, title, paragraphs: [text], objectives: [] };
}

function crisisChapter(situation: Situation, status: CrisisStatus): Chapter {
  const { board } = situation;
  const { id, endings } = drawnCrisis(situation);

  const aidOf = (team: TeamId): number => teamOf(board, team).feats.aid;
  const most = Math.max(1, ...teamsOf(board).map(aidOf));
  const foremost = teamsOf(board).filter((team) => aidOf(team) === most);
  const profiteers = teamsOf(board).filter((team) => situation.state.offices[team]?.profiteered);
  const effort = { response: response(status), threat: status.threat, foremost, profiteers };
  return { ...chapterOf(situation, 'crisis', id, endings), effort };
}

function teamChapter(situation: Situation, team: TeamId): Chapter {
  const { board, scenario } = situation;
  const { name, kind } = teamOf(board, team);
  const objectives = objectiveViews(situation, team);
  const verdict = must(
    scenario.epilogue.verdicts.find(({ percent }) => Math.round(100 * resultOf(board, shareOf(objectives))) >= percent),
  );
  const names = namesOn(board, scenario);
  const sentences = objectivesOf(scenario, team).map((objective, index) =>
    capitalised(tellObjective(aimOf(board, objective), at(objectives, index), names)),
  );
  const paragraphs = [verdict[kind], sentences.join(' ')].map((text) => named(text, names.the.team(team)));
  return { kind: 'team', subject: team, ending: verdict.id, title: name, paragraphs, objectives };
}

function futureChapter(situation: Situation, teams: Chapter[]): Chapter {
  const { board, scenario } = situation;
  const chapter = chapterOf(situation, 'future', null, scenario.epilogue.futures);
  for (const kind of [board.nations, board.corporations]) {
    const peers = teams.filter(({ subject }) => kind.includes(must(subject)));
    const { subject } = must(best(peers, ({ objectives }) => shareOf(objectives)));
    const team = must(subject);
    chapter.paragraphs.push(named(get(scenario.briefs, team).legacy, namesOn(board, scenario).the.team(team)));
  }
  return chapter;
}

/** The name is the team's own text, so it is never read as a pattern. */
function named(text: string, name: string): string {
  return capitalised(text.replaceAll('{team}', () => name));
}
