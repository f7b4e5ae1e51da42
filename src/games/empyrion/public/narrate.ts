import type { Narration } from '../../../engine/types.ts';
import { listed, plural } from '../../../engine/words.ts';
import { type BuildingId, buildingOf, type CitizenId, citizenOf } from './cards.ts';
import { RESOURCE_NAMES, type Resource, spell } from './resources.ts';
import type { EmpyrionPublic, Event } from './types.ts';

export function narrate(event: Event, { name, reference }: Narration<EmpyrionPublic>): string | undefined {
  if (event.type === 'reshuffled') {
    return `The ${event.deck === 'citizen' ? 'Citizen' : 'Resource'} discards are shuffled into a new deck.`;
  }
  if (event.type === 'ended') {
    const winners = listed(event.winners.map(name));
    const verdict = event.winners.length > 1 ? 'share the title of Grand Scion' : 'becomes Grand Scion';
    const sentence = `${winners} ${verdict} with ${event.influence} Influence.`;
    return event.ending === 'round-limit' ? `The last round is over. ${sentence}` : sentence;
  }
  const who = name(event.seat);
  const building = (id: BuildingId): string => buildingOf(reference, id).name;
  const citizen = (id: CitizenId): string => withArticle(citizenOf(reference, id).name);
  switch (event.type) {
    case 'dealt':
      if (!event.resources || !event.citizens) return undefined;
      return `${who} is dealt ${spell(event.resources)}, with ${listed(event.citizens.map(citizen))}.`;
    case 'turn':
      return `Round ${event.round}: ${who}’s turn.`;
    case 'drew': {
      if (event.count === 0) return `${who} finds no resource left to draw.`;
      return {
        gather: `${who} gathers ${cards(event)}.`,
        propaganda: `${who} gathers ${cards(event)} with ${building('propaganda')}.`,
        citizen: `${who} draws ${cards(event)}.`,
        goingSecond: `${who} draws ${cards(event)} for going second.`,
        reparations: `${who} draws ${cards(event)} in reparations.`,
      }[event.reason];
    }
    case 'declared': {
      const demands = event.attempts.map(({ rival, resource }) => `${RESOURCE_NAMES[resource]} from ${name(rival)}`);
      return `${who} ${event.using ? `uses ${building(event.using)} to demand` : 'demands'} ${listed(demands)}.`;
    }
    case 'attempted':
      return {
        taken: `${who} commandeers ${spell([event.resource])} from ${name(event.rival)}.`,
        missed: `${name(event.rival)} has no ${RESOURCE_NAMES[event.resource]}.`,
        firewall: `${name(event.rival)}’s ${building('firewall')} denies the attempt.`,
        blocked: undefined,
      }[event.result];
    case 'built': {
      const { influence } = buildingOf(reference, event.building);
      const gain = influence > 0 ? ` and gains ${influence} Influence` : '';
      return `${who} builds ${building(event.building)} for ${spell(event.paid)}${gain}.`;
    }
    case 'lost': {
      const fate = { spent: 'burns out', failed: 'gained nothing and is shut down', destroyed: 'is destroyed' };
      const { influence } = buildingOf(reference, event.building);
      const loss = influence > 0 ? `, at a cost of ${influence} Influence` : '';
      return `${who}’s ${building(event.building)} ${fate[event.cause]}${loss}.`;
    }
    case 'recruited':
      return `${who} recruits ${event.citizen ? citizen(event.citizen) : 'a Citizen'} for ${spell(event.paid)}.`;
    case 'recycled': {
      const drawn = event.citizen ? citizen(event.citizen) : 'a Citizen';
      return `${who} sends ${listed(event.discarded.map(citizen))} to the ${building('villa')} and draws ${drawn}.`;
    }
    case 'exchanged': {
      const swap = event.gave && event.took ? `${spell([event.gave])} for ${spell([event.took])}` : 'a resource';
      return `${who} exchanges ${swap} with ${name(event.rival)}.`;
    }
    case 'played': {
      const played = `${who} plays ${citizen(event.citizen)}`;
      const { effect } = citizenOf(reference, event.citizen);
      if (effect.type === 'influence') return `${played} and gains ${effect.amount} Influence.`;
      if (effect.type === 'discount') return `${played}: ${effect.cards} Misc. off their next building this turn.`;
      if (event.rival === null) return `${played}.`;
      return `${played} on ${name(event.rival)}${event.building ? `’s ${building(event.building)}` : ''}.`;
    }
    case 'blocked': {
      const stopped = event.stopped ? citizenOf(reference, event.stopped).name : 'attempt';
      return `${who} stops the ${stopped} with ${citizen(event.citizen)}.`;
    }
    case 'salvaged':
      return `${who} takes ${spell(event.resources)} from the discard pile.`;
    case 'inspected':
      return `${who} sees ${name(event.rival)}’s resources${event.resources ? `: ${spell(event.resources)}` : ''}.`;
    case 'seized':
      return `${who} takes ${cards(event)} from ${name(event.rival)}.`;
    case 'betrayed':
      return `${who} has ${reference.traitor.penalty} less Influence while they harbour ${citizen(event.citizen)}.`;
    case 'expelled':
      return `${who} pays ${spell(event.paid)} to be rid of ${citizen(event.citizen)}.`;
    case 'passed-on':
      return `${who} pays ${spell(event.paid)} to pass ${citizen(event.citizen)} to ${name(event.rival)}.`;
    case 'timed-out':
      return `${who} runs out of time.`;
  }
}

/** How an attack fell, which may come only after its target has reacted or its player has chosen a card. */
export function isSequel(event: Event): boolean {
  if (event.type === 'drew') return event.reason === 'reparations';
  return ['attempted', 'blocked', 'seized', 'inspected', 'lost', 'betrayed'].includes(event.type);
}

/** "a Sentinel", "an Enforcer". */
export function withArticle(name: string): string {
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

function cards({ count, resources }: { count: number; resources?: Resource[] }): string {
  return resources ? spell(resources) : plural(count, 'resource');
}
