import type { Sight } from '../../../engine/bot.ts';
import { at, best, must, sum } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/types.ts';
import { buildingOf, duelAt } from '../public/cards.ts';
import { RESOURCES, type Resource, sizeOf } from '../public/resources.ts';
import type { Attempt, EmpyrionPublic, Event, Note, ResourceAction, ResourceAsk } from '../public/types.ts';
import type { BuildingPlan } from './plan.ts';

/** In cards. */
const WORTH = {
  influence: 4,
  /** The loss of a card to a leader who is about to win. */
  harm: 0.6,
  /** A charge off the Firewall of such a leader. */
  wear: 1.2,
  /** A card that is taken and not spent at once is public, and as easily taken back. */
  exposure: 0.5,
};
/** How much a rival who is not leading matters, against one who is. */
const ALSO_RAN = 0.3;
const BLOCK_CHANCE_PER_CITIZEN = 0.15;

type Seen = Sight<EmpyrionPublic>;

interface Prospect {
  attempt: Attempt;
  chance: number;
  worth: number;
}

export function chooseResources(ask: ResourceAsk, sight: Seen, plan: BuildingPlan, rng: Rng): ResourceAction {
  const content = sight.reference;
  const cards = ask.doubleGather === 'ready' ? 2 : 1;
  const draw = sum(RESOURCES.map((resource) => plan.worthOfAnother(resource))) / RESOURCES.length;
  const prospects = prospectsOf(ask, sight, plan, rng);
  const first = must(best(prospects, ({ worth }) => worth));
  const price = duelAt(ask.rivals.length + 1, content).reparations * plan.leanings.spite;
  const options: { action: ResourceAction; worth: number }[] = [
    { action: { type: 'gather', cards }, worth: cards * draw },
    { action: { type: 'commandeer', attempts: [first.attempt] }, worth: first.worth - price },
  ];
  const using = best(ask.doubleCommandeer, (id) => -buildingOf(content, id).influence);
  if (using) {
    const others = prospects.filter(({ attempt }) => attempt.resource !== first.attempt.resource);
    const stake = buildingOf(content, using).influence * WORTH.influence;
    const pairWorth = (second: Prospect): number =>
      first.worth + second.worth - (1 - first.chance) * (1 - second.chance) * stake;
    const second = must(best(others, pairWorth));
    options.push({
      action: { type: 'commandeer', attempts: [first.attempt, second.attempt], using },
      worth: pairWorth(second) - price,
    });
  }
  return must(best(options, ({ worth }) => worth)).action;
}

function prospectsOf(ask: ResourceAsk, { view, events, reference }: Seen, plan: BuildingPlan, rng: Rng): Prospect[] {
  const [table, own] = [view.public, must(view.seat)];
  const feuding = isFeuding(events, own.seat);
  const lead = Math.max(...ask.rivals.map((rival) => at(table.factions, rival).influence));
  return rng.shuffle([...ask.rivals]).flatMap((rival) => {
    const { influence, charges, resources, citizens } = at(table.factions, rival);
    const menace = (Math.max(0, influence) / reference.influenceToWin) * (influence === lead ? 1 : ALSO_RAN);
    return RESOURCES.map((resource): Prospect => {
      const attempt = { rival, resource };
      if (charges > 0) return { attempt, chance: 0, worth: WORTH.wear * menace };
      const chance =
        chanceOfHolding(at(own.notes, rival), resources, resource) * (1 - BLOCK_CHANCE_PER_CITIZEN) ** citizens;
      const completes = plan.short === 1 && plan.missing.every((card) => card === resource);
      if (!completes && feuding) return { attempt, chance, worth: 0 };
      const harm = WORTH.harm * menace + plan.leanings.spite / ask.rivals.length;
      const worth = plan.worthOfAnother(resource) + harm - (completes ? 0 : WORTH.exposure);
      return { attempt, chance, worth: chance * worth };
    });
  });
}

/** Whether it has both taken and lost a card since its last turn began. While players only do that, nobody draws. */
export function isFeuding(events: readonly Event[], seat: Seat): boolean {
  const thisTurn = events.findLastIndex(({ type }) => type === 'turn');
  const lastTurn = events.findLastIndex((event, i) => event.type === 'turn' && event.seat === seat && i < thisTurn);
  const thefts = events
    .slice(lastTurn + 1)
    .flatMap((event) => (event.type === 'attempted' && event.result === 'taken' ? event : []));
  return thefts.some((theft) => theft.seat === seat) && thefts.some((theft) => theft.rival === seat);
}

/** Takes each card that the note does not name to be any of the resources that it still allows. */
export function chanceOfHolding({ least, most }: Note, handSize: number, resource: Resource): number {
  if (least[resource] > 0) return 1;
  if (most[resource] === 0) return 0;
  const possible = RESOURCES.filter((other) => most[other] > least[other]).length;
  return 1 - (1 - 1 / possible) ** Math.min(handSize - sizeOf(least), most[resource]);
}
