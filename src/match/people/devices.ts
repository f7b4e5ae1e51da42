import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Attendance } from '../../protocol/messages.ts';
import { describePlace, giveSeat } from '../cast.ts';
import { takeKeptPlaces } from '../hall/kept-places.ts';
import { type Person, seatsOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { newLink, newSeatCode } from './secrets.ts';

/**
 * Makes a token the person's only one. Someone who had no device gets all their roles with it. A badge is worn in the
 * open, so from now on theirs signs nobody in.
 */
export function signIn(tx: Transaction, person: Person, tokenHash: string): void {
  const { record } = tx;
  const arriving = person.attends !== 'device';
  const late = person.attends === 'expected';
  Object.assign(person, { attends: 'device', tokenHash });
  delete person.shares;
  for (const badge of person.badges) badge.used = true;
  if (record.hall && person.badges.length === 0) person.badges.push({ code: newSeatCode(tx), used: true });
  record.admissions = record.admissions.filter((asked) => asked.person !== person.id && asked.tokenHash !== tokenHash);
  if (!arriving) return;
  takeKeptPlaces(tx, person);
  const seats = seatsOf(record, person);
  if (seats.length === 0 && person.id !== record.host) {
    const remedy = 'Ask the organiser for another seat, and then try again.';
    throw new Refusal('conflict', `The seat that was kept for ${person.name} is not in this game. ${remedy}`);
  }
  for (const seat of seats) giveSeat(record, seat, person);
  if (late) announceSeat(tx, person, seats[0]);
}

/**
 * For a device that has shown no private link, and so might not be the person's. It is given a link of its own, which
 * any earlier one outranks.
 */
export function signInOnTrust(tx: Transaction, person: Person, tokenHash: string): void {
  person.links.push(newLink(tx));
  signIn(tx, person, tokenHash);
}

/** Shuts out a person's device, and voids the link that it was shown. Any older link still works. */
export function signOut(tx: Transaction, person: Person, attends: Attendance): void {
  if (person.tokenHash !== null) person.links.pop();
  if (person.links.length === 0) person.links.push(newLink(tx));
  Object.assign(person, { attends, tokenHash: null });
}

export function announceSeat(tx: Transaction, { name }: Person, seat: number | undefined): void {
  if (!tx.record.play || seat === undefined) return;
  const place = describePlace(at(tx.ruleset.places, seat));
  tx.say({ from: null, text: `${name} has taken over ${place ? `as ${place}` : 'from a bot'}.` });
}
