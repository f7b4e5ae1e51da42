import type { Bot } from '../../../../engine/bot.ts';
import type { Seat } from '../../../../engine/types.ts';
import { seatsOf } from '../../public/board.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Autopilot } from '../index.ts';
import { bargainHunter } from './bargain-hunter.ts';
import { liar } from './liar.ts';
import { broker, hoarder } from './misers.ts';
import { botOfStrategy } from './strategy.ts';
import { earlyStriker, freeRider, lateStriker, spiteful, spyOf } from './wreckers.ts';

const GANG = 3;

/** The lab's ruthless players, by level. None of them should do better than the standard autopilot. */
export function ruthlessBots(autopilot: Autopilot): Record<string, Bot<CrisisUnknownPublic>> {
  const spiesIn = (seats: readonly Seat[]): Bot<CrisisUnknownPublic> =>
    botOfStrategy(
      spyOf((board) => board.nations.filter((nation) => seatsOf(board, nation).some((seat) => seats.includes(seat)))),
      autopilot,
    );
  return {
    liar: botOfStrategy(liar, autopilot),
    hoarder: botOfStrategy(hoarder, autopilot),
    broker: botOfStrategy(broker, autopilot),
    'free-rider': botOfStrategy(freeRider, autopilot),
    'early-striker': botOfStrategy(earlyStriker, autopilot),
    'late-striker': botOfStrategy(lateStriker, autopilot),
    spies: { ...spiesIn([]), gang: { sides: GANG, of: spiesIn } },
    spite: botOfStrategy(spiteful, autopilot),
    'bargain-hunter': botOfStrategy(bargainHunter, autopilot),
  };
}
