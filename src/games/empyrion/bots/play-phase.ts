import { at, best, must, sum } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { aimsOf } from '../public/candidates.ts';
import {
  buildingOf,
  CITIZENS_RECYCLED,
  type CitizenId,
  type Content,
  citizenOf,
  type Effect,
} from '../public/cards.ts';
import {
  buildObstacle,
  cardsToSalvage,
  citizenObstacle,
  exchangeObstacle,
  recruitObstacle,
  recycleObstacle,
  traitorObstacle,
} from '../public/obstacles.ts';
import { anyCards, canPay, costOf, RECRUIT_COSTS } from '../public/payment.ts';
import { add, RESOURCES, type Resource, sizeOf, without } from '../public/resources.ts';
import type { CitizenPlay, PlayAction, PlayAsk, Rival } from '../public/types.ts';
import type { Leanings } from './leanings.ts';
import { BuildingPlan } from './plan.ts';

/** A rival who needs only this much more Influence is worth an extra card to hold back. */
const NEARLY_WON = 3;

/** The order in which Citizens are played: Influence that needs the bot to be behind comes before any other. */
function urgencyOf(effect: Effect): number {
  if (effect.type === 'influence') return effect.onlyBehind ? 3 : 0;
  return effect.type === 'draw' || effect.type === 'seize' ? 2 : 1;
}

interface Turn {
  ask: PlayAsk;
  plan: BuildingPlan;
  /** The leader first. */
  rivals: Rival[];
  content: Content;
}

/** The first of its habits that has something to do. */
export function choosePlay(ask: PlayAsk, rng: Rng, content: Content, leanings: Leanings): PlayAction {
  const rivals = rng.shuffle([...ask.rivals]).sort((a, b) => b.influence - a.influence);
  const turn: Turn = { ask, plan: new BuildingPlan(ask, content, leanings), rivals, content };
  return (
    playCitizen(turn) ??
    buildGoal(turn) ??
    shedTraitor(turn) ??
    exchange(turn) ??
    buildFirewall(turn) ??
    recruit(turn) ??
    recycle(turn) ?? { type: 'end' }
  );
}

function playCitizen(turn: Turn): PlayAction | undefined {
  const { ask, content } = turn;
  const plays = ask.citizens.flatMap((id) => (citizenObstacle(ask, id, content) ? [] : (bestPlayOf(id, turn) ?? [])));
  return best(plays, ({ citizen }) => urgencyOf(citizenOf(content, citizen).effect));
}

/** The best use of a Citizen that can be played, or nothing when it is better kept. */
function bestPlayOf(citizen: CitizenId, { ask, plan, rivals, content }: Turn): CitizenPlay | undefined {
  const { effect } = citizenOf(content, citizen);
  const aims = aimsOf({ ...ask, rivals }, citizen, content);
  const rivalOf = (play: CitizenPlay): Rival => must(rivals.find(({ seat }) => seat === play.rival));
  switch (effect.type) {
    case 'discount':
      if (!plan.goal || plan.short > 0 || ask.discount > 0) return undefined;
      return costOf(plan.goal, ask.discount).misc > plan.cost.misc ? aims[0] : undefined;
    case 'salvage':
      return cardsToSalvage(ask, effect) < effect.cards
        ? undefined
        : { type: 'play', citizen, take: salvage(ask, effect.cards, content, plan.leanings) };
    case 'seize':
      return aims.find((play) => rivalOf(play).resources >= effect.cards);
    case 'destroy': {
      const harm = (play: CitizenPlay): number => buildingOf(content, must(play.building)).influence;
      const harmful = aims.filter((play) => harm(play) > 0);
      return best(harmful, (play) => rivalOf(play).influence + harm(play));
    }
    default:
      return aims[0];
  }
}

function salvage(ask: PlayAsk, cards: number, content: Content, leanings: Leanings): Resource[] {
  const taken: Resource[] = [];
  const resources = { ...ask.resources };
  while (taken.length < cards) {
    const plan = new BuildingPlan({ ...ask, resources }, content, leanings);
    const pile = without(ask.discards, taken);
    const offered = RESOURCES.filter((r) => pile[r] > 0);
    const card = must(best(offered, (r) => plan.worthOfAnother(r)));
    taken.push(card);
    add(resources, [card]);
  }
  return taken;
}

function buildGoal({ ask, plan, content }: Turn): PlayAction | undefined {
  if (!plan.goal || buildObstacle(ask, plan.goal.id, content)) return undefined;
  return { type: 'build', building: plan.goal.id, pay: plan.pay(costOf(plan.goal, ask.discount)) };
}

/** A Traitor is the cheapest Influence there is, but can wait until the cards are spare or the game is nearly won. */
function shedTraitor({ ask, plan, rivals, content }: Turn): PlayAction | undefined {
  const { expelCost, passCost, penalty } = content.traitor;
  const leader = at(rivals, 0);
  const dangerous = content.influenceToWin - NEARLY_WON;
  const wins = ask.influence + ask.traitors.length * penalty >= content.influenceToWin;
  const traitor = ask.traitors.findIndex(({ passed }) => !passed);
  if (!wins && leader.influence >= dangerous && !traitorObstacle(ask, traitor, 'pass-on', content)) {
    return { type: 'pass-on', traitor, rival: leader.seat, pay: plan.pay(anyCards(passCost)) };
  }
  if (traitorObstacle(ask, 0, 'expel', content)) return undefined;
  const pay = plan.pay(anyCards(expelCost));
  return wins || plan.canSpare(pay) || ask.influence >= dangerous ? { type: 'expel', traitor: 0, pay } : undefined;
}

/** Swaps a card that it has no use for, in the hope of one that it has. */
function exchange({ ask, plan, rivals, content }: Turn): PlayAction | undefined {
  if (exchangeObstacle(ask, content)) return undefined;
  const give = at(plan.pay(anyCards(1)), 0);
  const rival = must(rivals.find(({ resources }) => resources > 0));
  return plan.worth(give, ask.resources[give]) < 1 ? { type: 'exchange', rival: rival.seat, give } : undefined;
}

/** Guards its savings, when it can spare the cards and a rival has an ERIC to take them with. */
function buildFirewall({ ask, plan, rivals, content }: Turn): PlayAction | undefined {
  const threatened = rivals.some(({ buildings }) => buildings.includes('eric'));
  if (!plan.goal || !threatened || buildObstacle(ask, 'firewall', content)) return undefined;
  const pay = plan.pay(costOf(buildingOf(content, 'firewall'), ask.discount));
  return plan.canSpare(pay) && sizeOf(ask.resources) > pay.length
    ? { type: 'build', building: 'firewall', pay }
    : undefined;
}

function recruit({ ask, plan }: Turn): PlayAction | undefined {
  if (recruitObstacle(ask)) return undefined;
  const payments = RECRUIT_COSTS.filter((cost) => canPay(ask.resources, cost)).map((cost) => plan.pay(cost));
  const price = (pay: Resource[]): number => sum(pay.map((card) => plan.worth(card, ask.resources[card])));
  const pay = best(
    payments.filter((cards) => plan.leanings.recruitsFreely || plan.canSpare(cards)),
    (cards) => -price(cards),
  );
  return pay && { type: 'recruit', pay };
}

/** Whatever is still ready by now has found no use. One blocker is kept, and an Engineer while it has work. */
function recycle({ ask, plan, content }: Turn): PlayAction | undefined {
  if (recycleObstacle(ask, content)) return undefined;
  const idle = ask.citizens.filter((id, position) => {
    const { type } = citizenOf(content, id).effect;
    if (type === 'block') return ask.citizens.indexOf(id) < position;
    return type === 'discount' ? !plan.goal : type === 'destroy' || type === 'influence';
  });
  const citizens = idle.filter((id) => !ask.recruits.includes(id)).slice(0, CITIZENS_RECYCLED);
  return citizens.length === CITIZENS_RECYCLED ? { type: 'recycle', citizens } : undefined;
}
