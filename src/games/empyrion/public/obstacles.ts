import { listed, plural } from '../../../engine/words.ts';
import {
  type BuildingId,
  buildingOf,
  CITIZENS_RECYCLED,
  type CitizenId,
  type Content,
  citizenOf,
  type Effect,
  isAimed,
} from './cards.ts';
import { canPay, cardsNeeded, costOf, RECRUIT_COSTS, RECRUIT_PRICE } from './payment.ts';
import { lacking, sizeOf, spell } from './resources.ts';
import type { PlayAsk, Rival } from './types.ts';

/** Why a kind of move is out of reach, whatever payment or target goes with it. Nothing, when it can be made. */
type Obstacle = string | undefined;

export function buildObstacle(ask: PlayAsk, id: BuildingId, content: Content): Obstacle {
  const building = buildingOf(content, id);
  if (ask.buildings.includes(id)) return `You already have your ${building.name}, and may have only one.`;
  const cost = costOf(building, ask.discount);
  const named = lacking(ask.resources, cost.named);
  const misc = cardsNeeded(cost) - sizeOf(ask.resources) - named.length;
  const needs = [named.length > 0 && spell(named), misc > 0 && `${misc} Misc.`].filter((need) => need !== false);
  return needs.length > 0 ? `You are ${listed(needs)} short of your ${building.name}.` : undefined;
}

export function recruitObstacle(ask: PlayAsk): Obstacle {
  if (ask.citizensLeft === 0) return 'No Citizen is left to recruit.';
  return RECRUIT_COSTS.some((cost) => canPay(ask.resources, cost)) ? undefined : `A Citizen costs ${RECRUIT_PRICE}.`;
}

export function citizenObstacle(ask: PlayAsk, id: CitizenId, content: Content): Obstacle {
  if (!ask.citizens.includes(id)) {
    return ask.recruits.includes(id)
      ? 'A Citizen cannot be played in the turn in which it was drawn.'
      : 'That Citizen is not in your hand.';
  }
  const { name, effect } = citizenOf(content, id);
  if (effect.type === 'block') return `Your ${name} is a reaction: it waits until a rival moves against you.`;
  if (effect.type === 'influence' && effect.onlyBehind && ask.rivals.every((r) => r.influence <= ask.influence)) {
    return `Your ${name} can be played only while a rival has more Influence than you.`;
  }
  if (effect.type === 'salvage' && sizeOf(ask.discards) === 0) return 'The resource discard pile is empty.';
  if (isAimed(effect) && ask.rivals.every((rival) => targetObstacle(effect, rival, content))) {
    return `No rival has ${effect.type === 'destroy' ? namesOf(effect.buildings, content) : 'any resources'}.`;
  }
  return undefined;
}

export function targetObstacle(effect: Effect, rival: Rival, content: Content): Obstacle {
  if (effect.type === 'destroy' && !effect.buildings.some((id) => rival.buildings.includes(id))) {
    return `That rival has no ${namesOf(effect.buildings, content)}.`;
  }
  return effect.type === 'seize' || effect.type === 'inspect' ? emptyHanded(rival) : undefined;
}

export function emptyHanded(rival: Rival): Obstacle {
  return rival.resources === 0 ? 'That rival has no resources.' : undefined;
}

export function exchangeObstacle(ask: PlayAsk, content: Content): Obstacle {
  const idle = abilityObstacle(ask, 'marketplace', content);
  if (idle) return idle;
  if (ask.exchanged) return 'You have already made your one exchange this turn.';
  if (sizeOf(ask.resources) === 0) return 'You have no resource to give.';
  return ask.rivals.every(emptyHanded) ? 'No rival has any resources.' : undefined;
}

export function recycleObstacle(ask: PlayAsk, content: Content): Obstacle {
  const idle = abilityObstacle(ask, 'villa', content);
  if (idle) return idle;
  const enough = ask.citizens.length + ask.recruits.length >= CITIZENS_RECYCLED;
  return enough ? undefined : `You need ${CITIZENS_RECYCLED} Citizens to discard.`;
}

export function traitorObstacle(ask: PlayAsk, position: number, way: 'expel' | 'pass-on', content: Content): Obstacle {
  const traitor = ask.traitors[position];
  if (!traitor) return 'No such Traitor is planted on you.';
  if (way === 'pass-on' && traitor.passed) return 'That Traitor has been passed on once, and cannot be again.';
  const price = traitorPrice(way, content);
  return sizeOf(ask.resources) < price ? `That costs ${plural(price, 'resource')}, and you have fewer.` : undefined;
}

export function traitorPrice(way: 'expel' | 'pass-on', { traitor }: Content): number {
  return way === 'expel' ? traitor.expelCost : traitor.passCost;
}

/** A Smuggler takes what there is when the pile is short. */
export function cardsToSalvage(ask: PlayAsk, effect: Effect): number {
  return effect.type === 'salvage' ? Math.min(effect.cards, sizeOf(ask.discards)) : 0;
}

export function namesOf(buildings: readonly BuildingId[], content: Content): string {
  const names = buildings.map((id) => buildingOf(content, id).name);
  return listed(names, 'or');
}

function abilityObstacle(ask: PlayAsk, id: BuildingId, content: Content): Obstacle {
  const { name } = buildingOf(content, id);
  if (!ask.buildings.includes(id)) return `You have no ${name}.`;
  return ask.built.includes(id) ? `Your ${name} starts to work when this turn ends.` : undefined;
}
