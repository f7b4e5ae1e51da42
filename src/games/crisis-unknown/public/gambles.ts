import { count } from '../../../engine/lists.ts';
import type { EventOf, Gamble } from './events.ts';

export function succeeds({ percent, roll }: Gamble['rolls'][number]): boolean {
  return roll <= percent;
}

export function fateOf({ rolls }: Gamble): 'succeeded' | 'partly succeeded' | 'failed' {
  const won = count(rolls, succeeds);
  return won === 0 ? 'failed' : won < rolls.length ? 'partly succeeded' : 'succeeded';
}

/** "It needed 40 or less out of 100, and rolled 73." */
export function describeRolls({ rolls }: Gamble): string {
  return rolls.map(({ percent, roll }) => `It needed ${percent} or less out of 100, and rolled ${roll}.`).join(' ');
}

export function reasonOf({ reason }: EventOf<'answered'>): string {
  return reason ?? 'The game ended before it was heard.';
}
