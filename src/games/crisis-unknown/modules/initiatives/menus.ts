import type { Decision } from '../../../../engine/game.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { allPhase } from '../../../../megagame/procedures.ts';
import { allows } from '../../phases.ts';
import { castOf, isNation } from '../../public/board.ts';
import { sharesHeld } from '../../public/conditions.ts';
import { get } from '../../public/lookup.ts';
import { recordOf, type TeamId } from '../../public/terms.ts';
import type { Role } from '../../roles.ts';
import { officeOf } from '../../state.ts';
import type { Situation } from '../../turn.ts';
import { choiceOf, reachesNextRound, stands } from './public/terms.ts';
import { type Initiative, type InitiativeAsk, type Means, MOST_PROPOSALS, type Undertaking } from './public/types.ts';

type Menus = Partial<Record<Role, Initiative[]>>;

/** The open decisions are listed after every move, so each phase's menus are sorted out once for a scenario. */
const sorted = new WeakMap<readonly Initiative[], Map<string, Menus>>();

function menusOf({ board, scenario: { initiatives } }: Situation): Menus {
  const isLast = board.round >= board.rounds;
  const byPhase = getOrMake(sorted, initiatives, () => new Map<string, Menus>());
  return getOrMake(byPhase, isLast ? `last ${board.phase}` : board.phase, () => {
    const menus: Menus = {};
    for (const one of initiatives) {
      if (one.phase === board.phase && !(isLast && reachesNextRound(one)))
        menus[one.role] = [...(menus[one.role] ?? []), one];
    }
    return menus;
  });
}

/** One for each role that has a menu. It stays open when all is chosen, so that nothing shows who acted in secret. */
export function openInitiatives(situation: Situation): Decision[] {
  const menus = menusOf(situation);
  const decisions: Decision[] = [];
  for (const [seat, { team, roles }] of situation.state.seating.entries()) {
    for (const role of roles)
      if (menus[role]) decisions.push(allPhase(situation, 'initiative', `${team}:${role}`, [seat]));
  }
  return decisions;
}

export function officerOf(subject: string): { team: TeamId; role: Role } {
  const [team = '', role] = subject.split(':');
  return { team, role: role as Role };
}

export function initiativeAsk(situation: Situation, subject: string): InitiativeAsk {
  const { state, board, scenario } = situation;
  const { team, role } = officerOf(subject);
  const whole = menusOf(situation)[role] ?? [];
  const initiativeOf = ({ initiative }: Undertaking): Initiative => get(scenario.initiatives, initiative);
  const taken = state.undertakings.filter((one) => one.team === team && whole.some(({ id }) => id === one.initiative));
  const proposals = taken.filter((one) => initiativeOf(one).kind === 'accord');
  const made = taken.filter(stands).map((one) => choiceOf(initiativeOf(one)));
  if (proposals.length >= MOST_PROPOSALS) made.push('accord');
  const carried = state.undertakings.filter(
    (one) => one.carried && one.team === team && initiativeOf(one).role === role,
  );
  return {
    type: 'initiative',
    ...castOf(board),
    role,
    menu: whole.filter((one) => !made.includes(choiceOf(one))),
    means: meansOf(situation, team),
    withdrawable: [...proposals, ...carried].find(({ status }) => status === 'proposed')?.id ?? null,
    proposals: proposals.length,
  };
}

export function meansOf({ state, board }: Situation, team: TeamId): Means {
  const markets = isNation(board, team) ? [] : Object.keys(board.markets);
  return {
    team,
    capital: officeOf(state, team).goods.capital,
    votes: allows(board, 'council') ? (board.standings[team]?.votes ?? 0) : null,
    influence: state.ministries[team]?.influence ?? {},
    shares: recordOf(markets, (market) => sharesHeld(board, team, market)),
  };
}
