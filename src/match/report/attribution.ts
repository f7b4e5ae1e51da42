import { askedOf, type Decision, type Input } from '../../engine/game.ts';
import { isSame } from '../../engine/json.ts';
import type { Logged } from '../../engine/log.ts';
import type { Change } from '../../engine/report.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Seat } from '../../engine/types.ts';
import { gameId } from '../../protocol/decision-ids.ts';
import type { EntryRow } from '../../store/store.ts';
import { type MatchRecord, sitterOf } from '../record.ts';
import { type PastRecord, stateOf } from '../saves/journal.ts';
import { addToLog, type Lifter } from '../saves/saved.ts';
import { roundIn } from './rounds.ts';

type Act = Input<unknown> & { type: 'act' };

/** The parts of a stored input that say who did what. */
type StoredInput = (Input<unknown> | { type: 'draft'; seat: Seat } | { type: 'rewind'; checkpoint: number }) & {
  drafts?: Act[];
  covering?: Seat[];
  absent?: Seat[];
};

/** What one entry says of one person. */
export interface Trace {
  person: number;
  /** `idle` is a sign-off that they left to the clock or a stand-in, and `entered` a move that a facilitator made. */
  kind: 'decided' | 'signed-off' | 'drafted' | 'missed' | 'idle' | 'delegated' | 'entered';
  decision: string;
  round: number;
  sitting: number;
  phase: string | undefined;
}

export interface AttributedChange extends Change {
  seq: number;
  traces: Trace[];
}

/** The match just before an entry. The rules are asked about it only if the entry concerns a person. */
class Before {
  readonly record: MatchRecord;
  readonly #ruleset: Ruleset;
  readonly #lift: () => unknown;
  #state: unknown;
  #decisions: readonly Decision[] | undefined;

  constructor(past: PastRecord, ruleset: Ruleset, lifter: Lifter) {
    this.record = past.record;
    this.#ruleset = ruleset;
    this.#lift = () => stateOf(past, lifter);
  }

  get decisions(): readonly Decision[] {
    this.#decisions ??= this.#ruleset.game.decisions(this.#lifted(), this.#ruleset.content);
    return this.#decisions;
  }

  trace(person: number, kind: Trace['kind'], decision: string): Trace {
    const [ruleset, state] = [this.#ruleset, this.#lifted()];
    const sitting = this.record.play?.sitting ?? 1;
    return { person, kind, decision, sitting, round: roundIn(ruleset, state), phase: ruleset.game.hall?.phase(state) };
  }

  #lifted(): unknown {
    this.#state ??= this.#lift();
    return this.#state;
  }
}

/** Follows a journal, and works out whose each move was from who held its seat at that moment. */
export class Attribution {
  /** Oldest first, without what a rewind undid. */
  changes: AttributedChange[] = [];
  readonly #ruleset: Ruleset;
  readonly #lifter: Lifter;
  /** By seat and decision, whether the latest draft was left by a facilitator. */
  readonly #draftedForThem = new Map<string, boolean>();

  constructor(ruleset: Ruleset, lifter: Lifter) {
    this.#ruleset = ruleset;
    this.#lifter = lifter;
  }

  follow(past: PastRecord, entry: EntryRow, next: PastRecord): void {
    const after = next.record;
    if (!after.play) return;
    const input: StoredInput = JSON.parse(entry.input);
    if (input.type === 'rewind') {
      this.changes = this.changes.filter(({ seq }) => seq <= input.checkpoint);
      return;
    }
    const log: Logged[] = [];
    addToLog(log, JSON.parse(entry.told), entry.version, this.#lifter);
    const events = log.map(({ event }) => event);
    const change: AttributedChange = {
      seq: entry.seq,
      moves: [],
      covered: input.covering ?? [],
      events,
      stateAfter: () => stateOf(next, this.#lifter),
      traces: [],
    };
    const before = new Before(past, this.#ruleset, this.#lifter);
    for (const draft of input.drafts ?? []) {
      const isEntered = this.#draftedForThem.get(`${draft.actor} ${draft.decision}`);
      addMove(change, before, draft, isEntered ? 'facilitator' : 'deadline');
    }
    if (input.type === 'act' && input.actor === 'facilitator') {
      // A facilitator who ends a phase has rung the bell early.
      const running = new Before(next, this.#ruleset, this.#lifter).decisions.map(({ clock }) => clock);
      addMisses(change, before, (clock) => !running.includes(clock));
    } else if (input.type === 'act') {
      // Only what a person sent has a command's id.
      addMove(change, before, input, entry.command === null ? 'server' : input.by ? 'facilitator' : 'player');
    } else if (input.type === 'expire') {
      // Over days, whoever came to a hall has done their part, though a partner may have left them another card to play.
      addMisses(change, before, (clock) => clock === input.clock, this.#ruleset.game.hall && input.absent);
    } else if (input.type === 'draft') this.#addDraft(change, before, input.seat, entry, after);
    if (change.moves.length + change.traces.length + events.length > 0) this.changes.push(change);
  }

  #addDraft(change: AttributedChange, before: Before, seat: Seat, { command }: EntryRow, after: MatchRecord): void {
    const sitter = sitterOf(after, seat);
    const draft = after.play?.held.findLast((held) => held.seat === seat);
    if (!sitter || !draft || before.record.play?.held.some((held) => isSame(held, draft))) return;
    const isOwn = command === null || command.startsWith(`${sitter.id}:`);
    this.#draftedForThem.set(`${seat} ${gameId(draft.decision)}`, !isOwn);
    if (isOwn) change.traces.push(before.trace(sitter.id, 'drafted', draft.decision));
  }
}

function addMove(
  { moves, traces }: AttributedChange,
  before: Before,
  { actor: seat, decision: id, action }: Act,
  sender: 'player' | 'facilitator' | 'deadline' | 'server',
): void {
  if (seat === 'facilitator') return;
  const move = { person: undefined as number | undefined, seat, decision: id, action };
  moves.push(move);
  const sitter = sitterOf(before.record, seat);
  if (!sitter) return;
  const trace = (kind: Trace['kind']): unknown => traces.push(before.trace(sitter.id, kind, id));
  const decision = before.decisions.find((open) => open.id === id);
  if (sender === 'facilitator') {
    trace('entered');
    if (sitter.attends !== 'paper') return;
  }
  if (sender === 'server' && before.record.chairs[seat]?.bot) {
    if (decision && !decision.optional) trace(decision.signOff ? 'idle' : 'missed');
  } else if (sender === 'server' && decision?.delegated?.includes(seat)) {
    if (!decision.signOff) trace('delegated');
  } else {
    // Any other move that the server makes for a person is an answer that they left in advance.
    move.person = sitter.id;
    trace(decision?.signOff ? 'signed-off' : 'decided');
  }
}

function addMisses(
  { moves, traces }: AttributedChange,
  before: Before,
  hasEnded: (clock: string) => boolean,
  only?: readonly Seat[],
): void {
  for (const decision of before.decisions) {
    const { id, optional, signOff, clock } = decision;
    if (optional || !clock || !hasEnded(clock) || moves.some((move) => move.decision === id)) continue;
    for (const actor of askedOf(decision)) {
      const sitter = actor !== 'facilitator' && only?.includes(actor) !== false && sitterOf(before.record, actor);
      if (sitter) traces.push(before.trace(sitter.id, signOff ? 'idle' : 'missed', id));
    }
  }
}
