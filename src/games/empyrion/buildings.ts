import { at, take } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { drawCitizen, pickAtRandom, pullCitizen, spend } from './decks.ts';
import { gain, lose } from './hands.ts';
import { type BuildingId, FIREWALL_CHARGES } from './public/cards.ts';
import type { ActionOf, Event } from './public/types.ts';
import { activeFaction, type State, type TableContext } from './table.ts';

type Cause = Extract<Event, { type: 'lost' }>['cause'];

export function build(table: State, { building, pay }: ActionOf<'build'>, context: TableContext): void {
  const faction = activeFaction(table);
  faction.buildings.push(building);
  if (building === 'firewall') faction.charges = FIREWALL_CHARGES;
  table.progress.built.push(building);
  table.progress.discount = 0;
  context.emit({ type: 'built', seat: table.active, building, paid: spend(table, pay) });
}

export function demolish(table: State, seat: Seat, building: BuildingId, cause: Cause, context: TableContext): void {
  const faction = at(table.factions, seat);
  take(faction.buildings, faction.buildings.indexOf(building));
  if (building === 'firewall') faction.charges = 0;
  context.emit({ type: 'lost', seat, building, cause });
}

/** The Marketplace. The rival's card is picked first, so the one given cannot come straight back. */
export function exchange(table: State, { rival, give: gave }: ActionOf<'exchange'>, context: TableContext): void {
  const seat = table.active;
  const [mine, theirs] = [activeFaction(table), at(table.factions, rival)];
  const took = at(pickAtRandom(theirs, 1, context), 0);
  lose(theirs, [took], seat);
  lose(mine, [gave], rival);
  gain(theirs, [gave], seat);
  gain(mine, [took], rival);
  table.progress.exchanged = true;
  const others: Event = { type: 'exchanged', seat, rival };
  context.emit({ ...others, gave, took }, { to: [seat, rival], others });
}

/** The Villa. Of two like Citizens, the one that must wait goes first. */
export function recycle(table: State, { citizens: discarded }: ActionOf<'recycle'>, context: TableContext): void {
  const { citizens, recruits } = activeFaction(table);
  for (const id of discarded) table.citizenDiscards.push(pullCitizen(recruits.includes(id) ? recruits : citizens, id));
  const others: Event = { type: 'recycled', seat: table.active, discarded: [...discarded] };
  context.emit({ ...others, citizen: drawCitizen(table, context) }, { to: [table.active], others });
}
