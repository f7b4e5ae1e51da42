import { wordTo } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { bestTarget, firstStrike, menacesTo, victimsAt, wouldFire } from '../../../bots/strikes.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import type { RegionId } from '../../../public/terms.ts';
import { memoryOf } from '../../relations/public/memories.ts';
import type { Warhead } from '../public/types.ts';
import { armedBy, isReady } from '../public/warheads.ts';

/** Warheads are a person's to arm and to stand down, on any team that has one. */
export function tendWarheads(mind: Mind, { barred }: AskOf<'warheads'>): Action | undefined {
  if (mind.hasPerson(mind.id)) return undefined;
  const spent = armedBy(mind.board, mind.id).find((warhead) => !isStillNeeded(mind, warhead));
  if (spent) return { type: 'stand-down', region: spent.region };
  const region = barred ? undefined : (reply(mind) ?? firstStrike(mind));
  return region === undefined ? undefined : { type: 'arm', region };
}

/** The bold and the vengeful answer a warhead with one of their own. */
function reply(mind: Mind): RegionId | undefined {
  const { bold, vengeful } = mind.traits;
  if (armedBy(mind.board, mind.id).length > 0 || mind.leaning('reply') >= Math.max(bold, vengeful)) return undefined;
  const aggressors = menacesTo(mind).map(({ nation }) => nation);
  return bestTarget(
    mind,
    aggressors.filter((nation) => wordTo(mind, nation) === 0),
  );
}

/** A reply lasts as long as the threat that it answers. Any other warhead has its round in which to frighten. */
function isStillNeeded(mind: Mind, warhead: Warhead): boolean {
  const victims = victimsAt(mind, warhead.region);
  if (menacesTo(mind).some(({ nation }) => victims.includes(nation))) return true;
  const wasReply = victims.some(
    (victim) => (memoryOf(mind.team.memories, victim, 'aimed-at-us')?.round ?? -1) >= warhead.round - 1,
  );
  return (!wasReply && !isReady(mind.board, warhead)) || wouldFire(mind, warhead.region);
}
