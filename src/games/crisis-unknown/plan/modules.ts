import type { Numbers } from '../public/numbers.ts';
import type { Clocks } from '../public/reference.ts';

/** What a short game has of each at most. */
const IN_A_SHORT_GAME = { pulses: 1, partnershipGames: 1, projectSteps: 2, lastBettingRound: 1 } as const;
const TURNS_AT_A_TABLE = 9;
/** The part of Play that a module may take: with all of them at once, and in each of two stages. */
const SHARE = { atOnce: 0.9, tables: 0.4, mapAndMarkets: 0.45 };

type Short = Pick<Numbers, keyof typeof IN_A_SHORT_GAME>;
type ModuleClocks = Pick<Clocks, 'pulse' | 'bid' | 'place' | 'purchase' | 'project' | 'partnershipTurn'>;

export function shortened({ pulses, partnershipGames, projectSteps, lastBettingRound }: Numbers): Short {
  return {
    pulses: Math.min(pulses, IN_A_SHORT_GAME.pulses),
    partnershipGames: Math.min(partnershipGames, IN_A_SHORT_GAME.partnershipGames),
    projectSteps: Math.min(projectSteps, IN_A_SHORT_GAME.projectSteps),
    lastBettingRound: Math.min(lastBettingRound, IN_A_SHORT_GAME.lastBettingRound),
  };
}

/** The scenario's clocks, cut as far as is needed for each module to end within Play even if every one of them runs out. */
export function moduleClocksFor(
  { pulse, bid, place, purchase, project, partnershipTurn, play }: Clocks,
  { pulses, partnershipGames }: Short,
  { corporations, inStages }: { corporations: number; inStages: boolean },
): ModuleClocks {
  const cutTo =
    (share: number, needed: number) =>
    (clock: number): number =>
      clock === 0 ? 0 : Math.max(1, Math.floor(clock * Math.min(1, (share * play) / needed)));
  const later = inStages ? SHARE.mapAndMarkets : SHARE.atOnce;
  const map = cutTo(later, pulses * pulse);
  const markets = cutTo(later, bid + corporations * (place + purchase));
  const tables = cutTo(
    inStages ? SHARE.tables : SHARE.atOnce,
    project + partnershipGames * TURNS_AT_A_TABLE * partnershipTurn,
  );
  return {
    pulse: map(pulse),
    bid: markets(bid),
    place: markets(place),
    purchase: markets(purchase),
    project: tables(project),
    partnershipTurn: tables(partnershipTurn),
  };
}
