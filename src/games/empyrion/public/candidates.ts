import type { Rng } from '../../../engine/rng.ts';
import { CITIZENS_RECYCLED, type CitizenId, type Content, type Cost, citizenOf, isAimed } from './cards.ts';
import {
  cardsToSalvage,
  citizenObstacle,
  emptyHanded,
  exchangeObstacle,
  recruitObstacle,
  recycleObstacle,
  targetObstacle,
  traitorObstacle,
  traitorPrice,
} from './obstacles.ts';
import { anyCards, canPay, costOf, payment, RECRUIT_COSTS } from './payment.ts';
import { cardsIn, RESOURCES, type Resource } from './resources.ts';
import {
  type Action,
  type Ask,
  type CitizenPlay,
  type PlayAsk,
  type Reaction,
  type ResourceAsk,
  STANDING_ANSWERS,
} from './types.ts';

/** Every kind of move at every target. Payments, pairs of attempts and other choices of cards are sampled. */
export function candidates(ask: Ask, rng: Rng, content: Content): Action[] {
  switch (ask.type) {
    case 'resource':
      return resourceMoves(ask, rng);
    case 'play':
      return playMoves(ask, rng, content);
    case 'react':
      return ask.blocker ? [{ type: 'allow' }, { type: 'block', citizen: ask.blocker }] : [{ type: 'allow' }];
    case 'inspect':
      return RESOURCES.filter((r) => ask.resources[r] > 0).map((resource) => ({ type: 'take', resource }));
    case 'standing':
      return STANDING_ANSWERS.map((answer) => ({ type: 'standing', answer }));
  }
}

/** "Always" with nothing to block with still answers, so that how soon the answer comes says nothing of the hand. */
export function standingAnswer(ask: Ask): Reaction | undefined {
  if (ask.type !== 'react' || ask.standing === 'ask') return undefined;
  return ask.standing === 'always' && ask.blocker ? { type: 'block', citizen: ask.blocker } : { type: 'allow' };
}

/** A Citizen that can be played, at each rival and building that it can be aimed at. */
export function aimsOf(ask: PlayAsk, citizen: CitizenId, content: Content): CitizenPlay[] {
  const { effect } = citizenOf(content, citizen);
  if (!isAimed(effect)) return [{ type: 'play', citizen }];
  return ask.rivals.flatMap((rival): CitizenPlay[] => {
    const play: CitizenPlay = { type: 'play', citizen, rival: rival.seat };
    if (effect.type !== 'destroy') return targetObstacle(effect, rival, content) ? [] : [play];
    return effect.buildings.filter((id) => rival.buildings.includes(id)).map((building) => ({ ...play, building }));
  });
}

function resourceMoves(ask: ResourceAsk, rng: Rng): Action[] {
  const moves: Action[] = [{ type: 'gather', cards: 1 }];
  if (ask.doubleGather === 'ready') moves.push({ type: 'gather', cards: 2 });
  for (const rival of ask.rivals) {
    for (const resource of RESOURCES) moves.push({ type: 'commandeer', attempts: [{ rival, resource }] });
    for (const using of ask.doubleCommandeer) {
      const attempts = [rival, rng.pick(ask.rivals)].map((seat) => ({ rival: seat, resource: rng.pick(RESOURCES) }));
      moves.push({ type: 'commandeer', attempts, using });
    }
  }
  return moves;
}

function playMoves(ask: PlayAsk, rng: Rng, content: Content): Action[] {
  const moves: Action[] = [];
  const pay = (cost: Cost): Resource[] => payment(ask.resources, cost, () => rng.fraction());
  for (const building of content.buildings) {
    const cost = costOf(building, ask.discount);
    if (ask.buildings.includes(building.id) || !canPay(ask.resources, cost)) continue;
    moves.push({ type: 'build', building: building.id, pay: pay(cost) });
  }
  if (!recruitObstacle(ask)) {
    moves.push({ type: 'recruit', pay: pay(rng.pick(RECRUIT_COSTS.filter((cost) => canPay(ask.resources, cost)))) });
  }
  for (const citizen of new Set(ask.citizens)) {
    if (citizenObstacle(ask, citizen, content)) continue;
    const salvaged = cardsToSalvage(ask, citizenOf(content, citizen).effect);
    if (salvaged === 0) moves.push(...aimsOf(ask, citizen, content));
    else moves.push({ type: 'play', citizen, take: rng.shuffle(cardsIn(ask.discards)).slice(0, salvaged) });
  }
  if (!exchangeObstacle(ask, content)) {
    for (const rival of ask.rivals) {
      if (!emptyHanded(rival))
        moves.push({ type: 'exchange', rival: rival.seat, give: rng.pick(cardsIn(ask.resources)) });
    }
  }
  if (!recycleObstacle(ask, content)) {
    const citizens = rng.shuffle([...ask.citizens, ...ask.recruits]).slice(0, CITIZENS_RECYCLED);
    moves.push({ type: 'recycle', citizens });
  }
  for (const traitor of ask.traitors.keys()) {
    if (!traitorObstacle(ask, traitor, 'expel', content)) {
      moves.push({ type: 'expel', traitor, pay: pay(anyCards(traitorPrice('expel', content))) });
    }
    if (traitorObstacle(ask, traitor, 'pass-on', content)) continue;
    for (const { seat } of ask.rivals) {
      moves.push({ type: 'pass-on', traitor, rival: seat, pay: pay(anyCards(traitorPrice('pass-on', content))) });
    }
  }
  moves.push({ type: 'end' });
  return moves;
}
