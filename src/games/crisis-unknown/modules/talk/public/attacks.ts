import type { Facts } from '../../../public/conditions.ts';
import type { Event } from '../../../public/events.ts';
import type { TeamId } from '../../../public/terms.ts';
import { isHostile } from '../../trade/public/hostility.ts';

const ATTACKS: Event['type'][] = ['battle', 'occupation', 'bought'];

/** Whether one team fights another, seizes its city or takes over its shares. */
export function isAttack(facts: Facts, event: Event, by: TeamId, against: TeamId): boolean {
  return ATTACKS.includes(event.type) && isHostile(facts, event, by, against);
}
