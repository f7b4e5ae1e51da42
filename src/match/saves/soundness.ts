import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { fitsArchive } from '../../store/archive-format.ts';
import { Damage } from '../../store/damage.ts';
import type { WholeMatch } from '../../store/store.ts';
import { type Restored, restore } from './saved.ts';

/** Fails with a refusal unless the match would go into an archive, come out of it and open. */
export function requireSound(whole: WholeMatch, games: readonly Game[]): Restored {
  const restored = restore(whole, games);
  if (!fitsArchive(whole)) throw new Damage(whole.match.id, 'a row of it holds a value of the wrong kind');
  return restored;
}

/** A sentence on why a match would not open, for someone who may know its code. Any other error is thrown on. */
export function whyUnsound(error: unknown, name: string): string {
  if (error instanceof Damage) return `Match ${name} is damaged: ${error.fault}.`;
  if (error instanceof Refusal && error.code === 'unsupported') return `Match ${name}: ${error.message}`;
  throw error;
}
