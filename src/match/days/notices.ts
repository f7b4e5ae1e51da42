import type { Decision } from '../../engine/game.ts';
import type { Deadline, MatchRef, PersonInfo } from '../../protocol/messages.ts';
import { playOf } from '../guards.ts';
import { type MatchRecord, type Play, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { HOUR_MS } from './schedule.ts';
import { awaitingPeople, seatsAsked, turnOf } from './turns.ts';

const LONGEST_WARNING_MS = 3 * HOUR_MS;

/** What one change has to tell those who are not looking. All of it is public. People are given by id. */
export interface Notice {
  /** Those whose turn has begun. */
  turn: number[];
  /** The one person for whom all the others have just begun to wait. */
  last?: number | undefined;
  /** Those whose deadline is near. */
  soon: number[];
  /** The round whose results are out. */
  results?: number | undefined;
  finished: boolean;
  /** In a hall, the phase under way. */
  phase?: string | undefined;
  endsAt?: number | undefined;
}

export interface TableNotice extends Notice, MatchRef {
  /** The game's. */
  title: string;
  /** Its players and facilitators. */
  people: (PersonInfo & { looking: boolean })[];
}

/** When those whom a deadline still waits for are warned: a quarter of the turn before it, or three hours. */
export function warningAt({ endsAt, seconds }: Deadline): number {
  return endsAt - Math.min(LONGEST_WARNING_MS, (seconds * 1000) / 4);
}

/** The deadlines of which nobody has yet been warned. One that is put off is warned of again. */
export function unwarned({ deadlines, warnedOf }: Play): [string, Deadline][] {
  return Object.entries(deadlines).filter(([, { endsAt }]) => !warnedOf?.includes(endsAt));
}

export function warnOfDeadlines(tx: Transaction): void {
  const near = unwarned(playOf(tx.record)).filter(([, deadline]) => warningAt(deadline) <= tx.now);
  if (near.length === 0) return;
  const play = tx.editPlay({ type: 'warn' });
  const kept = play.warnedOf?.filter((endsAt) => endsAt > tx.now) ?? [];
  play.warnedOf = [...kept, ...near.map(([, { endsAt }]) => endsAt)];
  const due = publiclyAwaited(tx).filter(({ clock }) => near.some(([name]) => name === clock));
  tx.notice = { turn: [], soon: peopleAsked(tx, due), finished: false };
}

/** Works out whom a change has left play waiting for. The record keeps who has been told, so each is told once a turn. */
export function noteTurns(tx: Transaction, before: MatchRecord): void {
  const { play } = tx.record;
  if (tx.header.pace !== 'daily' || !play) return;
  const awaited = play.pause ? [] : publiclyAwaited(tx);
  const people = peopleAsked(tx, awaited);
  const turn = awaited[0] && turnOf(tx, awaited[0]);
  const told = turn !== undefined && play.told?.turn === turn ? play.told : undefined;
  const newly = people.filter((id) => !told?.people.includes(id));
  const isLast = told !== undefined && told.people.length > 1 && people.length === 1 && newly.length === 0;
  const last = isLast && !told.last ? people[0] : undefined;
  if (turn !== undefined) {
    play.told = { turn, people: [...(told?.people ?? []), ...newly], last: isLast || told?.last === true };
  }
  const { hall } = tx.ruleset.game;
  const [done = 0, doneBefore = 0] = [play, before.play].map((one) => (one ? hall?.rounds?.(one.state).done : 0));
  const notice: Notice = {
    turn: newly,
    last,
    soon: tx.notice?.soon ?? [],
    results: done > doneBefore ? done : undefined,
    finished: play.outcome !== null && !before.play?.outcome,
    phase: hall?.phase(play.state),
    endsAt: play.deadlines[awaited[0]?.clock ?? '']?.endsAt,
  };
  const isNews = newly.length > 0 || notice.soon.length > 0 || last !== undefined || notice.results || notice.finished;
  tx.notice = isNews ? notice : undefined;
}

/** A hall's other decisions may be secrets, but who has signed off is not, and nor is a wait for its facilitator. */
function publiclyAwaited(tx: Transaction): Decision[] {
  const awaited = awaitingPeople(tx);
  if (!tx.ruleset.game.hall) return awaited;
  const signingOff = awaited.filter(({ signOff }) => signOff);
  const isLed = Object.keys(playOf(tx.record).deadlines).length === 0;
  return signingOff.length > 0 || !isLed ? signingOff : awaited.filter(({ actors }) => actors.includes('facilitator'));
}

function peopleAsked(tx: Transaction, decisions: readonly Decision[]): number[] {
  const players = seatsAsked(tx, decisions).flatMap((seat) => sitterOf(tx.record, seat) ?? []);
  const isLed = decisions.some(({ actors }) => actors.includes('facilitator'));
  const leaders = isLed ? tx.record.people.filter(({ duty }) => duty === 'facilitator') : [];
  return [...new Set([...players, ...leaders].map(({ id }) => id))];
}
