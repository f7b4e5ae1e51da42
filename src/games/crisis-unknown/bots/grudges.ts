import { sum } from '../../../engine/lists.ts';
import { bearingOn } from '../modules/relations/public/bearing.ts';
import type { Deed } from '../modules/relations/public/deeds.ts';
import { memoryOf } from '../modules/relations/public/memories.ts';
import type { Memory } from '../modules/relations/public/types.ts';
import { agreedTargets, isAtPeace } from '../modules/trade/public/pledges.ts';
import type { NationId, TeamId } from '../public/terms.ts';
import type { Effect, Targets } from '../public/vocabulary.ts';
import type { Mind } from './mind.ts';

/** What hurting another team is worth for its own sake, and what it costs when peace has been pledged. */

/** The anger at which a team will fight another, and have no dealings with it. */
export const FURY = 0.35;
/** The ill will that it lets pass, so that each reply is smaller than what provoked it. */
const PATIENCE = 0.15;
/** One blow, at the greatest anger. */
const REVENGE = 5;
/** The part of its anger that is left once a team has hit back. */
const AVENGED = 0.3;
/** The anger that it shows a team that its people have told it to oppose. */
const OPPOSED = 0.8;
const PROMISED_BLOW = 5;
/** What a pledge of peace is worth to the least dutiful team, what more to the most, and what a person's word is. */
const WORD = { least: 7, dutiful: 30, ofAPerson: 1000 };
const BLOWS: readonly Deed[] = ['attacked', 'occupied'];

/** From 0 to 1. A team with a person in it leaves its quarrels to them. */
export function angerAt(mind: Mind, team: TeamId): number {
  const grudge = mind.grudge(team);
  if (!grudge || mind.isLed) return 0;
  const anger = Math.max(0, -mind.goodwill(team) - PATIENCE) / (1 - PATIENCE);
  return anger * (isAvenged(mind, grudge) ? AVENGED : 1);
}

/** What any harm to a team is worth, besides what comes of it. It is below 0 while peace is pledged. */
export function spiteFor(mind: Mind, team: TeamId): number {
  const anger = mind.team.guidance?.oppose === team ? OPPOSED : angerAt(mind, team);
  return REVENGE * anger - wordTo(mind, team);
}

/** The same for an act in the open, which also keeps a promise to move against that team. */
export function hostilityTo(mind: Mind, team: TeamId): number {
  return spiteFor(mind, team) + (agreedTargets(mind).includes(team) ? PROMISED_BLOW : 0);
}

/** What breaking a pledge of peace would cost it. None is owed to a team that has just broken its own word. */
export function wordTo(mind: Mind, team: TeamId): number {
  if (mind.team.guidance?.spare === team) return WORD.ofAPerson;
  if (!isAtPeace(mind, team)) return 0;
  if (mind.hasPerson(mind.id)) return WORD.ofAPerson;
  const lie = memoryOf(mind.team.memories, team, 'broke-promise');
  return lie?.round === mind.board.round ? 0 : WORD.least + WORD.dutiful * mind.traits.dutiful;
}

/** The teams that some effects are aimed at, and would hurt. Learning a secret hurts nobody. */
export function victimsOf({ board }: Mind, effects: readonly Effect[], targets: Targets): TeamId[] {
  const harms = effects.filter(({ type }) => type !== 'reveal');
  return [targets.nation, targets.corporation].filter(
    (team): team is TeamId => team !== undefined && bearingOn(team, harms, targets, board) < 0,
  );
}

/** What a card, an operation, an initiative or a vote gains or loses by whom it hurts. */
export function spiteIn(mind: Mind, effects: readonly Effect[], targets: Targets): number {
  const team = targets.nation ?? targets.corporation;
  if (team === undefined || spiteFor(mind, team) === 0) return 0;
  return sum(victimsOf(mind, effects, targets).map((victim) => spiteFor(mind, victim)));
}

/** Whether one nation has fought another, or seized its city, in this round or the last. */
export function hasAttacked({ recent, board }: Mind, attacker: NationId, victim: NationId): boolean {
  return recent.some((event) =>
    event.type === 'occupation'
      ? event.status === 'began' && event.nation === attacker && board.cities[event.city]?.holder === victim
      : event.type === 'battle' && event.attacker.owners[0] === attacker && event.defender.owners.includes(victim),
  );
}

/** One blow pays for one, so the side that began it is owed nothing for the reply, and no feud starts. */
function isAvenged({ team: { memories } }: Mind, { team, deed, round }: Memory): boolean {
  const ours = memoryOf(memories, team, 'we-attacked');
  if (!ours) return false;
  if (!BLOWS.includes(deed)) return ours.round > round;
  return ours.times >= sum(BLOWS.map((blow) => memoryOf(memories, team, blow)?.times ?? 0));
}
