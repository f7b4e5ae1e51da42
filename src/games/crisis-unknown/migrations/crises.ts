import type { Migration } from '../../../engine/game.ts';
import { copy, type Json } from '../../../engine/json.ts';
import { sum } from '../../../engine/lists.ts';
import { MOST_THREAT, response } from '../modules/crisis/public/response.ts';
import type { CrisisStatus } from '../modules/crisis/public/types.ts';
import { type Board, teamOf } from '../public/board.ts';
import { FRONTS, type FrontId, recordOf, USUAL_OF_A_KIND } from '../public/terms.ts';
import { USUAL_TEMPTATIONS } from '../scenario/crisis-parts.ts';
import { NUCLEAR } from '../scenario/nuclear.ts';
import { type Scenario, STANDARD_MEANS } from '../scenario/types.ts';
import type { State } from '../state.ts';

// A match keeps the terms on which it began: no forfeit, no doubt and nothing to profiteer by.

const NUMBERS = { crisisForfeit: 0, extraThreat: 0 };

const TERMS = {
  doubt: 0,
  temptations: {
    nation: { ...USUAL_TEMPTATIONS.nation, windfall: 0 },
    corporation: { ...USUAL_TEMPTATIONS.corporation, windfall: 0 },
  },
};

/** The teams, or the pairs, by which version 2 scaled a front's need. */
function handsOn({ nations, corporations }: Board, front: FrontId): number {
  if (front === 'partnerships') return Math.max(nations.length, corporations.length);
  return front === 'markets' ? corporations.length : nations.length;
}

/** Help beyond a need counted for nothing, and must not now change how a crisis ended. */
function withoutSurplus(crisis: CrisisStatus): CrisisStatus {
  const fronts = recordOf(FRONTS, (id) => {
    const front = crisis.fronts[id];
    return { ...front, progress: Math.min(front.progress, front.need) };
  });
  return { ...crisis, fronts };
}

function liftBoard({ board, ministries }: State, { numbers }: Scenario): Board {
  const { map, round } = board;
  const crisis = board.crisis && withoutSurplus(board.crisis);
  // A strike that has already been ordered needs no warning.
  const armed = board.nations.flatMap((nation) =>
    (ministries[nation]?.orders?.strikes ?? []).map((region) => ({ nation, region, round: round - 1 })),
  );
  const added = numbers.strikeThreat * sum(board.nations.map((nation) => teamOf(board, nation).feats.strikes));
  const excess = Math.max(0, (crisis?.threat ?? 0) - MOST_THREAT);
  return {
    ...board,
    numbers: { ...board.numbers, ...NUMBERS },
    map: { ...map, armed, fallout: Math.max(0, added - excess) },
    crisis: crisis && {
      ...crisis,
      ...copy(TERMS),
      threat: crisis.threat - excess,
      opening: response(crisis),
      means: recordOf(FRONTS, (front) => (STANDARD_MEANS[front] * handsOn(board, front)) / USUAL_OF_A_KIND),
    },
  };
}

export const CRISES_AND_WARHEADS: Migration = {
  content(json) {
    const old = json as unknown as Scenario;
    const crises = old.crises.map((crisis) => ({ ...crisis, ...copy(TERMS) }));
    return {
      ...old,
      numbers: { ...old.numbers, ...NUMBERS },
      crises,
      omens: [],
      nuclear: copy(NUCLEAR),
    } as unknown as Json;
  },
  state(json, content) {
    const old = json as unknown as State;
    const lifted: State = {
      ...old,
      board: liftBoard(old, content as Scenario),
      looming: { ...old.looming, omens: [] },
    };
    return lifted as unknown as Json;
  },
};
