import { Refusal } from '../../engine/refusal.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { StaffInfo } from '../../protocol/messages.ts';
import type { CommandOf, StaffRequest } from '../../protocol/requests.ts';
import { staffAmong, type Viewer } from '../access.ts';
import { hallOf, requireHost } from '../guards.ts';
import { addPerson } from '../people/people.ts';
import type { Transaction } from '../transaction.ts';

export function appoint(tx: Transaction, viewer: Viewer, { kind, name }: StaffRequest, tokenHash: string): number {
  requireAuthority(viewer, kind);
  if (kind === 'facilitator' && tx.header.facilitator !== 'human') {
    throw new Refusal('conflict', 'This game runs itself, so it has no facilitators.');
  }
  hallOf(tx.record);
  const record = tx.edit({ type: 'appoint', kind });
  if (staffAmong(record, record.people).length >= LIMITS.staff) {
    throw new Refusal('too-large', `A game may have at most ${LIMITS.staff} facilitators and projectors.`);
  }
  return Object.assign(addPerson(tx, name, 'device'), { duty: kind, tokenHash }).id;
}

export function dismiss(tx: Transaction, viewer: Viewer, command: CommandOf<'dismiss'>): void {
  requireHost(viewer);
  const member = staffAmong(tx.record, tx.record.people).find(({ id }) => id === command.staff);
  if (!member) throw new Refusal('conflict', 'That link has already been revoked.');
  requireAuthority(viewer, member.kind);
  const record = tx.edit(command);
  record.people = record.people.filter(({ id }) => id !== member.id);
}

/** A facilitator who could appoint another could outlast their own dismissal. */
function requireAuthority(viewer: Viewer, kind: StaffInfo['kind']): void {
  requireHost(viewer);
  if (kind === 'facilitator' && viewer.staff) {
    throw new Refusal('forbidden', 'Only the host appoints and dismisses facilitators.');
  }
}
