import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { requireHost } from '../guards.ts';
import { personWithId, seatsOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** Someone who is muted plays on, but nothing that they type reaches another player. */
export function mute(tx: Transaction, viewer: Viewer, command: CommandOf<'mute'>): void {
  requireHost(viewer);
  const record = tx.edit(command);
  const person = personWithId(record, command.person);
  if (!command.muted) {
    delete person.muted;
    return;
  }
  if (person.id === record.host || person.duty) throw new Refusal('conflict', 'The host and staff cannot be muted.');
  person.muted = true;
  const { play } = record;
  const seats = seatsOf(record, person);
  // A deadline would play these.
  if (play)
    play.held = play.held.filter(({ seat, action }) => !seats.includes(seat) || !isTyped(tx.ruleset.game, action));
}

export function requireVoice(viewer: Viewer): void {
  if (isMuted(viewer)) throw new Refusal('forbidden', 'You have been muted, so nothing that you type can be sent.');
}

export function requireVoiceFor(game: Game, viewer: Viewer, action: unknown): void {
  if (isMuted(viewer) && isTyped(game, action)) requireVoice(viewer);
}

export function isMuted({ self, host }: Viewer): boolean {
  return !host && self?.muted === true;
}

function isTyped(game: Game, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, field]) =>
    typeof field === 'string'
      ? field.trim() !== '' && game.typedFields?.includes(key) && !game.suggestedText?.includes(field)
      : isTyped(game, field),
  );
}
