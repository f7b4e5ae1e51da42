import { count, must } from '../../../../engine/lists.ts';
import { askOfficers } from '../../decisions.ts';
import type { Procedure } from '../../module.ts';
import { pactBetween } from '../../public/board.ts';
import type { NationId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';
import type { Pact } from './public/types.ts';

export const allying: Procedure<'pacts'> = {
  open(situation) {
    const { nations, map } = situation.board;
    return askOfficers(situation, 'pacts', nations, (nation) => count(map.pacts, (pact) => pact.nations[1] === nation));
  },
  ask({ board }, nation) {
    const others = (fits: (pact: Pact | undefined) => boolean): NationId[] =>
      board.nations.filter((other) => other !== nation && fits(pactBetween(board, nation, other)));
    return {
      type: 'pacts',
      offerable: others((pact) => pact === undefined),
      acceptable: others((pact) => pact?.status === 'offered' && pact.nations[1] === nation),
      endable: others((pact) => pact?.status === 'allied'),
    };
  },
  act(turn, nation, { step, nation: other }) {
    if (step === 'accept') ally(turn, nation, other);
    else if (step === 'end') declare(turn, must(pactBetween(turn.board, nation, other)), [nation, other], 'ending');
    else declare(turn, draw(turn, nation, other), [nation, other], 'offered');
  },
};

export function ally(turn: Turn, one: NationId, other: NationId): void {
  const pact = pactBetween(turn.board, one, other);
  if (one !== other && pact?.status !== 'allied') declare(turn, pact ?? draw(turn, one, other), [one, other], 'allied');
}

/** At the end of a round, offers lapse and notice runs out. Over days an offer lasts for one round more. */
export function expirePacts(turn: Turn): void {
  const { map, daily } = turn.board;
  for (const { nations, status } of map.pacts) {
    if (status === 'ending') turn.emit({ type: 'pact', nations, status: 'ended' });
  }
  map.pacts = map.pacts.filter(
    ({ status, carried }) => status === 'allied' || (daily && status === 'offered' && !carried),
  );
  for (const pact of map.pacts) if (pact.status === 'offered') pact.carried = true;
}

function draw({ board }: Turn, one: NationId, other: NationId): Pact {
  const pact: Pact = { nations: [one, other], status: 'offered' };
  board.map.pacts.push(pact);
  return pact;
}

function declare(turn: Turn, pact: Pact, nations: Pact['nations'], status: Pact['status']): void {
  pact.status = status;
  turn.emit({ type: 'pact', nations, status });
}
