import { at } from '../../../engine/lists.ts';
import type { Narration } from '../../../engine/types.ts';
import { listed, plural } from '../../../engine/words.ts';
import { type BuildingId, buildingOf, type CitizenId, citizenOf } from './cards.ts';
import { RESOURCE_NAMES, spell } from './resources.ts';
import type { Action, Ask, EmpyrionPublic, PlayAsk } from './types.ts';

export function advise(action: Action, ask: Ask, { name, reference }: Narration<EmpyrionPublic>): string {
  const building = (id: BuildingId): string => buildingOf(reference, id).name;
  const citizen = (id: CitizenId): string => citizenOf(reference, id).name;
  const traitor = (position: number): string => citizen(at((ask as PlayAsk).traitors, position).citizen);
  switch (action.type) {
    case 'gather':
      return `Gather ${plural(action.cards, 'resource')}.`;
    case 'commandeer': {
      const demands = action.attempts.map(({ rival, resource }) => `${RESOURCE_NAMES[resource]} from ${name(rival)}`);
      return `${action.using ? `Use ${building(action.using)} to commandeer` : 'Commandeer'} ${listed(demands)}.`;
    }
    case 'build':
      return `Build ${building(action.building)}, paying ${spell(action.pay)}.`;
    case 'recruit':
      return `Recruit a Citizen, paying ${spell(action.pay)}.`;
    case 'play': {
      const owned = action.building ? `’s ${building(action.building)}` : '';
      const target = action.rival === undefined ? '' : ` on ${name(action.rival)}${owned}`;
      return `Play your ${citizen(action.citizen)}${target}${action.take ? `, and take ${spell(action.take)}` : ''}.`;
    }
    case 'exchange':
      return `Use your ${building('marketplace')} to trade ${spell([action.give])} with ${name(action.rival)}.`;
    case 'recycle':
      return `Send your ${listed(action.citizens.map(citizen))} to the ${building('villa')}.`;
    case 'expel':
      return `Be rid of the ${traitor(action.traitor)}, paying ${spell(action.pay)}.`;
    case 'pass-on':
      return `Pass the ${traitor(action.traitor)} to ${name(action.rival)}, paying ${spell(action.pay)}.`;
    case 'end':
      return 'End your turn.';
    case 'allow':
      return 'Let it happen.';
    case 'block':
      return `Stop it with your ${citizen(action.citizen)}.`;
    case 'take':
      return `Take ${spell([action.resource])}.`;
    case 'standing':
      return `Set your standing answer to “${action.answer}”.`;
  }
}
