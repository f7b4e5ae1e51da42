import { cityOf } from '../../../public/board.ts';
import type { Facts } from '../../../public/conditions.ts';
import type { Happening } from '../../../public/events.ts';
import { find } from '../../../public/lookup.ts';
import { phrase } from '../../../public/say.ts';
import type { TeamId } from '../../../public/terms.ts';
import { hasStakeIn } from '../../map/public/warheads.ts';

export const HOSTILE_ACTS = phrase`starting a battle, occupying a city, aiming or firing a warhead, taking over a share, proposing sanctions, or lowering stability with Media backing`;

export const HOSTILE_EVENTS = ['battle', 'occupation', 'warhead', 'strike', 'bought', 'tabled', 'backing'] as const;

/** Whether an event is a hostile act by one team against another. Each is public, so judging it gives no spy away. */
export function isHostile(facts: Facts, event: Happening, by: TeamId, against: TeamId): boolean {
  switch (event.type) {
    case 'battle': {
      const { attacker, defender, mutual } = event;
      const attacks = (one: typeof attacker, other: typeof attacker): boolean =>
        one.owners[0] === by && other.owners.includes(against);
      return attacks(attacker, defender) || (mutual && attacks(defender, attacker));
    }
    case 'occupation':
      return event.status === 'began' && event.nation === by && cityOf(facts.board, event.city).holder === against;
    case 'warhead':
    case 'strike':
      return (
        (event.type === 'strike' || event.status === 'armed') &&
        event.nation === by &&
        facts.board.nations.includes(against) &&
        hasStakeIn(facts, against, event.region)
      );
    case 'bought':
      return event.corporation === by && event.ousted.includes(against);
    case 'tabled':
      return (
        event.proposer === by &&
        Object.values(event.targets).includes(against) &&
        find(facts.reference.resolutions, event.resolution ?? '')?.kind === 'sanctions'
      );
    case 'backing': {
      const { team, use } = event;
      return team === by && use.backing === 'media' && use.direction === 'down' && use.nation === against;
    }
    default:
      return false;
  }
}
