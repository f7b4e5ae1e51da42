import { Refusal } from '../../engine/refusal.ts';
import { HOST_NAME } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import type { Draft } from '../draft.ts';
import { requireHost, requireLatest } from '../guards.ts';
import { hostOf, personWithId, seatsOf } from '../record.ts';
import { distinctName } from './names.ts';

/** A facilitated game's host sees every secret, so there hosting goes only to someone who already does. */
export function setHost(draft: Draft, viewer: Viewer, command: CommandOf<'set-host'>): void {
  requireHost(viewer);
  if (viewer.staff) throw new Refusal('forbidden', 'Only the host can hand hosting over.');
  requireLatest(draft.record);
  const heir = personWithId(draft.record, command.person);
  if (heir.id === draft.record.host) return;
  if (draft.header.facilitator === 'human') {
    if (heir.duty !== 'facilitator') throw new Refusal('conflict', 'This game’s host must be one of its facilitators.');
  } else if (heir.tokenHash === null || seatsOf(draft.record, heir).length === 0) {
    throw new Refusal('conflict', 'The host must be a player who has a device.');
  }
  draft.say({ from: null, text: `${hostOf(draft.record).name} has made ${heir.name} the host.` });
  const record = draft.edit(command);
  const former = hostOf(record);
  record.host = heir.id;
  if (former.name === HOST_NAME) former.name = distinctName(record, former.id, 'Organiser');
}
