import { angerAt, FURY, hasAttacked } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { menacesTo } from '../../../bots/strikes.ts';
import type { Action, AskOf } from '../../../public/actions.ts';
import { alliesOf } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import type { NationId } from '../../../public/terms.ts';
import { agreedTargets } from '../../trade/public/pledges.ts';
import { hasStakeIn } from '../public/warheads.ts';

/** The trust that it takes to make a pact. */
const TRUSTED = 0.5;
/** The ill will at which it leaves one. */
const BETRAYED = 0.4;
/** It courts nobody once it has this many allies. */
const ENOUGH_ALLIES = 2;
/** The share of rounds in which it courts a nation over a shared rival, and over a shared danger. */
const COURTING = { rival: 0.25, danger: 0.6 };

/** On a team with a person it only accepts. */
export function negotiatePacts(mind: Mind, { acceptable, offerable, endable }: AskOf<'pacts'>): Action | undefined {
  const accepted = acceptable.find((nation) => !objectionTo(mind, nation));
  if (accepted) return { type: 'pact', step: 'accept', nation: accepted };
  if (mind.isLed) return undefined;
  const left = mind.incomesLeft > 0 ? endable.find((nation) => causeToLeave(mind, nation)) : undefined;
  if (left) return { type: 'pact', step: 'end', nation: left };
  const courted =
    alliesOf(mind.board, mind.id).length < ENOUGH_ALLIES && offerable.find((nation) => courts(mind, nation));
  return courted ? { type: 'pact', step: 'offer', nation: courted } : undefined;
}

/** Why it will make no pact with a nation, if it will not. What it may say comes before what it may not. */
export function objectionTo(mind: Mind, nation: NationId): Reason | undefined {
  const memory = mind.grudge(nation);
  const isDoubted = mind.trust(nation) < TRUSTED;
  if (memory && (isDoubted || mind.goodwill(nation) <= -BETRAYED / 2)) return { id: 'memory', memory };
  if (mind.isSwornRival(nation)) return { id: 'sworn-rival' };
  if (mind.isRunaway(nation)) return { id: 'runaway' };
  if (isDoubted || mind.isRival(nation) || agreedTargets(mind).includes(nation)) return { id: 'own-reasons' };
  return undefined;
}

export function causeToLeave(mind: Mind, ally: NationId): Reason | undefined {
  const memory = mind.grudge(ally);
  const isBetrayed = memory?.deed === 'broke-promise' || mind.goodwill(ally) <= -BETRAYED;
  if (memory && isBetrayed) return { id: 'memory', memory };
  return mind.isRunaway(ally) ? { id: 'runaway' } : undefined;
}

/** A third nation that this one fears or opposes, and that the other has public cause to. */
export function commonThreat(mind: Mind, other: NationId): NationId | undefined {
  const { board, id } = mind;
  const threatensThem = (nation: NationId): boolean =>
    mind.isRunaway(nation) ||
    board.objectives.some(({ team, rival }) => team === other && rival === nation) ||
    board.map.armed.some((warhead) => warhead.nation === nation && hasStakeIn(mind, other, warhead.region)) ||
    hasAttacked(mind, nation, other);
  return board.nations.find(
    (nation) =>
      nation !== id && nation !== other && (mind.isRival(nation) || isDanger(mind, nation)) && threatensThem(nation),
  );
}

function isDanger(mind: Mind, nation: NationId): boolean {
  return (
    angerAt(mind, nation) >= FURY || mind.isRunaway(nation) || menacesTo(mind).some((one) => one.nation === nation)
  );
}

function courts(mind: Mind, nation: NationId): boolean {
  const whim = mind.whim(`pact ${nation}`);
  if (whim >= COURTING.danger || objectionTo(mind, nation)) return false;
  if (mind.hasPerson(nation) && !mind.mayApproach(nation)) return false;
  const threat = commonThreat(mind, nation);
  return threat !== undefined && (whim < COURTING.rival || isDanger(mind, threat));
}
