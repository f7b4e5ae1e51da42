import type { Decision } from '../../../../engine/game.ts';
import { at, must } from '../../../../engine/lists.ts';
import { runningClock } from '../../../../megagame/procedures.ts';
import { decisionId } from '../../../../megagame/public/decision-id.ts';
import type { Backing } from '../../../partnerships/public/cards.ts';
import type { Result } from '../../../partnerships/public/types.ts';
import { act, ask, resultOf, timeOut } from '../../../partnerships/rules.ts';
import { activeSide } from '../../../partnerships/table.ts';
import { askOfficers } from '../../decisions.ts';
import { report } from '../../delegation.ts';
import { aid, applyEffects } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import type { Procedure } from '../../module.ts';
import { phaseOf } from '../../phases.ts';
import type { AskOf } from '../../public/actions.ts';
import { membersOf, seatFor, teamAt, teamOf, ventureOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { inForce } from '../../public/numbers.ts';
import { CRISIS } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import { tellTimedOut } from '../../time-outs.ts';
import type { Situation, Turn } from '../../turn.ts';
import { pairUp } from './pairing.ts';
import { startProject } from './projects.ts';
import { projectsOpenTo, roundBonus, scopeOf } from './public/projects.ts';
import type { Pair } from './public/types.ts';
import { dealGame, playStandIn, SIDES, sittingOf, tableContext } from './sitting.ts';

const CAUSE: Cause = { id: 'deal' };

export const choosing: Procedure<'project'> = {
  open: ({ board }) =>
    eachPair(board.pairs, 'choosing', (partners, pair) => ({
      id: decisionId(board, 'project', pair),
      actors: membersOf(partners).map((team) => seatFor(board, team, 'project')),
      clock: `project:${board.round}:${pair}`,
    })),
  ask: (situation, pair) => projectAsk(situation, Number(pair)),
  act: (turn, pair, { project }) => sitDown(turn, Number(pair), project),
};

export const nominating: Procedure<'nomination'> = {
  open(situation) {
    const teams = situation.board.pairs.filter(({ undecided }) => undecided).flatMap(membersOf);
    return askOfficers(situation, 'nomination', teams, () => undefined);
  },
  ask(situation, team) {
    const pair = situation.board.pairs.findIndex((partners) => membersOf(partners).includes(team));
    const named = officeOf(situation.state, team).nomination ?? null;
    return { ...projectAsk(situation, pair), type: 'nomination', named };
  },
  act({ state }, team, { project }) {
    officeOf(state, team).nomination = project;
  },
};

export const negotiating: Procedure<'table'> = {
  open: (situation) =>
    eachPair(situation.board.pairs, 'playing', (partners, pair) => {
      const { board } = situation;
      const { game, table } = sittingOf(situation, pair);
      return {
        id: decisionId(board, 'table', pair, `${game}.${table.turn}.${table.step.type}`),
        actors: [seatFor(board, must(teamAt(partners, activeSide(table))), 'table')],
        clock: board.daily ? runningClock(situation) : `partnershipTurn:${board.round}:${pair}:${game}:${table.turn}`,
      };
    }),
  ask: (situation, pair) => ({ type: 'table', pair: Number(pair), ask: ask(sittingOf(situation, Number(pair)).table) }),
  act(turn, subject, { move }) {
    const pair = Number(subject);
    const sitting = sittingOf(turn, pair);
    act(sitting.table, move, tableContext(turn, pair, sitting));
    playOn(turn, pair);
  },
};

/** A pair with nothing to choose between starts its game at once. */
export function openTables(turn: Turn): void {
  const { state, board } = turn;
  board.pairs = pairUp(turn).map((partners) => ({ ...partners, stage: 'choosing', project: null, results: [] }));
  state.sittings = board.pairs.map(() => null);
  for (const [pair, { nation, corporation }] of board.pairs.entries()) {
    turn.emit({ type: 'paired', nation, corporation });
    if (projectsOpenTo(turn, { nation, corporation }).length < 2) sitDown(turn, pair);
    else if (board.daily) {
      Object.assign(at(board.pairs, pair), { stage: 'playing', undecided: true });
      dealGame(turn, pair);
      playOn(turn, pair);
    }
  }
}

/** With no project named, it is the one that was pitched, or else the first that is open. */
export function sitDown(turn: Turn, pair: number, chosen?: string): void {
  takeUp(turn, pair, chosen);
  dealGame(turn, pair);
  playOn(turn, pair);
}

export function timeOutTurn(turn: Turn, pair: number): void {
  const sitting = sittingOf(turn, pair);
  timeOut(sitting.table, tableContext(turn, pair, sitting));
  playOn(turn, pair);
}

/** The pair plays the rest of the round's games with real cards, against no clock but the phase's. */
export function putScreensAway({ state, board }: Turn, pair: number): void {
  at(board.pairs, pair).stage = 'paper';
  state.sittings[pair] = null;
}

/** For a game played with real cards. The one on the screens is put away. */
export function enterResult(turn: Turn, pair: number, won: [Backing, Backing] | null): void {
  if (at(turn.board.pairs, pair).stage === 'choosing') takeUp(turn, pair);
  turn.state.sittings[pair] = null;
  conclude(turn, pair, null, won);
}

export function closeTables(turn: Turn): void {
  if (turn.board.daily) playOut(turn);
  closeScreens(turn);
  for (const partners of turn.board.pairs.filter(({ stage }) => stage === 'paper')) {
    settleProject(turn, partners);
    partners.stage = 'lost';
  }
}

/** Over days, the stand-in plays whatever is left of each pair's games. */
function playOut(turn: Turn): void {
  for (const [pair, partners] of turn.board.pairs.entries()) {
    if (partners.stage === 'playing') tellTimedOut(turn, membersOf(partners), 'table');
    while (partners.stage === 'playing') {
      playStandIn(turn, pair, true);
      playOn(turn, pair);
    }
  }
}

/** When the two officers have named different projects, the lot decides. */
function settleProject(turn: Turn, partners: Pair): void {
  if (!partners.undecided) return;
  const offices = membersOf(partners).map((team) => officeOf(turn.state, team));
  const named = projectsOpenTo(turn, partners).filter((id) => offices.some(({ nomination }) => nomination === id));
  for (const office of offices) delete office.nomination;
  delete partners.undecided;
  takeUp(turn, turn.board.pairs.indexOf(partners), named.length > 0 ? turn.rng('projects').pick(named) : undefined);
}

/** A game on screen that is cut short is judged as its cards lie. */
export function closeScreens(turn: Turn): void {
  for (const [pair, partners] of turn.board.pairs.entries()) {
    if (partners.stage === 'choosing') partners.stage = 'lost';
    if (partners.stage !== 'playing') continue;
    const { table } = sittingOf(turn, pair);
    table.step = { type: 'over' };
    const result = resultOf(table);
    score(turn, partners, result, result.won ? result.requirements : null);
  }
}

function eachPair(
  pairs: Pair[],
  stage: Pair['stage'],
  decision: (partners: Pair, pair: number) => Decision,
): Decision[] {
  const decisions: Decision[] = [];
  pairs.forEach((partners, pair) => {
    if (partners.stage === stage) decisions.push(decision(partners, pair));
  });
  return decisions;
}

function projectAsk(situation: Situation, pair: number): AskOf<'project'> {
  const partners = at(situation.board.pairs, pair);
  const members = membersOf(partners);
  const projects = projectsOpenTo(situation, partners);
  // A pitch was made to the team that was picked, and is nobody else's to hear.
  const pitches = members.flatMap((team) => {
    const { pick } = officeOf(situation.state, team);
    return pick?.project && members.includes(pick.partner) && projects.includes(pick.project) ? [pick.project] : [];
  });
  return { type: 'project', pair, projects, pitched: [...new Set(pitches)] };
}

function takeUp(turn: Turn, pair: number, chosen?: string): void {
  const partners = at(turn.board.pairs, pair);
  const { projects, pitched } = projectAsk(turn, pair);
  partners.stage = 'playing';
  partners.project = chosen ?? pitched[0] ?? projects[0] ?? null;
  if (partners.project !== null) startProject(turn, partners, partners.project);
}

function playOn(turn: Turn, pair: number): void {
  playStandIn(turn, pair);
  const { table } = sittingOf(turn, pair);
  if (table.step.type !== 'over') return;
  const result = resultOf(table);
  conclude(turn, pair, result, result.won ? result.requirements : null);
}

/** A pair that has not won plays again, if it has a game left. */
function conclude(turn: Turn, pair: number, result: Result | null, won: [Backing, Backing] | null): void {
  const partners = at(turn.board.pairs, pair);
  const onPaper = partners.stage === 'paper';
  score(turn, partners, result, won);
  const games = inForce(turn.board, 'partnershipGames', partners.nation ?? partners.corporation);
  if (won || partners.results.length >= games || !phaseOf(turn.board).inPlay) return;
  partners.stage = onPaper ? 'paper' : 'playing';
  if (onPaper) return;
  dealGame(turn, pair);
  playOn(turn, pair);
}

function score(turn: Turn, partners: Pair, result: Result | null, won: [Backing, Backing] | null): void {
  const { board, scenario } = turn;
  settleProject(turn, partners);
  const { nation, corporation, project } = partners;
  partners.results.push(result);
  partners.stage = won ? 'won' : 'lost';
  const outcome = { type: 'negotiated', won: won !== null, nation, corporation } as const;
  turn.emit(outcome);
  for (const team of membersOf(partners)) report(turn, seatFor(board, team, 'table'), 'table', [outcome]);
  if (!won) return;
  for (const side of SIDES) {
    const team = teamAt(partners, side);
    if (team === null) continue;
    teamOf(board, team).feats.deals++;
    post(turn, { type: 'backing', team, backing: won[side] }, 1, CAUSE);
  }
  if (project === CRISIS) {
    aid(turn, nation ?? corporation, 'partnerships', 1, CAUSE);
    if (nation !== null && corporation !== null) teamOf(board, corporation).feats.aid++;
  } else if (ventureOf(board, partners)) post(turn, { type: 'venture', nation, corporation }, 1, CAUSE);
  applyEffects(turn, roundBonus(board, scenario), scopeOf(partners), CAUSE);
}
