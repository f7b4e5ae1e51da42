import { take } from '../../engine/lists.ts';
import { drawCitizen, drawResources, pullCitizen, spend } from './decks.ts';
import { gain } from './hands.ts';
import { citizenOf } from './public/cards.ts';
import { remove } from './public/resources.ts';
import type { ActionOf, CitizenPlay, Event } from './public/types.ts';
import { activeFaction, type State, type TableContext } from './table.ts';
import { threaten } from './threats.ts';

export function recruit(table: State, { pay }: ActionOf<'recruit'>, context: TableContext): void {
  const others: Event = { type: 'recruited', seat: table.active, paid: spend(table, pay) };
  context.emit({ ...others, citizen: drawCitizen(table, context) }, { to: [table.active], others });
}

export function playCitizen(table: State, play: CitizenPlay, context: TableContext): void {
  const { citizen, rival = null, building = null, take: wanted = [] } = play;
  const faction = activeFaction(table);
  pullCitizen(faction.citizens, citizen);
  context.emit({ type: 'played', seat: table.active, citizen, rival, building });
  if (rival !== null) {
    threaten(table, { type: 'citizen', rival, citizen, building }, context);
    return;
  }
  table.citizenDiscards.push(citizen);
  const { effect } = citizenOf(context.content, citizen);
  if (effect.type === 'influence') faction.renown += effect.amount;
  if (effect.type === 'draw') drawResources(table, table.active, effect.cards, 'citizen', context);
  if (effect.type === 'discount') table.progress.discount += effect.cards;
  if (effect.type === 'salvage') {
    remove(table.resourceDiscards, wanted);
    gain(faction, wanted, 'all');
    context.emit({ type: 'salvaged', seat: table.active, resources: [...wanted] });
  }
}

export function expelTraitor(table: State, { traitor, pay }: ActionOf<'expel'>, context: TableContext): void {
  const { citizen } = take(activeFaction(table).traitors, traitor);
  table.citizenDiscards.push(citizen);
  context.emit({ type: 'expelled', seat: table.active, citizen, paid: spend(table, pay) });
}

export function passTraitor(table: State, { traitor, rival, pay }: ActionOf<'pass-on'>, context: TableContext): void {
  const { citizen } = take(activeFaction(table).traitors, traitor);
  context.emit({ type: 'passed-on', seat: table.active, rival, citizen, paid: spend(table, pay) });
  threaten(table, { type: 'passed-traitor', rival, citizen }, context);
}
