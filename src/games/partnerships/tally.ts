import { type Add, type Exhibit, IN_USE, perGame, type Sample, trialKeys, trialRate } from '../../engine/statistics.ts';
import { TACTIC_NAMES, TACTICS, type Tactic } from './public/cards.ts';
import { CORPORATION, type Event, NATION } from './public/types.ts';
import { isSatisfied, type TableState } from './table.ts';

const SATISFIED = {
  neither: 'Neither partner',
  corporation: 'Only the corporation',
  nation: 'Only the nation',
  both: 'Both',
};

/** Made once, since joining the keys anew for each game would take as long as playing it. */
const KEYS = TACTICS.map((tactic) => ({ tactic, played: `played.${tactic}`, deals: trialKeys(`dealsWith.${tactic}`) }));

/** Counts whose requirement was met, and each card played against the deals that followed. */
export function tally({ state, events }: { state: TableState; events: readonly Event[] }, add: Add): void {
  const corporation = isSatisfied(state, CORPORATION);
  const nation = isSatisfied(state, NATION);
  if (corporation) add(nation ? 'satisfied.both' : 'satisfied.corporation');
  else add(nation ? 'satisfied.nation' : 'satisfied.neither');
  const plays = playsByTactic(events);
  for (const { tactic, played, deals } of KEYS) {
    const times = plays[tactic];
    if (times === 0) continue;
    add(played, times);
    add(deals.trials);
    if (corporation && nation) add(deals.successes);
  }
}

function playsByTactic(events: readonly Event[]): Record<Tactic, number> {
  const plays = { look: 0, swap: 0, inspect: 0, exchange: 0 };
  for (const event of events) {
    const { type } = event;
    if (type === 'swapped') plays.swap++;
    else if (type === 'exchanged') plays.exchange++;
    else if (type === 'looked' && event.positions.length === 1) plays.inspect++;
    else if (type === 'looked') plays.look++;
  }
  return plays;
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
