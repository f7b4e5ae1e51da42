import { copy } from '../../engine/json.ts';
import { at } from '../../engine/lists.ts';
import { seatsAfter } from '../../engine/seats.ts';
import type { Seat } from '../../engine/types.ts';
import { type BuildingId, blockerAmong, type Content } from './public/cards.ts';
import { influenceOf } from './public/influence.ts';
import { sizeOf } from './public/resources.ts';
import type { Ask, PlayAsk, ResourceAsk, Rival } from './public/types.ts';
import { activeFaction, type State } from './table.ts';

/** The player whom the game is waiting for. */
export function decider({ step, active }: State): Seat {
  return step.type === 'react' ? step.threat.rival : active;
}

/** What that player is asked. */
export function ask(table: State, content: Content): Ask {
  const { step } = table;
  switch (step.type) {
    case 'resource':
      return resourceAsk(table, content);
    case 'play':
      return playAsk(table, content);
    case 'react': {
      const { citizens, standing } = at(table.factions, step.threat.rival);
      return { type: 'react', threat: copy(step.threat), blocker: blockerAmong(citizens, content) ?? null, standing };
    }
    case 'inspect':
      return { type: 'inspect', rival: step.rival, resources: { ...at(table.factions, step.rival).resources } };
    case 'over':
      throw new Error('The game is over');
  }
}

function resourceAsk(table: State, { propaganda }: Content): ResourceAsk {
  const { buildings, doubledIn } = activeFaction(table);
  const gathers = propaganda === 'gather' && buildings.includes('propaganda');
  const commandeers = (id: BuildingId): boolean => id === 'eric' || (id === 'propaganda' && !gathers);
  return {
    type: 'resource',
    rivals: rivalsOf(table),
    doubleGather: !gathers ? 'none' : doubledIn === table.round - 1 ? 'resting' : 'ready',
    doubleCommandeer: buildings.filter(commandeers),
  };
}

function playAsk(table: State, content: Content): PlayAsk {
  const faction = activeFaction(table);
  const rival = (seat: Seat): Rival => {
    const other = at(table.factions, seat);
    return {
      seat,
      influence: influenceOf(other, content),
      resources: sizeOf(other.resources),
      buildings: [...other.buildings],
    };
  };
  return {
    type: 'play',
    resources: { ...faction.resources },
    citizens: [...faction.citizens],
    recruits: [...faction.recruits],
    built: [...table.progress.built],
    discount: table.progress.discount,
    exchanged: table.progress.exchanged,
    influence: influenceOf(faction, content),
    buildings: [...faction.buildings],
    traitors: copy(faction.traitors),
    rivals: rivalsOf(table).map(rival),
    discards: { ...table.resourceDiscards },
    citizensLeft: table.citizenDeck.length + table.citizenDiscards.length,
  };
}

function rivalsOf({ factions, active }: State): Seat[] {
  return seatsAfter(active, factions.length);
}
