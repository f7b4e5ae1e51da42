import { sum } from '../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../engine/words.ts';
import type { Facts } from '../../../public/conditions.ts';
import { aimedAt } from '../../../public/describe-effects.ts';
import type { Names } from '../../../public/names.ts';
import type { Operation } from '../../../public/reference.ts';
import { AREA_NAMES, type TeamId } from '../../../public/terms.ts';
import { missionsOf } from '../../operations/public/missions.ts';
import type { Intention } from './guidance.ts';

type Scene = Facts & { names: Names };

/** The regions named for a mission that any of many would serve. */
const MOST_REGIONS = 3;

/** One role's intentions, a sentence for each. */
export function describeIntentions(intentions: readonly Intention[], team: TeamId, scene: Scene): string[] {
  const motions = scene.board.council.motions
    .filter(({ id }) => intentions.some((one) => one.type === 'motion' && one.motion === id))
    .map(({ title, targets }) => `“${title}”${aimedAt(targets, scene.names)}`);
  const held = intentions.flatMap((one) => (one.type === 'mission' && one.there && !one.base ? one.regions : []));
  return [
    ...(motions.length > 0 ? [`Put its cards on ${listed(motions, 'or')}.`] : []),
    ...intentions.flatMap((intention) => describeIntention(intention, team, scene, held) ?? []),
  ];
}

/** The Military that all the missions would take. */
export function militaryNeeded(intentions: readonly Intention[]): number {
  return sum(intentions.map((intention) => (intention.type === 'mission' ? intention.cost : 0)));
}

/** The operations that the sheet does not pay for. */
export function operationsWanted(intentions: readonly Intention[], nation: TeamId, facts: Facts): Operation[] {
  return intentions.flatMap(
    (one) => (one.type === 'operation' && !one.funded && operationOf(facts, nation, one.operation)) || [],
  );
}

function describeIntention(
  intention: Intention,
  team: TeamId,
  scene: Scene,
  held: readonly string[],
): string | undefined {
  const { names } = scene;
  switch (intention.type) {
    case 'mission':
      return describeMission(intention, names, held);
    case 'motion':
      return undefined;
    case 'operation': {
      const operation = operationOf(scene, team, intention.operation);
      if (!operation) return undefined;
      const title = `“${operation.title}”${aimedAt(intention.targets, names)}`;
      const price = `${operation.cost} for ${names.say(AREA_NAMES[operation.area])} operations`;
      return intention.funded ? `Run ${title}.` : `Run ${title}, if the sheet gives it ${price}.`;
    }
    case 'partner': {
      const project = intention.project ? `, for ${names.the.project(intention.project)}` : '';
      return `Pair with ${names.the.team(intention.partner)}${project}.`;
    }
    case 'shares':
      return `Buy ${plural(intention.shares, 'share')} in ${names.the.market(intention.market)}, if prices hold.`;
    case 'donation':
      return names.say`Give ${intention.amount} Capital to the crisis.`;
    case 'contracts': {
      const areas = listed(intention.areas.map((area) => names.say(AREA_NAMES[area])));
      return names.say`Trade your Support cards for contracts${areas && `, above all in ${areas}`}.`;
    }
  }
}

function describeMission(
  { regions, enemy, base, there, cost }: Intention & { type: 'mission' },
  names: Names,
  held: readonly string[],
): string {
  const where = listed(regions.slice(0, base ? 1 : MOST_REGIONS).map(names.the.region), 'or');
  const price = cost > 0 ? names.say` (${cost} Military)` : '';
  if (enemy) return `Attack ${names.the.team(enemy)} in ${where}, if the odds are good${price}.`;
  const send = regions.every((region) => held.includes(region)) ? 'Reinforce' : 'Send a force to';
  return `${base ? 'Build a base in' : there ? 'Hold' : send} ${where}${price}.`;
}

function operationOf(facts: Facts, nation: TeamId, id: string): Operation | undefined {
  return missionsOf(facts, nation).find(({ operation }) => operation.id === id)?.operation;
}
