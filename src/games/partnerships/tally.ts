import { count } from '../../engine/lists.ts';
import { type Add, addTrial, type Exhibit, IN_USE, perGame, type Sample, trialRate } from '../../engine/statistics.ts';
import { backingOf, CARDS_EACH_NEEDS, TACTIC_NAMES, TACTICS, tacticOf } from './public/cards.ts';
import type { Event } from './public/types.ts';
import { isWon, type Table } from './table.ts';

const SATISFIED = {
  neither: 'Neither partner',
  corporation: 'Only the corporation',
  nation: 'Only the nation',
  both: 'Both',
};

/** Counts whose requirement was met, and each card played against the deals that followed. */
export function tally({ state, events }: { state: Table; events: readonly Event[] }, add: Add): void {
  const [corporation, nation] = state.requirements.map(
    (requirement) => count(state.negotiation, ({ face }) => backingOf(face) === requirement) >= CARDS_EACH_NEEDS,
  );
  add(`satisfied.${corporation ? (nation ? 'both' : 'corporation') : nation ? 'nation' : 'neither'}`);
  const played = events.flatMap((event) => ('card' in event ? tacticOf(event.card) : []));
  for (const tactic of played) add(`played.${tactic}`);
  for (const tactic of new Set(played)) addTrial(add, `dealsWith.${tactic}`, Number(isWon(state)));
}

export function exhibits(sample: Sample): Exhibit[] {
  return [
    {
      type: 'rates',
      title: 'Whose requirement is met',
      figures: Object.entries(SATISFIED).map(([key, label]) => perGame(sample, `satisfied.${key}`, label)),
    },
    {
      type: 'rates',
      title: 'Win rate when a card was played',
      figures: TACTICS.map((tactic) => trialRate(sample, `dealsWith.${tactic}`, TACTIC_NAMES[tactic])),
    },
    {
      type: 'averages',
      title: 'Cards played in a game',
      figures: TACTICS.map((tactic) => perGame(sample, `played.${tactic}`, TACTIC_NAMES[tactic], IN_USE)),
    },
  ];
}
