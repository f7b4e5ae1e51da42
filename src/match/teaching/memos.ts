import { Refusal } from '../../engine/refusal.ts';
import type { MemoPad } from '../../protocol/messages.ts';
import type { Memo } from '../../protocol/report.ts';
import type { CommandOf } from '../../protocol/requests.ts';
import { nameOf, type Viewer } from '../access.ts';
import { playOf, requireHost } from '../guards.ts';
import type { MatchState } from '../match.ts';
import { type MatchRecord, type StoredMemo, statusOf } from '../record.ts';
import { roundIn } from '../report/rounds.ts';
import type { Transaction } from '../transaction.ts';

/** Between two sittings it is the round that has just ended. Only a hall has rounds enough to write in: any other game has one memo. */
function memoRound({ record: { play }, ruleset }: MatchState): number {
  if (!play || !ruleset.game.hall?.rounds) return 1;
  return Math.max(1, roundIn(ruleset, play.state) - (play.pause?.reason === 'adjourned' ? 1 : 0));
}

/** The question stands for this round and each later one, until it is changed. */
export function setQuestion(tx: Transaction, viewer: Viewer, command: CommandOf<'set-question'>): void {
  requireHost(viewer);
  const round = memoRound(tx);
  const record = tx.edit(command);
  const reader =
    viewer.self && !viewer.facilitates ? { id: viewer.self.id, name: nameOf(viewer), plays: !!viewer.person } : null;
  const earlier = (record.questions ?? []).filter(({ from }) => from < round);
  record.questions = [...earlier, { from: round, text: command.question, reader }];
}

/** A round's memo can be written late, and written again. An empty one takes it back. */
export function writeMemo(tx: Transaction, { person }: Viewer, { round, text }: CommandOf<'memo'>): void {
  if (!person) throw new Refusal('forbidden', 'Only a player writes a memo.');
  playOf(tx.record);
  const asked = round <= memoRound(tx) ? questionOf(tx.record, round) : undefined;
  if (!asked) throw new Refusal('stale', `No memo has been asked for in round ${round}.`);
  const record = tx.edit({ type: 'memo', round });
  const memos = (record.memos?.[person.id] ?? []).filter((memo) => memo.round !== round);
  if (text !== '') memos.push({ round, question: asked.text, text, reader: asked.reader?.id ?? null });
  record.memos = { ...record.memos, [person.id]: memos.sort((one, other) => one.round - other.round) };
}

export function memoPadOf(match: MatchState, person: number): MemoPad {
  const { record } = match;
  const pages: MemoPad['pages'] = [];
  const now = memoRound(match);
  for (let round = 1; round <= now; round++) {
    const asked = questionOf(record, round);
    const text = record.memos?.[person]?.find((memo) => memo.round === round)?.text ?? '';
    if (asked) pages.push({ round, question: asked.text, reader: asked.reader?.name ?? null, text });
  }
  return { round: now, pages };
}

/** Only a host can read memos, so one who has asked for them cannot hand hosting over without losing them. */
export function requireNoMemosDue({ questions = [], memos = {}, host }: MatchRecord): void {
  const latest = questions.at(-1);
  const isAsking = latest?.text && latest.reader?.id === host;
  if (isAsking || Object.values(memos).some((own) => own.some(({ reader }) => reader === host))) {
    throw new Refusal('conflict', 'Memos are written for you alone, so you must stay the host to read them.');
  }
}

export function currentQuestion(match: MatchState): string | null {
  return match.record.questions ? (questionOf(match.record, memoRound(match))?.text ?? null) : null;
}

/** Those of one writer that this viewer may read. */
export function memosFor(record: MatchRecord, { self, person, facilitates }: Viewer, writer: number): Memo[] {
  // With no facilitator a memo is for the host who asked. It may tell a plan, so one who plays, or did as they asked, must wait.
  const plays = person || record.questions?.some(({ reader }) => reader?.plays);
  const isForThem = ({ reader }: StoredMemo): boolean =>
    reader === self?.id && (!plays || statusOf(record) === 'finished');
  return (record.memos?.[writer] ?? [])
    .filter((memo) => facilitates || writer === self?.id || isForThem(memo))
    .map(({ round, question, text }) => ({ round, question, text }));
}

type Asked = NonNullable<MatchRecord['questions']>[number] & { text: string };

function questionOf({ questions }: MatchRecord, round: number): Asked | undefined {
  const asked = questions?.findLast(({ from }) => from <= round);
  return asked?.text ? { ...asked, text: asked.text } : undefined;
}
