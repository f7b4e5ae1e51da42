import { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import { listed } from '../../engine/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Admission } from '../../protocol/messages.ts';
import type { AdmissionRequest, CommandOf } from '../../protocol/requests.ts';
import { type Caller, nameOf, type OnlineStatus } from '../access.ts';
import { giveSeat } from '../cast.ts';
import { isSteward, requireFree, requireLatest, requireSteward, requireUnfinished } from '../guards.ts';
import { type MatchRecord, type PendingAdmission, type Person, personWithId, seatsOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { announceSeat, signIn, signInOnTrust } from './devices.ts';
import { distinctName } from './names.ts';
import { addPerson, isPlayer } from './people.ts';

/** After this long, whoever asked is no longer standing there. */
const PATIENCE_MS = { live: 15 * 60_000, daily: 7 * 24 * 3_600_000 };

type Applicant = Pick<Admission, 'name' | 'person' | 'seat'>;

/** Asks to be let in, and gives the request's id. Its token watches until then. Asking again changes nothing. */
export function askToEnter(tx: Transaction, { online }: Caller, request: AdmissionRequest, tokenHash: string): number {
  const { people, admissions } = tx.record;
  const asked = [...admissions, ...people].find((one) => one.tokenHash === tokenHash);
  if (asked) return asked.id;
  const applicant = applicantOf(tx.record, request);
  requireGrantable(tx.record, online, applicant);
  const record = tx.edit({ type: 'ask-to-enter' });
  record.admissions = record.admissions.filter(({ askedAt }) => tx.now - askedAt < patienceOf(tx));
  if (record.admissions.length >= LIMITS.admissions) {
    throw new Refusal('too-fast', 'Too many people are waiting to be let in. Try again in a moment.');
  }
  record.admissions.push({ id: ++record.joined, ...applicant, agreed: [], tokenHash, askedAt: tx.now });
  return record.joined;
}

/** A yes. A player could be letting themselves into a rival's seat, so theirs needs a second, if another is here. */
export function admit(tx: Transaction, caller: Caller, command: CommandOf<'admit'>): void {
  const record = tx.edit(command);
  const admission = admissionWithId(record, command.admission);
  if (!isSecond(caller, admission)) requireSteward(caller);
  if (tx.now - admission.askedAt >= patienceOf(tx)) {
    throw new Refusal('stale', 'That request is too old. Turn it away, and have them ask again.');
  }
  requireGrantable(record, caller.online, admission);
  const { person: voter, online } = caller;
  if (voter) {
    admission.agreed = [...new Set([...admission.agreed, voter.id])];
    // Over days nobody is here, and any other player can be waited for.
    const isAbout = (one: Person): boolean =>
      tx.header.pace === 'daily' ? one.id !== admission.person && one.tokenHash !== null : online.isHere(one);
    const isWitness = (one: Person): boolean => one.id !== voter.id && isPlayer(record, one) && isAbout(one);
    if (admission.agreed.length < 2 && record.people.some(isWitness)) return;
  }
  const voters = record.people.filter(({ id }) => admission.agreed.includes(id)).map(({ name }) => name);
  const by = voter ? listed(voters) : nameOf(caller);
  const { name } = admission.seat === null ? letBackIn(tx, admission) : seatNewcomer(tx, admission, admission.seat);
  const text = `${by} let ${name} in${admission.seat === null ? ' on a new device' : ''}.`;
  tx.say({ from: null, text, urgent: true });
}

/** A no, from anyone who could say yes, from the person whose name it is, or from the newcomer, who withdraws. */
export function turnAway(tx: Transaction, caller: Caller, command: CommandOf<'turn-away'>): void {
  const record = tx.edit(command);
  const admission = admissionWithId(record, command.admission);
  const concerned = caller.admission === admission.id || caller.self?.id === admission.person;
  if (!concerned && !isSecond(caller, admission) && !isSteward(caller)) {
    throw new Refusal('forbidden', 'Only the host can do that.');
  }
  record.admissions = record.admissions.filter((one) => one !== admission);
}

function patienceOf({ header }: Transaction): number {
  return PATIENCE_MS[header.pace === 'daily' ? 'daily' : 'live'];
}

function applicantOf(record: MatchRecord, { person, name, seat }: AdmissionRequest): Applicant {
  if (person !== undefined) return { person, name: personWithId(record, person).name, seat: null };
  if (name !== undefined && seat !== undefined) return { person: null, name: distinctName(record, -1, name), seat };
  throw new Refusal('malformed', 'Say which person you are, or give a name and a free seat.');
}

function requireGrantable(record: MatchRecord, online: OnlineStatus, { person: id, name, seat }: Applicant): void {
  requireLatest(record);
  if (seat !== null) {
    requireUnfinished(record);
    requireFree(record, seat);
  }
  if (id === null) return;
  const person = personWithId(record, id);
  if (!isPlayer(record, person)) throw new Refusal('forbidden', `${name} can come back only by a private link.`);
  if (online.isHere(person)) throw new Refusal('conflict', `${name} is connected, so nobody can be let in as them.`);
}

function isSecond({ person }: Caller, { agreed }: Admission): boolean {
  return person !== undefined && agreed.some((id) => id !== person.id);
}

function letBackIn(tx: Transaction, { person: id, tokenHash }: PendingAdmission): Person {
  const person = personWithId(tx.record, id ?? -1);
  signInOnTrust(tx, person, tokenHash);
  for (const seat of seatsOf(tx.record, person)) giveSeat(tx.record, seat, person);
  return person;
}

function seatNewcomer(tx: Transaction, { name, tokenHash }: PendingAdmission, seat: Seat): Person {
  const person = addPerson(tx, name, 'device');
  giveSeat(tx.record, seat, person);
  signIn(tx, person, tokenHash);
  announceSeat(tx, person, seat);
  return person;
}

function admissionWithId({ admissions }: MatchRecord, id: number): PendingAdmission {
  const admission = admissions.find((one) => one.id === id);
  if (!admission) throw new Refusal('stale', 'That request has already been answered.');
  return admission;
}
