import { copy } from '../../../../engine/json.ts';
import { count, must, withId } from '../../../../engine/lists.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import { applyEffects } from '../../effects/apply.ts';
import type { Procedure } from '../../module.ts';
import { carriesOver } from '../../phases.ts';
import type { ActionOf } from '../../public/actions.ts';
import { teamOf } from '../../public/board.ts';
import { measure } from '../../public/conditions.ts';
import { SETTLED_BY_PLAY } from '../../public/futility.ts';
import { get } from '../../public/lookup.ts';
import { sayIn } from '../../public/say.ts';
import type { TeamId } from '../../public/terms.ts';
import { covertly } from '../../secrecy.ts';
import { officeOf } from '../../state.ts';
import { membersOfTeams, type Situation, type Turn } from '../../turn.ts';
import { initiativeAsk, meansOf, officerOf, openInitiatives } from './menus.ts';
import { checkMeans, partnerOf, scopeOf } from './public/terms.ts';
import type { Undertaking } from './public/types.ts';

export const choosing: Procedure<'initiative'> = {
  open: openInitiatives,
  ask: initiativeAsk,
  act(turn, subject, action) {
    if (action.type === 'take-initiative') take(turn, officerOf(subject).team, action);
    else callOff(turn, withId(turn.state.undertakings, must(initiativeAsk(turn, subject).withdrawable)), 'withdrawn');
  },
};

export const answering: Procedure<'accord'> = {
  open: (situation) =>
    proposalsIn(situation).map((proposal) => {
      const peer = peerFor(situation, proposal);
      const seats = peer === undefined ? officeOf(situation.state, partnerOf(proposal)).seats : [peer];
      return allPhase(situation, 'accord', proposal.id, seats);
    }),
  ask(situation, id) {
    const proposal = withId(situation.state.undertakings, id);
    return {
      type: 'accord',
      proposal,
      accord: get(situation.scenario.initiatives, proposal.initiative),
      means: meansOf(situation, partnerOf(proposal)),
    };
  },
  act(turn, id, { accept }) {
    const say = sayIn(turn.scenario);
    const proposal = withId(turn.state.undertakings, id);
    const { effects } = get(turn.scenario.initiatives, proposal.initiative);
    if (!accept) callOff(turn, proposal, 'declined');
    else if (checkMeans(meansOf(turn, proposal.team), effects, scopeOf(proposal), say))
      callOff(turn, proposal, 'withdrawn');
    else carryOut(turn, proposal, 'signed');
  },
};

/** A team's own, and the accords that were proposed to it. */
export function undertakingsOf({ state, scenario }: Situation, team: TeamId): Undertaking[] {
  return state.undertakings.filter(
    (one) =>
      one.team === team || (get(scenario.initiatives, one.initiative).kind === 'accord' && partnerOf(one) === team),
  );
}

export function lapseProposals(turn: Turn): void {
  const { state, board } = turn;
  const waiting = carriesOver(board)
    ? proposalsIn(turn).filter((one) => !one.carried && !isForTheSheets(turn, one))
    : [];
  for (const proposal of proposalsIn(turn)) if (!waiting.includes(proposal)) callOff(turn, proposal, 'withdrawn');
  // One that came from the last round's Play would otherwise count against this round's.
  if (board.daily) state.undertakings = state.undertakings.filter(({ carried }) => !carried);
  for (const proposal of waiting) proposal.carried = true;
}

/** Whether a party would pay for a change to this round's sheets, which is worthless once they are in. */
function isForTheSheets({ scenario }: Situation, { initiative }: Undertaking): boolean {
  return get(scenario.initiatives, initiative).effects.some(
    (effect) => effect.type === 'rule' && effect.rounds === 0 && SETTLED_BY_PLAY.includes(effect.rule),
  );
}

export function judgeForecasts(turn: Turn): void {
  const judged = turn.state.undertakings
    .filter(({ status }) => status === 'forecast')
    .map((forecast) => ({ forecast, isMet: reading(turn, forecast) >= must(forecast.goal) }));
  for (const { forecast, isMet } of judged) carryOut(turn, forecast, isMet ? 'met' : 'missed');
}

function take(turn: Turn, team: TeamId, { initiative, targets }: ActionOf<'take-initiative'>): void {
  const { state } = turn;
  const { kind, rise = 0, title, effects } = get(turn.scenario.initiatives, initiative);
  // Numbered among those with the same aim alone, so that an id tells a partner of nothing else.
  const stem = [team, initiative, targets.nation ?? targets.corporation ?? team, ''].join(':');
  const id = `${stem}${count(state.undertakings, (other) => other.id.startsWith(stem)) + 1}`;
  const undertaking: Undertaking = { id, team, initiative, targets: copy(targets), status: 'done' };
  state.undertakings.push(undertaking);
  if (kind === 'public') carryOut(turn, undertaking, 'done');
  else if (kind === 'accord') tell(turn, undertaking, 'proposed', [team, partnerOf(undertaking)]);
  else if (kind === 'forecast') {
    undertaking.goal = reading(turn, undertaking) + rise;
    tell(turn, undertaking, 'forecast');
  } else {
    // A facilitator's name on what follows would tell everyone that the officer plays on paper.
    turn.by = undefined;
    tell(turn, undertaking, 'done', [team]);
    const cause = { id: 'secret-initiative', text: title } as const;
    covertly(turn, team, () => applyEffects(turn, effects, scopeOf(undertaking), cause));
  }
}

function carryOut(turn: Turn, undertaking: Undertaking, status: Undertaking['status']): void {
  const { title, effects, otherwise = [] } = get(turn.scenario.initiatives, undertaking.initiative);
  tell(turn, undertaking, status);
  applyEffects(turn, status === 'missed' ? otherwise : effects, scopeOf(undertaking), {
    id: 'initiative',
    text: title,
  });
}

function callOff(turn: Turn, proposal: Undertaking, status: 'declined' | 'withdrawn'): void {
  tell(turn, proposal, status, [proposal.team, partnerOf(proposal)]);
}

/** Sets its status, and tells these teams or else everyone. */
function tell(turn: Turn, undertaking: Undertaking, status: Undertaking['status'], teams?: TeamId[]): void {
  undertaking.status = status;
  turn.emit({ type: 'initiative', ...undertaking }, teams && membersOfTeams(turn.state, ...teams));
}

function reading(situation: Situation, forecast: Undertaking): number {
  const initiative = get(situation.scenario.initiatives, forecast.initiative);
  return measure(situation, must(initiative.measure), scopeOf(forecast));
}

function proposalsIn({ state }: Situation): Undertaking[] {
  return state.undertakings.filter(({ status }) => status === 'proposed');
}

/** The partner's seat that has the proposer's role, if it has one. */
function peerFor({ board, scenario }: Situation, proposal: Undertaking): number | undefined {
  return teamOf(board, partnerOf(proposal)).seats[get(scenario.initiatives, proposal.initiative).role];
}
