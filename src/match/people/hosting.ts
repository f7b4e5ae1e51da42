import { Refusal } from '../../engine/refusal.ts';
import { HOST_NAME } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { requireHost, requireLatest } from '../guards.ts';
import { hostOf, personWithId, seatsOf } from '../record.ts';
import { requireNoMemosDue } from '../teaching/memos.ts';
import type { Transaction } from '../transaction.ts';
import { distinctName } from './names.ts';

/** A facilitated game's host sees every secret, so there hosting goes only to someone who already does. */
export function setHost(tx: Transaction, viewer: Viewer, command: CommandOf<'set-host'>): void {
  requireHost(viewer);
  if (viewer.staff) throw new Refusal('forbidden', 'Only the host can hand hosting over.');
  requireLatest(tx.record);
  const heir = personWithId(tx.record, command.person);
  if (heir.id === tx.record.host) return;
  requireNoMemosDue(tx.record);
  if (tx.header.facilitator === 'human') {
    if (heir.duty !== 'facilitator') throw new Refusal('conflict', 'This game’s host must be one of its facilitators.');
  } else if (heir.tokenHash === null || seatsOf(tx.record, heir).length === 0) {
    throw new Refusal('conflict', 'The host must be a player who has a device.');
  }
  tx.say({ from: null, text: `${hostOf(tx.record).name} has made ${heir.name} the host.` });
  const record = tx.edit(command);
  const former = hostOf(record);
  record.host = heir.id;
  if (former.name === HOST_NAME) former.name = distinctName(record, former.id, 'Organiser');
}
