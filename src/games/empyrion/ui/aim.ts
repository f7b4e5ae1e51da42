import type { Seat } from '../../../engine/types.ts';
import { aimsOf } from '../public/candidates.ts';
import { type Content, citizenOf } from '../public/cards.ts';
import { check } from '../public/check.ts';
import { targetObstacle } from '../public/obstacles.ts';
import type { PlayAsk } from '../public/types.ts';
import type { Aim, Scene } from './scene.ts';

export function aimObstacle(ask: PlayAsk, aim: Aim, seat: Seat, content: Content): string | undefined {
  const rival = ask.rivals.find((one) => one.seat === seat);
  if (aim.type === 'play' && rival) return targetObstacle(citizenOf(content, aim.citizen).effect, rival, content);
  return check(ask, { ...aim, rival: seat }, content);
}

/** Makes the move, unless there is still a building to choose. */
export function release({ answer, pickUp, content }: Scene, ask: PlayAsk, aim: Aim, rival: Seat): void {
  const plays = aim.type === 'play' ? aimsOf(ask, aim.citizen, content).filter((play) => play.rival === rival) : [];
  if (plays.length > 1) pickUp({ type: 'demolish', plays });
  else answer(plays[0] ?? { ...aim, rival });
}
