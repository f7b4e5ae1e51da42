import type { Motion } from '../modules/council/public/types.ts';
import { causeToLeave, commonThreat, objectionTo } from '../modules/map/bot/index.ts';
import { armedBy, hasStakeIn } from '../modules/map/public/warheads.ts';
import { agreedTargets } from '../modules/trade/public/pledges.ts';
import { alliesOf } from '../public/board.ts';
import { measuresOf } from '../public/goals.ts';
import type { Reason } from '../public/reasons.ts';
import { CRISIS, type NationId, type RegionId, type TeamId } from '../public/terms.ts';
import type { Measure } from '../public/vocabulary.ts';
import { victimsOf } from './grudges.ts';
import type { Mind } from './mind.ts';
import { menacesTo, ownerOf, victimsAt } from './strikes.ts';
import { covers } from './wants.ts';

/** What a team says of its conduct. Each reason is true and rests on no secret objective, or else is `own-reasons`. */

const OWN: Reason = { id: 'own-reasons' };
/** The share of rounds in which it keeps a public motive to itself, so that silence is no sign of a secret one. */
const RETICENCE = 0.2;
/** The ill will at which a grudge is what tips a battle. Half of it tips a takeover. */
const BITTER = 0.45;

/** Why it has just fought a team, seized its city or taken its shares. */
export function whyAttack(mind: Mind, victim: TeamId): Reason {
  if (hasPromisedToHit(mind, victim)) return { id: 'promised' };
  const memory = mind.grudge(victim);
  // The blow has spent its anger by now, so it goes by the ill will behind it.
  if (memory && (mind.goodwill(victim) <= -(mind.isNation ? BITTER : BITTER / 2) || memory.deed === 'occupied'))
    return { id: 'memory', memory };
  return unlessReticent(
    mind,
    victim,
    publicAim(mind, (what) => wasFoughtFor(mind, what, victim)) ?? rivalry(mind, victim),
  );
}

/** Why it backs a motion, or does not. */
export function whyVote(mind: Mind, { id, kind, effects, targets, votes }: Motion): Reason {
  const isBacking = mind.id in votes;
  const isPromised = mind.team.promises.some(
    ({ by, pledge }) => by === mind.id && pledge.type === 'vote' && pledge.motion === id,
  );
  if (isPromised) return { id: 'promised' };
  if (id === CRISIS) return isBacking ? { id: 'crisis' } : OWN;
  const subject = targets.nation ?? targets.corporation;
  if (subject !== undefined) {
    const isHurt = victimsOf(mind, effects, targets).includes(subject);
    if (subject === mind.id) return isHurt && !isBacking ? { id: 'deterrence' } : OWN;
    if (isBacking && effects.some(({ type }) => type === 'disarm')) {
      const isMenaced = menacesTo(mind).some(({ nation }) => nation === subject);
      return { id: isMenaced || !mind.board.crisis ? 'deterrence' : 'crisis' };
    }
    if (isHurt && isBacking && hasPromisedToHit(mind, subject)) return { id: 'promised' };
    // It backs what hurts a foe, and not what helps one.
    const enmity = isHurt === isBacking ? (resentment(mind, subject) ?? rivalry(mind, subject)) : undefined;
    if (enmity) return unlessReticent(mind, id, enmity);
  }
  const credit = publicAim(mind, (what) => what.type === 'resolutions' && covers(what.kinds, kind));
  return unlessReticent(mind, id, isBacking ? credit : undefined);
}

/** Why it leaves or refuses a pact with a nation or, if it has nothing against one, why it wants one. */
export function whyPact(mind: Mind, nation: NationId): Reason {
  const isAlly = alliesOf(mind.board, mind.id).includes(nation);
  const objection = isAlly ? causeToLeave(mind, nation) : objectionTo(mind, nation);
  if (objection) return unlessReticent(mind, nation, objection);
  const threat = commonThreat(mind, nation);
  if (threat === undefined) return { id: 'deterrence' };
  const runaway: Reason | undefined = mind.isRunaway(threat) ? { id: 'runaway', team: threat } : undefined;
  return resentment(mind, threat) ?? runaway ?? rivalry(mind, threat) ?? { id: 'deterrence' };
}

/** Why it has aimed a warhead at a region, or fired one there. */
export function whyArm(mind: Mind, region: RegionId): Reason {
  const { board, id } = mind;
  const own = armedBy(board, id).find((warhead) => warhead.region === region);
  const earlier = own ? board.map.armed.slice(0, board.map.armed.indexOf(own)) : [];
  const victims = victimsAt(mind, region);
  if (earlier.some((warhead) => victims.includes(warhead.nation) && hasStakeIn(mind, id, warhead.region)))
    return { id: 'deterrence' };
  const owner = ownerOf(mind, region);
  return owner === null ? OWN : unlessReticent(mind, owner, resentment(mind, owner) ?? rivalry(mind, owner));
}

/** A grudge is always aired. */
function unlessReticent(mind: Mind, about: string, reason: Reason | undefined): Reason {
  return reason && (reason.id === 'memory' || mind.whim(`reticence ${about}`) >= RETICENCE) ? reason : OWN;
}

function resentment(mind: Mind, team: TeamId): Reason | undefined {
  const memory = mind.grudge(team);
  return memory && mind.goodwill(team) < 0 ? { id: 'memory', memory } : undefined;
}

function rivalry(mind: Mind, team: TeamId): Reason | undefined {
  return mind.isSwornRival(team) ? { id: 'sworn-rival', team } : undefined;
}

function publicAim({ team }: Mind, isServed: (what: Measure) => boolean): Reason | undefined {
  const aim = team.objectives.find((objective) => objective.public && measuresOf(objective.goal).some(isServed));
  return aim && { id: 'public-aim', objective: aim.id };
}

/** Whether its latest blow at a team was struck at something that a measure counts. */
function wasFoughtFor({ recent, board, id }: Mind, what: Measure, victim: TeamId): boolean {
  for (const event of recent.toReversed()) {
    if (event.type === 'occupation' && event.nation === id && board.cities[event.city]?.holder === victim)
      return what.type === 'feats'
        ? what.feat === 'battles'
        : what.type === 'cities' && covers(what.cities, event.city);
    if (
      event.type === 'battle' &&
      [id, victim].every((one) => [...event.attacker.owners, ...event.defender.owners].includes(one))
    )
      return what.type === 'feats'
        ? what.feat === 'battles'
        : what.type === 'seas' && covers(what.regions, event.region);
    if (event.type === 'bought' && event.corporation === id && event.ousted.includes(victim))
      return what.type === 'feats'
        ? what.feat === 'takeovers'
        : 'markets' in what && covers(what.markets, event.market);
  }
  return false;
}

/** A promise is closed by the blow that keeps it. */
function hasPromisedToHit(mind: Mind, victim: TeamId): boolean {
  const wasKept = mind.recent.some((event) => {
    if (event.type !== 'promise' || event.round !== mind.board.round) return false;
    const { by, kept, pledge } = event.promise;
    return by === mind.id && kept === true && pledge.type === 'target' && pledge.team === victim;
  });
  return wasKept || agreedTargets(mind).includes(victim);
}
