import { Refusal } from '../engine/refusal.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Viewer } from './access.ts';
import type { Draft } from './draft.ts';

export function chat(draft: Draft, { person, host }: Viewer, text: string): void {
  if (!person && !host) throw new Refusal('forbidden', 'Spectators can read the chat, but not write in it.');
  const { play } = draft.record;
  const silence = play && draft.edition.game.silence?.(play.state);
  if (silence) throw new Refusal('conflict', silence);
  if (draft.past.chatLines >= LIMITS.chatLines) {
    throw new Refusal('too-large', `This table’s chat is full, at ${LIMITS.chatLines} lines.`);
  }
  draft.edit({ type: 'chat' });
  draft.say({ from: person?.name ?? 'Host', text });
}
