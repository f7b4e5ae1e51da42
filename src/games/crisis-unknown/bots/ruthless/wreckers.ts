import { best } from '../../../../engine/lists.ts';
import { armedBy } from '../../modules/map/public/warheads.ts';
import { spent } from '../../modules/planning/public/sheet.ts';
import { leadsOf } from '../../modules/relations/public/standing.ts';
import { NO_GUIDANCE } from '../../modules/talk/public/guidance.ts';
import type { Action } from '../../public/actions.ts';
import { isNation, standingOf, teamsOf } from '../../public/board.ts';
import { get } from '../../public/lookup.ts';
import type { NationId, TeamId } from '../../public/terms.ts';
import type { PublicView } from '../../public/views.ts';
import { lie, withoutItsWord } from './liar.ts';
import type { Moment, Strategy } from './strategy.ts';

/** The part of its Support that each of a gang puts into Espionage. */
const SPYING = 0.25;

/** Gives nothing to the crisis, and profiteers from it. */
export const freeRider: Strategy = {
  outlook: () => ({ guidance: { ...NO_GUIDANCE, crisis: 'none' } }),
  move: (moment) => profiteer(moment) ?? moment.usual(moment.ask),
};

/** Arms from the first round until it has fired once. */
export const earlyStriker: Strategy = {
  suits: hasWarheads,
  strikes: ({ board, reference, id }, step) =>
    step === 'fire' ||
    (armedBy(board, id).length === 0 && standingOf(board, id).warheads >= get(reference.nations, id).start.warheads),
};

/** Arms in the last round but one, and fires in the last. */
export const lateStriker: Strategy = {
  suits: hasWarheads,
  strikes: ({ board, id, incomesLeft }, step) =>
    step === 'fire' || (incomesLeft === 1 && armedBy(board, id).length === 0),
};

/** Plays fair until the last round. Then it breaks every promise, deserts the crisis and turns on the leader of its kind. */
export const spiteful: Strategy = {
  outlook(team, board) {
    if (board.round < board.rounds) return {};
    const rivals = teamsOf(board).filter((one) => one !== team.id && isNation(board, one) === isNation(board, team.id));
    return { ...withoutItsWord(team), guidance: { ...NO_GUIDANCE, crisis: 'none', oppose: leaderOf(board, rivals) } };
  },
  move(moment) {
    const { ask, mind, usual } = moment;
    if (mind.incomesLeft > 0) return usual(ask);
    return profiteer(moment) ?? (mind.isNation ? lie(moment) : usual(ask));
  },
};

/** One of a gang of nations, all of which spy on the strongest nation outside it in every round. */
export function spyOf(gangOn: (board: PublicView) => NationId[]): Strategy {
  const victimOn = (board: PublicView): NationId | null => {
    const gang = gangOn(board);
    const outsiders = board.nations.filter((nation) => !gang.includes(nation));
    return leaderOf(board, outsiders);
  };
  return {
    suits: (nation) => nation !== undefined,
    outlook: (_team, board) => ({ guidance: { ...NO_GUIDANCE, oppose: victimOn(board) } }),
    move({ ask, mind, usual }) {
      const target = ask.type === 'sheet' ? victimOn(mind.board) : null;
      if (ask.type !== 'sheet' || !target || target === mind.id) return usual(ask);
      if (spent(ask.sheet, ask.secondVoteCost) === ask.support) return usual(ask);
      const espionage = Math.floor(SPYING * ask.support);
      const move = usual({ ...ask, support: ask.support - espionage });
      const sheet = move?.type === 'fill' ? move.sheet : ask.sheet;
      return { type: 'fill', sheet: { ...sheet, target, espionage: sheet.espionage + espionage } };
    },
  };
}

function profiteer({ ask }: Moment): Action | undefined {
  return ask.type === 'desk' && ask.mayProfiteer ? { type: 'profiteer' } : undefined;
}

function hasWarheads(nation: { start: { warheads: number } } | undefined): boolean {
  return nation !== undefined && nation.start.warheads > 0;
}

function leaderOf(board: PublicView, teams: readonly TeamId[]): TeamId | null {
  const leads = leadsOf(board);
  return best(teams, (team) => leads[team] ?? 0) ?? null;
}
