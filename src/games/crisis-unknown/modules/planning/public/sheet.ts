import { best, count, sum } from '../../../../../engine/lists.ts';
import { listed, plural } from '../../../../../engine/words.ts';
import { type Board, standingOf } from '../../../public/board.ts';
import { clamp, find, hasRepeats } from '../../../public/lookup.ts';
import type { Names } from '../../../public/names.ts';
import { explain, inForce, type Line, limited, total } from '../../../public/numbers.ts';
import type { Reference } from '../../../public/reference.ts';
import { type Say, sayIn } from '../../../public/say.ts';
import { AREA_NAMES, AREAS, type Area, type CityId, type NationId, recordOf } from '../../../public/terms.ts';
import type { Contracts, Sheet, SheetAmount, SheetAsk, SheetEdit, SheetStep } from './types.ts';
import { MOST_CITY_BIDS } from './types.ts';

export function blankSheet(contracts: Contracts): Sheet {
  return {
    military: 0,
    government: 0,
    espionage: 0,
    target: null,
    secondVote: false,
    bids: [],
    operations: recordOf(AREAS, () => 0),
    relief: 0,
    contracts: { ...contracts },
  };
}

/** The sheet after an edit. The one given is left alone. */
export function edited(sheet: Sheet, edit: SheetEdit): Sheet {
  switch (edit.field) {
    case 'target':
      return { ...sheet, target: edit.nation };
    case 'secondVote':
      return { ...sheet, secondVote: edit.bought };
    case 'bid': {
      const bid = { city: edit.city, amount: edit.amount };
      const index = sheet.bids.findIndex(({ city }) => city === edit.city);
      const bids = index < 0 ? [...sheet.bids, bid] : sheet.bids.with(index, bid);
      return { ...sheet, bids: bids.filter(({ amount }) => amount > 0) };
    }
    case 'operations':
      return { ...sheet, operations: { ...sheet.operations, [edit.area]: edit.amount } };
    case 'contract':
      return { ...sheet, contracts: { ...sheet.contracts, [edit.area]: edit.corporation } };
    default:
      return { ...sheet, [edit.field]: edit.amount };
  }
}

export function amountOn(sheet: Sheet, which: SheetAmount): number {
  if (which.field === 'bid') return sheet.bids.find(({ city }) => city === which.city)?.amount ?? 0;
  return which.field === 'operations' ? sheet.operations[which.area] : sheet[which.field];
}

/** The edit that a step comes to on this sheet. */
export function editFor(sheet: Sheet, { by, ...which }: SheetStep): SheetEdit {
  return { ...which, amount: Math.max(0, amountOn(sheet, which) + by) };
}

/** The Support in each area, special operations included. Relief belongs to none. */
export function spentByArea(sheet: Sheet, secondVoteCost: number): Record<Area, number> {
  const diplomacy = sum(sheet.bids.map((bid) => bid.amount)) + (sheet.secondVote ? secondVoteCost : 0);
  return recordOf(AREAS, (area) => (area === 'diplomacy' ? diplomacy : sheet[area]) + sheet.operations[area]);
}

export function spent(sheet: Sheet, secondVoteCost: number): number {
  return sum(Object.values(spentByArea(sheet, secondVoteCost))) + sheet.relief;
}

/** Support that will expire if the sheet stays as it is. Espionage with no target is wasted too. */
export function expiring({ sheet, support, secondVoteCost }: SheetAsk): number {
  return Math.max(0, support - spent(sheet, secondVoteCost)) + (sheet.target === null ? sheet.espionage : 0);
}

/** What will become of the contracts that the sheet gives to nobody, if there are any. */
export function lotWarning({ contracts }: Sheet): string | undefined {
  const blank = count(AREAS, (area) => contracts[area] === null);
  return blank > 0 ? `${plural(blank, 'contract')} will be awarded by lot unless you choose.` : undefined;
}

export function checkSheet(ask: SheetAsk, sheet: Sheet, reference: Reference): string | undefined {
  const say = sayIn(reference);
  const cities = sheet.bids.map((bid) => bid.city);
  const cost = spent(sheet, ask.secondVoteCost);
  // A draft that events have pushed over its budget can still be cut down a step at a time.
  const allowed = Math.max(ask.support, spent(ask.sheet, ask.secondVoteCost) - 1);
  if (cities.length > MOST_CITY_BIDS) return `You can bid on ${MOST_CITY_BIDS} cities at most.`;
  if (hasRepeats(cities)) return 'Bid on each city only once.';
  if (cities.some((city) => !find(reference.cities, city))) return 'There is no such city.';
  const isNew = (city: CityId): boolean => !ask.sheet.bids.some((bid) => bid.city === city);
  if (cities.some((city) => ask.ruined.includes(city) && isNew(city))) return 'That city lies in ruins.';
  if (sheet.target === ask.nation) return say`You cannot spy on your own nation.`;
  if (sheet.target !== null && !ask.nations.includes(sheet.target)) return say`That nation is not in the game.`;
  if (sheet.relief > 0 && !ask.takesRelief) return 'There is no crisis to relieve yet.';
  if (Object.values(sheet.contracts).some((holder) => holder !== null && !ask.corporations.includes(holder))) {
    return say`That corporation is not in the game.`;
  }
  return cost > allowed ? say`That would spend ${cost} Support, and you have ${ask.support}.` : undefined;
}

/** The influence that each bid buys, bonuses included. Of equal bids, the first is the largest. */
export function bidWorth(board: Board, nation: NationId, sheet: Sheet, say: Say): { city: CityId; lines: Line[] }[] {
  const largest = best(sheet.bids, (bid) => bid.amount);
  return sheet.bids.map((bid) => {
    const lines = [
      { label: say`Diplomacy`, amount: bid.amount },
      ...explain(board, 'bidBonus', nation, bid.city),
      ...(bid === largest ? explain(board, 'largestBidBonus', nation) : []),
    ];
    return { city: bid.city, lines: limited(lines, Math.max(0, total(lines))) };
  });
}

export function espionageWorth(board: Board, nation: NationId, sheet: Sheet): number {
  if (sheet.target === null || sheet.espionage === 0) return 0;
  return Math.max(0, sheet.espionage + inForce(board, 'espionageBonus', nation));
}

/** Next round's stability, if this much Espionage is aimed at the nation. */
export function projectedStability(board: Board, nation: NationId, sheet: Sheet, say: Say, espionage = 0): Line[] {
  const lines = [
    { label: say`Stability now`, amount: standingOf(board, nation).stability },
    { label: say`Government`, amount: sheet.government },
    ...explain(board, 'governmentBonus', nation),
    ...(espionage > 0 ? [{ label: say`Espionage`, amount: -espionage }] : []),
  ];
  const [floor, ceiling] = [inForce(board, 'stabilityFloor', nation), inForce(board, 'stabilityCeiling', nation)];
  return limited(lines, clamp(total(lines), floor, ceiling));
}

export function describeSheet(sheet: Sheet, names: Names): string {
  const amounts: [number, string][] = [
    [sheet.military, names.say`Military`],
    [sheet.government, names.say`Government`],
    [sheet.espionage, names.say`Espionage against ${sheet.target ? names.the.team(sheet.target) : 'nobody'}`],
    ...sheet.bids.map(({ city, amount }): [number, string] => [amount, `on ${names.city(city)}`]),
    ...AREAS.map((area): [number, string] => [sheet.operations[area], `for ${names.say(AREA_NAMES[area])} operations`]),
    [sheet.relief, 'for the crisis'],
  ];
  const parts = amounts.filter(([amount]) => amount > 0).map((part) => part.join(' '));
  return listed([...parts, ...(sheet.secondVote ? ['the second vote'] : [])]) || 'nothing spent';
}
