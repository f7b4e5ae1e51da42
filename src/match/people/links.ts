import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { PersonInfo } from '../../protocol/messages.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import type { Viewer } from '../access.ts';
import { requireLatest } from '../guards.ts';
import { hashToken, keyFrom } from '../randomness.ts';
import { hostOf, type Person, personWithId } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { signIn } from './devices.ts';
import { infoOf } from './people.ts';
import { type Issuer, newLink } from './secrets.ts';

/** A device's claim to be someone, which a rematch of the table can check too. */
export interface Claim {
  person: number;
  tokenHash: string;
  /** The key of the link that it came by, and then those of the links that it outranks. */
  keys: string[];
}

const NO_LONGER_GOOD = 'This link no longer works. Ask to be let in under your name, or ask the organiser.';

/** The key of the link that a person's device is shown. */
export function ownLink({ self }: Viewer): string {
  if (!self) throw new Refusal('forbidden', 'Only someone who has a place at this table has a link.');
  return at(self.links, self.links.length - 1).key;
}

/**
 * A new link for the host, made without writing anything, so that it can be made beside a running server. It holds until
 * hosting passes on or the host's oldest link changes, and once opened it takes the place of all that they had.
 */
export function mintHostLink({ header, record }: Issuer, nonce: string): string {
  return `${nonce}.${keyFrom(header.secret, `host-link:${nonce}:${at(hostOf(record).links, 0).key}`)}`;
}

/** Issues a token for another device, to whoever shows a private link's key or the present device's token. */
export function offerToken(tx: Transaction, shown: string, tokenHash: string): PersonInfo {
  const record = tx.edit({ type: 'offer-token' });
  const hash = hashToken(shown);
  const isShown = ({ key }: { key: string }): boolean => hashToken(key) === hash;
  if (isShown({ key: mintHostLink(tx, shown.split('.')[0] ?? '') })) {
    hostOf(record).links.unshift({ key: shown, offeredTokenHash: null });
  }
  for (const person of record.people) {
    const link = person.tokenHash === hash ? person.links.at(-1) : person.links.find(isShown);
    if (!link) continue;
    link.offeredTokenHash = tokenHash;
    return infoOf(person);
  }
  throw new Refusal('unauthorised', NO_LONGER_GOOD);
}

/** Makes an offered token its person's only one. Arriving twice does no harm. */
export function arrive(tx: Transaction, tokenHash: string): Claim {
  for (const { id, links, tokenHash: present } of tx.record.people) {
    const rank = links.findIndex(({ offeredTokenHash }) => offeredTokenHash === tokenHash);
    if (rank < 0 && present !== tokenHash) continue;
    const claim = { person: id, tokenHash, keys: links.slice(rank).map(({ key }) => key) };
    honour(tx, claim);
    return claim;
  }
  throw new Refusal('unauthorised', NO_LONGER_GOOD);
}

/** Lets a device in if its link is good here, and voids the links that it outranks. Says whether it was. */
export function honour(tx: Transaction, { person: id, tokenHash, keys }: Claim): boolean {
  const before = tx.record.people.find((one) => one.id === id);
  const rank = before?.links.findIndex(({ key }) => keys.includes(key)) ?? -1;
  if (!before || rank < 0) return false;
  if (before.tokenHash === tokenHash) return true;
  const person = personWithId(tx.edit({ type: 'arrive', person: id }), id);
  const voided = person.links.splice(rank, Number.POSITIVE_INFINITY, { key: at(keys, 0), offeredTokenHash: null });
  if (voided.length > 1) tx.say({ from: null, text: `${person.name} is back, by their private link.` });
  signIn(tx, person, tokenHash);
  return true;
}

/** For a link that others may have seen. A device replaces only the one that it is shown, and a facilitator them all. */
export function renewLink(tx: Transaction, viewer: Viewer, command: CommandOf<'renew-link'>): void {
  requireLatest(tx.record);
  const person: Person = personWithId(tx.edit(command), command.person);
  if (viewer.self?.id === person.id) person.links.splice(-1, 1, newLink(tx));
  else if (viewer.facilitates && person.duty === null) person.links = [newLink(tx)];
  else throw new Refusal('forbidden', 'That link is not yours to change.');
}
