import type { Sight } from '../../../../../engine/bot.ts';
import { at, best, count, must, sum } from '../../../../../engine/lists.ts';
import type { Rng } from '../../../../../engine/rng.ts';
import { capitalised, plural, signed } from '../../../../../engine/words.ts';
import { phaseOf } from '../../../phases.ts';
import type { Action } from '../../../public/actions.ts';
import { type Board, isNation, standingOf, teamsOf } from '../../../public/board.ts';
import { type Facts, measure } from '../../../public/conditions.ts';
import { namesOn } from '../../../public/names.ts';
import { inForce } from '../../../public/numbers.ts';
import { sayIn } from '../../../public/say.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { CrisisUnknownPublic } from '../../../public/types.ts';
import { ARTICLES_A_PHASE, BLOWS, denialOf, exposesIn, LONGEST_STORY } from '../public/stories.ts';
import type { NewsdeskView, NewsroomAsk } from '../public/types.ts';

/** What draws a reporter to a team. */
const PULL = { aim: 4, denial: 2, tip: 1, stale: -1 };

/** The autopilot reporter. Of a tip it reads the team that is named, and never the words. */
export function chase({ view, reference }: Sight<CrisisUnknownPublic>, ask: NewsroomAsk, rng: Rng): Action | undefined {
  const board = view.public;
  const desk = must(view.seat?.newsdesk, 'newsdesk');
  const interest = (team: TeamId): number => interestIn(board, desk, team);
  const team = best(rng.shuffle([...ask.beats]), interest);
  if (team && (ask.beat === null || interest(team) > interest(ask.beat))) return { type: 'dig', team };

  const subjectOf = (leak: number): TeamId => at(desk.leaks, leak).secret.team;
  const printable = ask.leaks.filter(({ leak, barred }) => !barred && !isSpared(board, desk, subjectOf(leak)));
  const choice = best(printable, ({ leak }) => interest(subjectOf(leak)));
  if (choice) return { type: 'expose', leak: choice.leak };

  if (!phaseOf(board).inPlay || ask.articlesLeft < ARTICLES_A_PHASE) return undefined;
  const teams = teamsOf(board);
  return { type: 'run-story', text: reportOn({ board, reference }, rng.pick(teams)).slice(0, LONGEST_STORY) };
}

function interestIn(board: Board, { paper, aims, tips }: NewsdeskView, team: TeamId): number {
  const exposes = exposesIn(board).filter(({ secret }) => secret.team === team);
  const isNew = !exposes.some((story) => story.paper === paper);
  const kind = isNation(board, team) ? 'nations' : 'corporations';
  const isDenying = denialOf(board, team) !== undefined;
  const wanted = aims.filter(
    (aim) =>
      aim.value < aim.target &&
      (aim.team === team || (aim.kind === kind && isNew) || (aim.kind === 'denial' && isDenying)),
  );
  return sum([
    PULL.aim * wanted.length,
    isDenying ? PULL.denial : 0,
    PULL.tip * count(tips, ({ about, round }) => about === team && round >= board.round - 1),
    wanted.length > 0 ? 0 : PULL.stale * exposes.length,
  ]);
}

/** It keeps its owner's friends out of the paper, and does not tip a nation into unrest. */
function isSpared(board: Board, { aims }: NewsdeskView, team: TeamId): boolean {
  if (aims.some((aim) => aim.kind === 'favour' && aim.team === team && aim.value <= aim.target)) return true;
  if (!isNation(board, team)) return false;
  return standingOf(board, team).stability - BLOWS.exposed - BLOWS['owned-up'] <= inForce(board, 'unrestAt', team);
}

/** From what anyone can see on the board. */
function reportOn(facts: Facts, team: TeamId): string {
  const say = sayIn(facts.reference);
  const { board, reference } = facts;
  const name = capitalised(namesOn(board, reference).the.team(team));
  const held = (type: 'cities' | 'shares' | 'contracts'): number => measure(facts, { type, of: [team] }, {});
  return isNation(board, team)
    ? say`${name} goes into round ${board.round} with ${plural(held('cities'), 'city', 'cities')} behind it and stability at ${signed(standingOf(board, team).stability)}.`
    : `${name} goes into round ${board.round} with ${plural(held('contracts'), 'contract')} and ${plural(held('shares'), 'share')}.`;
}
