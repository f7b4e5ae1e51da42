import { count } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { buildingOf, CITIZENS_RECYCLED, type CitizenId, type Content, type Cost, citizenOf, isAimed } from './cards.ts';
import {
  buildObstacle,
  cardsToSalvage,
  citizenObstacle,
  emptyHanded,
  exchangeObstacle,
  namesOf,
  recruitObstacle,
  recycleObstacle,
  targetObstacle,
  traitorObstacle,
  traitorPrice,
} from './obstacles.ts';
import { anyCards, costOf, RECRUIT_COSTS, RECRUIT_PRICE, settles, spellCost } from './payment.ts';
import { lacking, RESOURCE_NAMES, type Resource, spell } from './resources.ts';
import type { Action, Ask, CitizenPlay, PlayAsk, ReactAsk, ResourceAsk } from './types.ts';

const NOT_A_RIVAL = 'Choose one of your rivals.';

export function check(ask: Ask, action: Action, content: Content): string | undefined {
  switch (ask.type) {
    case 'resource':
      return checkResourcePhase(ask, action);
    case 'play':
      return checkPlayPhase(ask, action, content);
    case 'react':
      return checkReaction(ask, action);
    case 'inspect':
      if (action.type !== 'take') return 'First take one of the cards that you are looking at.';
      return ask.resources[action.resource] > 0 ? undefined : `That hand has no ${RESOURCE_NAMES[action.resource]}.`;
    case 'standing':
      return action.type === 'standing' ? undefined : 'Choose a standing answer: ask, always or never.';
  }
}

function checkResourcePhase(ask: ResourceAsk, action: Action): string | undefined {
  if (action.type === 'gather') {
    if (action.cards === 1 || ask.doubleGather === 'ready') return undefined;
    return ask.doubleGather === 'resting'
      ? 'You gathered two cards last turn, and cannot on consecutive turns.'
      : 'Nothing that you have built lets you gather two cards.';
  }
  if (action.type !== 'commandeer') return 'Your turn begins with the Resource Phase: gather or commandeer.';
  if (action.attempts.some(({ rival }) => !ask.rivals.includes(rival))) return NOT_A_RIVAL;
  if (action.attempts.length === 1) return action.using ? 'A single attempt uses no building.' : undefined;
  if (ask.doubleCommandeer.length === 0) return 'Nothing that you have built allows a second attempt.';
  const allowed = action.using && ask.doubleCommandeer.includes(action.using);
  return allowed ? undefined : 'Name a building of yours that allows the second attempt.';
}

function checkPlayPhase(ask: PlayAsk, action: Action, content: Content): string | undefined {
  switch (action.type) {
    case 'build': {
      const cost = costOf(buildingOf(content, action.building), ask.discount);
      return buildObstacle(ask, action.building, content) ?? checkPayment(ask, action.pay, [cost], spellCost(cost));
    }
    case 'recruit':
      return recruitObstacle(ask) ?? checkPayment(ask, action.pay, RECRUIT_COSTS, RECRUIT_PRICE);
    case 'play':
      return citizenObstacle(ask, action.citizen, content) ?? checkTargets(ask, action, content);
    case 'exchange': {
      const rival = ask.rivals.find(({ seat }) => seat === action.rival);
      if (!rival) return NOT_A_RIVAL;
      return exchangeObstacle(ask, content) ?? emptyHanded(rival) ?? checkHeld(ask, [action.give]);
    }
    case 'recycle':
      return recycleObstacle(ask, content) ?? checkRecycled(ask, action.citizens);
    case 'expel':
    case 'pass-on': {
      if (action.type === 'pass-on' && !ask.rivals.some(({ seat }) => seat === action.rival)) return NOT_A_RIVAL;
      const cost = anyCards(traitorPrice(action.type, content));
      const obstacle = traitorObstacle(ask, action.traitor, action.type, content);
      return obstacle ?? checkPayment(ask, action.pay, [cost], spellCost(cost));
    }
    case 'end':
      return undefined;
    case 'gather':
    case 'commandeer':
      return 'Your Resource Phase is over for this turn.';
    default:
      return 'Build, recruit, play a Citizen or end your turn.';
  }
}

function checkPayment(ask: PlayAsk, pay: Resource[], costs: readonly Cost[], price: string): string | undefined {
  return costs.some((cost) => settles(pay, cost)) ? checkHeld(ask, pay) : `Pay exactly ${price.replace(/\.$/, '')}.`;
}

function checkHeld(ask: PlayAsk, cards: Resource[]): string | undefined {
  const missing = lacking(ask.resources, cards);
  return missing.length > 0 ? `Your hand is ${spell(missing)} short of that.` : undefined;
}

function checkRecycled(ask: PlayAsk, citizens: CitizenId[]): string | undefined {
  if (citizens.length !== CITIZENS_RECYCLED) return `Discard exactly ${CITIZENS_RECYCLED} Citizens.`;
  const hand = [...ask.citizens, ...ask.recruits];
  const copies = (cards: CitizenId[], id: CitizenId): number => count(cards, (card) => card === id);
  const held = citizens.every((id) => copies(citizens, id) <= copies(hand, id));
  return held ? undefined : 'Those Citizens are not both in your hand.';
}

function checkTargets(ask: PlayAsk, play: CitizenPlay, content: Content): string | undefined {
  const { name, effect } = citizenOf(content, play.citizen);
  const { take = [], building } = play;
  const wanted = cardsToSalvage(ask, effect);
  if (take.length !== wanted) return `Your ${name} takes ${plural(wanted, 'card')} from the discard pile.`;
  const missing = lacking(ask.discards, take);
  if (missing.length > 0) return `The discard pile is ${spell(missing)} short of that.`;
  if (building && effect.type !== 'destroy') return `Your ${name} destroys no building.`;
  if (!isAimed(effect)) return play.rival === undefined ? undefined : `Your ${name} is not played on a rival.`;
  const rival = ask.rivals.find(({ seat }) => seat === play.rival);
  if (!rival) return NOT_A_RIVAL;
  if (effect.type !== 'destroy') return targetObstacle(effect, rival, content);
  if (!building || !effect.buildings.includes(building)) {
    return `Your ${name} destroys a rival’s ${namesOf(effect.buildings, content)}.`;
  }
  return rival.buildings.includes(building) ? undefined : `That rival has no ${namesOf([building], content)}.`;
}

function checkReaction(ask: ReactAsk, action: Action): string | undefined {
  if (action.type === 'allow') return undefined;
  if (action.type !== 'block') return 'A rival is moving against you: block it or allow it.';
  return action.citizen === ask.blocker ? undefined : 'You hold no such Citizen that can block.';
}
