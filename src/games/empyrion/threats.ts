import { at, must } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { demolish } from './buildings.ts';
import { drawResources, pickAtRandom, pullCitizen } from './decks.ts';
import { admitLack, gain, lose, showHand } from './hands.ts';
import { citizenOf, duelAt } from './public/cards.ts';
import { cardsIn, type Resource } from './public/resources.ts';
import type { ActionOf, AttemptResult, Event, Reaction, Threat } from './public/types.ts';
import { activeFaction, citizensHeld, type State, type TableContext } from './table.ts';

type Demand = Extract<Threat, { type: 'commandeer' }>;

export function commandeer(table: State, action: ActionOf<'commandeer'>, context: TableContext): void {
  const { attempts, using = null } = action;
  context.emit({ type: 'declared', seat: table.active, attempts: attempts.map((one) => ({ ...one })), using });
  const next = attempts[1] ? { ...attempts[1] } : null;
  threaten(table, { type: 'commandeer', ...at(attempts, 0), next, atRisk: using }, context);
}

/** A Firewall answers first, then a Citizen, then the hand. Any Citizen opens the window, so it tells nothing. */
export function threaten(table: State, threat: Threat, context: TableContext): void {
  const rival = at(table.factions, threat.rival);
  if (threat.type === 'commandeer' && rival.charges > 0) settleAttempt(table, threat, 'firewall', context);
  else if (citizensHeld(rival) > 0) table.step = { type: 'react', threat };
  else strike(table, threat, context);
}

export function react(table: State, threat: Threat, reaction: Reaction, context: TableContext): void {
  table.reactions++;
  if (reaction.type === 'allow') {
    strike(table, threat, context);
    return;
  }
  const stopped = threat.type === 'commandeer' ? null : threat.citizen;
  if (stopped) table.citizenDiscards.push(stopped);
  table.citizenDiscards.push(pullCitizen(at(table.factions, threat.rival).citizens, reaction.citizen));
  context.emit({ type: 'blocked', seat: threat.rival, citizen: reaction.citizen, stopped });
  if (threat.type === 'commandeer') settleAttempt(table, threat, 'blocked', context);
}

/** The active player takes cards from a rival's hand. Only the two of them see which. */
export function seize(table: State, rival: Seat, resources: Resource[], context: TableContext): void {
  const seat = table.active;
  lose(at(table.factions, rival), resources, seat);
  gain(activeFaction(table), resources, rival);
  const others: Event = { type: 'seized', seat, rival, count: resources.length };
  context.emit({ ...others, resources }, { to: [seat, rival], others });
}

function strike(table: State, threat: Threat, context: TableContext): void {
  const rival = at(table.factions, threat.rival);
  if (threat.type === 'commandeer') {
    settleAttempt(table, threat, rival.resources[threat.resource] > 0 ? 'taken' : 'missed', context);
    return;
  }
  const { effect } = citizenOf(context.content, threat.citizen);
  if (threat.type === 'passed-traitor' || effect.type === 'betray') {
    rival.traitors.push({ citizen: threat.citizen, passed: threat.type === 'passed-traitor' });
    context.emit({ type: 'betrayed', seat: threat.rival, citizen: threat.citizen });
    return;
  }
  table.citizenDiscards.push(threat.citizen);
  if (effect.type === 'seize') seize(table, threat.rival, pickAtRandom(rival, effect.cards, context), context);
  else if (effect.type === 'inspect') inspect(table, threat.rival, context);
  else demolish(table, threat.rival, must(threat.building), 'destroyed', context);
}

function settleAttempt(table: State, demand: Demand, result: AttemptResult, context: TableContext): void {
  const { rival, resource, next } = demand;
  const target = at(table.factions, rival);
  context.emit({ type: 'attempted', seat: table.active, rival, resource, result });
  if (result === 'taken') {
    lose(target, [resource], 'all');
    gain(activeFaction(table), [resource], 'all');
  }
  if (result === 'missed') admitLack(target, resource);
  if (result === 'firewall' && --target.charges === 0) demolish(table, rival, 'firewall', 'spent', context);

  const atRisk = result === 'taken' ? null : demand.atRisk;
  if (next) {
    threaten(table, { type: 'commandeer', ...next, next: null, atRisk }, context);
    return;
  }
  if (atRisk) demolish(table, table.active, atRisk, 'failed', context);
  const { reparations } = duelAt(table.factions.length, context.content);
  if (reparations > 0) drawResources(table, rival, reparations, 'reparations', context);
}

function inspect(table: State, rival: Seat, context: TableContext): void {
  const seat = table.active;
  const target = at(table.factions, rival);
  showHand(target, seat);
  table.step = { type: 'inspect', rival };
  const others: Event = { type: 'inspected', seat, rival };
  context.emit({ ...others, resources: cardsIn(target.resources) }, { to: [seat, rival], others });
}
