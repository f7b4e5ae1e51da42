import { at } from '../../engine/lists.ts';
import { visibleEvents } from '../../engine/log.ts';
import type { Actor } from '../../engine/types.ts';
import type { FormerName } from '../../protocol/messages.ts';
import type { Match } from '../match.ts';
import type { MatchRecord } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { seatName } from './names.ts';

/** Notes each seat whose name has changed in play, so that what was told of it stays as told. */
export function rememberNames(tx: Transaction, before: MatchRecord): void {
  const { record, output, past, ruleset } = tx;
  if (!before.play) return;
  for (const former of record.formerNames) former.until = Math.min(former.until, output.keptEvents ?? former.until);
  for (const [seat, place] of ruleset.places.entries()) {
    const name = seatName(before, place, seat);
    if (name === seatName(record, place, seat)) continue;
    record.formerNames.push({ seat, name, bot: at(before.chairs, seat).bot, until: past.events });
  }
}

/** They are counted in the events that this viewer has seen, since the length of the whole log is a secret. */
export function formerNamesFor({ record, log }: Match, actors: readonly Actor[]): FormerName[] {
  let [from, events] = [0, 0];
  return record.formerNames.map(({ until, ...named }) => {
    events += visibleEvents(log.slice(from, until), actors).length;
    from = until;
    return { ...named, events };
  });
}
