import { type Logged, visibleForm } from '../../engine/log.ts';
import type { Actor } from '../../engine/types.ts';
import type { MoveStart } from '../../protocol/messages.ts';

/**
 * Where moves begin among the events that a viewer sees of a stretch of the log. A move of which they see nothing leaves
 * no mark, and they are told who made one only if they did.
 */
export function moveStarts(log: readonly Logged[], actors: readonly Actor[]): MoveStart[] {
  const starts: MoveStart[] = [];
  let at = 0;
  let opened: Logged['opens'];
  for (const logged of log) {
    opened = logged.opens ?? opened;
    if (visibleForm(logged, actors) === undefined) continue;
    if (opened) starts.push(opened.by !== undefined && actors.includes(opened.by) ? { at, own: true } : { at });
    opened = undefined;
    at++;
  }
  return starts;
}
